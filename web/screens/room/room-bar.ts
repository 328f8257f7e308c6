import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { MODES } from '../../../rules/round/mode.ts';
import { icon } from '../../ui/pixel-text.ts';
import { kit, NARROW } from '../../ui/styles.ts';
import { GOAL_WORDS, MODE_WORDS, nameRules } from '../../ui/wording.ts';
import { SettingsController } from '../../app/settings/settings-controller.ts';
import { raising } from '../../app/store/intent.ts';
import { ongoingMatchOf, soleViewerOf } from '../../app/store/roles.ts';
import { ViewSelection } from '../../app/store/round-source.ts';
import type { Membership } from '../../app/store/state.ts';
import { Selection } from '../../app/store/store.ts';
import { actionButton } from './action-button.ts';
import { pauseActions } from './actions.ts';
import { roomParts } from './parts.ts';

const PATH_NAMES = { webrtc: 'WebRTC', websocket: 'WebSocket' };

/** What is always there in a room: its code, the connection's badge, and the ways out. */
@customElement('rt-room-bar')
export class RoomBar extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        display: flex;
        gap: 0.5rem;
        align-items: center;
        min-height: max(2.4rem, 38px);
        padding: 0 0.5rem;
        background: var(--panel);
        box-shadow: 0 1px var(--line);
      }
      .mode {
        color: var(--accent);
      }
      .match {
        display: grid;
        flex: 4;
        min-width: 0;
      }
      .badge {
        gap: 0.35rem;
        flex: none;
        font-variant-numeric: tabular-nums;
      }
      .badge::before {
        content: '';
        width: 0.55rem;
        height: 0.55rem;
        background: var(--gold);
      }
      [data-transport='webrtc']::before {
        background: var(--good);
      }
      .away::before {
        background: var(--red);
      }
      .slim {
        min-width: 2.2rem;
        min-height: max(1.8rem, 30px);
      }
      .off {
        color: var(--muted);
        background: linear-gradient(135deg, #0000 47%, var(--red) 0 53%, #0000 0) var(--raised);
      }
      @media ${NARROW} {
        :host([in-match]) {
          flex-wrap: wrap;
          row-gap: 0;
          padding-top: 4px;
        }
        .match {
          flex-basis: 100%;
          order: 1;
          height: 24px;
        }
        .mode,
        .rules {
          display: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) membership!: Membership;
  private readonly link = new Selection(this, ({ link }) => link);
  private readonly corrections = new ViewSelection(
    this,
    () => this.membership.source,
    (view) => view?.corrections ?? 0,
  );
  private readonly chosen = new SettingsController(this);

  private readonly parts = roomParts(this);

  override updated(): void {
    this.toggleAttribute('in-match', this.renderRoot.querySelector('.match') !== null);
  }

  override render(): TemplateResult {
    const { room, request } = this.membership;
    const link = this.link.value;
    const { muted } = this.chosen.value;
    const { solitary } = MODES[room.mode];
    const boss = room.players.find(({ id }) => id === room.bossPlayerId);
    const path = link.state === 'open' ? link.path : 'websocket';
    return html`<b class="mode"
        >${solitary ? GOAL_WORDS[room.goal].name : MODE_WORDS[room.mode].name}</b
      >
      <small class="rules">${nameRules(room)} ·</small>
      <small class="grow cut"><span class="rules">Room </span>${request.roomId}</small>
      ${boss ? html`<small class="cut">Boss level ${boss.botLevel}</small>` : ''}
      ${this.renderMatchScore()}
      <small
        class="badge row ${link.state}"
        data-transport=${path}
        data-corrections=${this.corrections.value}
      >
        ${link.state === 'open' ? `${PATH_NAMES[path]} ${link.roundTripMs} ms` : 'Offline'}
      </small>
      <button
        class="slim ${muted ? 'off' : ''}"
        aria-label=${muted ? 'Unmute' : 'Mute'}
        @click=${() => this.chosen.change({ muted: !muted })}
      >
        ${icon('♪')}
      </button>
      ${pauseActions(this.membership).map((action) => actionButton({ ...action, style: 'slim' }))}
      <button
        class="slim"
        aria-label=${solitary ? 'Pause' : 'Options'}
        @click=${raising({ type: 'escape' })}
      >
        ${icon('≡')}
      </button>
      <button class="slim" data-action="leave" @click=${raising({ type: 'go', path: '/' })}>
        Leave
      </button>`;
  }

  private renderMatchScore(): TemplateResult | '' {
    const { room } = this.membership;
    const playerId = soleViewerOf(this.membership);
    const match = ongoingMatchOf(room);
    if (!match || room.phase !== 'running') return '';
    const score = html`<rt-match-score .match=${match} .playerId=${playerId}></rt-match-score>`;
    return html`<div class="match">${this.parts.show('match score', score)}</div>`;
  }
}
