import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { icon } from '../../ui/pixel-text.ts';
import { kit, NARROW } from '../../ui/styles.ts';
import { GOAL_WORDS, MODE_WORDS, nameRules } from '../../ui/wording.ts';
import { SettingsController } from '../../app/settings/settings-controller.ts';
import { raising } from '../../app/store/intent.ts';
import { bossOf, isPlaying, ongoingMatchOf, soleViewerOf } from '../../app/store/roles.ts';
import type { Membership } from '../../app/store/state.ts';
import { actionButton } from './action-button.ts';
import { pauseActions } from './actions.ts';
import './link-badge.ts';
import { roomParts } from './parts.ts';

/** What is always there in a room: its code, the connection's badge, and the ways out. */
@customElement('rt-room-bar')
export class RoomBar extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        position: relative;
        display: flex;
        gap: 0.5rem;
        align-items: center;
        min-height: max(2.4rem, 38px);
        padding: 0 0.5rem;
        background: var(--panel);
        box-shadow: 0 1px var(--line);
      }
      .words {
        position: relative;
        display: flex;
        flex: 1;
        gap: inherit;
        align-items: center;
        align-self: stretch;
        min-width: 0;
      }
      rt-round-news {
        position: absolute;
        inset: 0;
        z-index: 4;
        pointer-events: none;
      }
      .mode {
        color: var(--accent);
      }
      .match {
        display: grid;
        flex: 4;
        min-width: 0;
        overflow: hidden;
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
        .words {
          display: contents;
        }
        rt-round-news {
          inset: 100% 0 auto;
        }
        /* A second row would cost a player's board its height. */
        :host([in-match][playing]) .code {
          display: none;
        }
        :host([in-match]:not([playing])) {
          flex-wrap: wrap;
          row-gap: 0;
          padding-top: 4px;
        }
        :host(:not([playing])) .match {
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
  /** An `rt-round-news`. It lies over the bar's words, or on a narrow screen hangs under the bar. */
  @property({ attribute: false }) news: unknown = '';
  private readonly chosen = new SettingsController(this);

  private readonly parts = roomParts(this);

  override updated(): void {
    this.toggleAttribute('in-match', this.renderRoot.querySelector('.match') !== null);
    this.toggleAttribute('playing', isPlaying(this.membership));
  }

  override render(): TemplateResult {
    const { room, rules, request } = this.membership;
    const { muted } = this.chosen.value;
    const { solitary } = rules.mode;
    const boss = bossOf(room);
    return html`<div class="words">
        <b class="mode">${solitary ? GOAL_WORDS[room.goal].name : MODE_WORDS[room.mode].name}</b>
        <small class="rules">${nameRules(room)} ·</small>
        <small class="code grow cut">${msg(str`Room ${request.roomId}`)}</small>
        ${boss ? html`<small class="cut">${msg(str`Boss level ${boss.botLevel}`)}</small>` : ''}
        ${this.renderMatchScore()}${this.news}
      </div>
      <rt-link-badge .source=${this.membership.source}></rt-link-badge>
      <button
        class="slim ${muted ? 'off' : ''}"
        aria-label=${muted ? msg('Unmute') : msg('Mute')}
        data-action="mute"
        @click=${() => this.chosen.change({ muted: !muted })}
      >
        ${icon('♪')}
      </button>
      ${pauseActions(this.membership).map((action) => actionButton({ ...action, style: 'slim' }))}
      <button
        class="slim"
        aria-label=${solitary ? msg('Pause') : msg('Options')}
        data-action=${solitary ? 'pause' : 'options'}
        @click=${raising({ type: 'escape' })}
      >
        ${icon('≡')}
      </button>
      <button class="slim" data-action="leave" @click=${raising({ type: 'go', path: '/' })}>
        ${msg('Leave')}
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
