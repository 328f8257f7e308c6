import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { HANDICAP, MODES } from '../../../rules/round/mode.ts';
import type { PlayerInfo } from '../../../signalling/protocol/events.ts';
import { dropDown, type Option } from '../../ui/controls.ts';
import { icon } from '../../ui/pixel-text.ts';
import { kit, SMALL } from '../../ui/styles.ts';
import { commanding, raise } from '../../app/store/intent.ts';
import type { Membership } from '../../app/store/state.ts';

const HANDICAPS = [25, 50, 75, 100, 125, 150, 175, 200];

/** Who is seated, with their wins and handicaps. The host can change those, and remove a player. */
@customElement('rt-seat-list')
export class SeatList extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        display: block;
        min-height: 2.6rem;
        overflow-y: auto;
      }
      ul {
        display: grid;
        gap: 0.3rem;
      }
      .crowded {
        grid-template-columns: repeat(auto-fill, minmax(19rem, 1fr));
      }
      li {
        gap: 0.5rem;
        min-height: 3.4rem;
        padding: 0 0.4rem 0 0.8rem;
        background: var(--well);
        box-shadow: inset calc(var(--edge) * 2) 0 var(--line);
      }
      .crowded li {
        min-height: 2.15rem;
      }
      li.ready {
        box-shadow: inset calc(var(--edge) * 2) 0 var(--good);
      }
      .ready .status {
        color: var(--good);
      }
      .wins {
        flex: none;
        color: var(--gold);
      }
      select {
        min-height: 1.8rem;
        font-size: 0.82rem;
      }
      @media ${SMALL} {
        li {
          min-height: 2.4rem;
        }
      }
    `,
  ];

  @property({ attribute: false }) membership!: Membership;

  override render(): TemplateResult {
    const { players, mode } = this.membership.room;
    const free = MODES[mode].maxSeats - players.length;
    return html`<ul class=${players.length > 4 ? 'crowded' : ''} aria-label="Seats" tabindex="0">
      ${players.map((player) => this.renderSeat(player))}
      ${free > 0 ? html`<li class="row muted">${free === 1 ? 'One free seat' : `${free} free seats`}</li>` : ''}
    </ul>`;
  }

  private renderSeat(player: PlayerInfo): TemplateResult {
    const { id, name, wins, handicap, isReady, isConnected, isBot } = player;
    const { playerId, room } = this.membership;
    const isHost = id === room.hostPlayerId;
    const canManage = playerId === room.hostPlayerId;
    const status = isHost ? 'Host' : isBot ? 'Bot' : isReady ? 'Ready' : 'Not ready';
    return html`<li class="row ${isConnected && (isReady || isHost) ? 'ready' : ''}">
      <span class="grow cut"
        ><b>${name}</b> ${id === playerId ? html`<small>you</small>` : ''}</span
      >
      ${wins > 0 ? html`<span class="wins">${icon('♛')} ${wins}<span class="reader-only"> wins</span></span>` : ''}
      <small class="status">${isConnected ? status : 'Away'}</small>
      ${canManage ? this.renderHandicap(player) : handicap !== HANDICAP.none ? html`<small>takes ${handicap}%</small>` : ''}
      ${
        canManage && !isHost
          ? html`<button
              class="slim"
              aria-label="Remove ${name}"
              @click=${commanding({ event: 'room:remove', playerId: id })}
            >
              ${icon('×')}
            </button>`
          : ''
      }
    </li>`;
  }

  private renderHandicap({ id, name, handicap }: PlayerInfo): TemplateResult {
    const options = [...new Set([...HANDICAPS, handicap])].map((percent): Option<number> => [
      percent,
      `${percent}%`,
    ]);
    return dropDown(`Penalty rows that ${name} takes`, options, handicap, (percent) =>
      raise(this, {
        type: 'command',
        command: { event: 'room:configure', handicaps: { [id]: percent } },
      }),
    );
  }
}
