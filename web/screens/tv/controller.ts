import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { isInDanger } from '../../../rules/field/danger.ts';
import type { RoundView } from '../../../signalling/netcode/round-view.ts';
import { commanding } from '../../app/store/intent.ts';
import { ownPlayer, targetsOf } from '../../app/store/roles.ts';
import type { Membership } from '../../app/store/state.ts';
import { colourOf, face, nameOf } from '../../ui/person.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { ordinal } from '../../ui/sides.ts';
import { seatsOf, type Seat } from '../../ui/stage/seat.ts';
import { kit } from '../../ui/styles.ts';
import { isolate } from '../../ui/wording.ts';
import { hintsFor } from '../round/hints.ts';
import '../round/key-help.ts';
import './controller-switch.ts';

/** A phone as a bare controller: one surface in its player's colour, to steer by while they watch the TV. */
@customElement('rt-controller')
export class Controller extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        display: grid;
        padding: 0.5rem;
        user-select: none;
        contain: size;
      }
      .surface {
        position: relative;
        display: flex;
        flex-direction: column;
        gap: 0.6rem;
        align-items: center;
        justify-content: space-between;
        min-height: 0;
        padding: 0.7rem;
        text-align: center;
        color: var(--sprite-tile);
        background:
          radial-gradient(#0002 1.5px, #0000 2px) 50% / 16px 16px,
          var(--colour);
        box-shadow:
          inset 0 6px #fff5,
          inset 0 -8px #0004;
      }
      .who {
        display: grid;
        gap: 0.4rem;
        justify-items: center;
        font-size: 1.6rem;
        line-height: 1.1;
        overflow-wrap: anywhere;
      }
      /* The countdown stands in its place. */
      .counted-down {
        visibility: hidden;
      }
      rt-face {
        --scale: 9;
      }
      .endangered rt-face {
        animation: tremble 0.4s steps(2) infinite alternate;
      }
      @keyframes tremble {
        from {
          transform: rotate(-6deg);
        }
        to {
          transform: rotate(6deg);
        }
      }
      .news {
        --scale: 3;
      }
      rt-text {
        justify-content: center;
      }
      rt-key-help {
        padding: 0.4rem;
        background: var(--panel);
      }
      .aim {
        flex: 0 1 9rem;
        min-width: 0;
        margin-left: auto;
      }
      header.row {
        justify-content: space-between;
        align-self: stretch;
      }
      @media (max-height: 560px) {
        .who {
          grid-auto-flow: column;
          align-items: center;
        }
        rt-face {
          --scale: 5;
        }
      }
    `,
  ];

  @property({ attribute: false }) view!: RoundView;
  @property({ attribute: false }) membership!: Membership;
  /** In pixels: how far a finger travels to move a piece by one column. */
  readonly cell = 28;
  private seats: readonly Seat[] = [];

  override render(): TemplateResult | '' {
    this.seats = seatsOf(this.view, this.seats);
    const seat = this.seats.find(({ isOwn }) => isOwn);
    if (!seat) return '';
    const hints = hintsFor(this.view.rules.mode, seat.setup).filter((hint) => hint !== 'target');
    return html`<div
      class="surface ${isInDanger(seat.field) ? 'endangered' : ''}"
      .style=${`--colour:${colourOf(seat)}`}
    >
      <header class="row">
        <span class="news">${seat.referee.counts ? pixels(ordinal(seat.place)) : ''}</span
        >${seat.setup.attacks ? this.renderAim() : ''}
        <button
          class="slim"
          data-action="board-here"
          @click=${commanding({ event: 'room:controller', wanted: false })}
        >
          ${msg('Show my board')}
        </button>
      </header>
      <b class="who ${seat.frame > 0 ? '' : 'counted-down'}">${face(seat)}${nameOf(seat)}</b>
      <footer class="column">
        <span class="news">${pixels(newsOf(seat), 'wraps')}</span>
        <rt-key-help .only=${hints}></rt-key-help>
      </footer>
    </div>`;
  }

  /** With no boards to tap, one button goes through the rivals, and then back to all in turn. */
  private renderAim(): TemplateResult | '' {
    const own = ownPlayer(this.membership);
    const rivals = targetsOf(this.membership, own).filter(({ isAlive }) => isAlive);
    if (rivals.length < 2) return '';
    const index = rivals.findIndex(({ id }) => id === own?.targetPlayerId);
    const target = rivals[index];
    const playerId = rivals[index + 1]?.id ?? null;
    return html`<button
      class="slim aim"
      data-action="next-target"
      @click=${commanding({ event: 'game:target', playerId })}
    >
      <span class="cut"
        >${target ? msg(str`Attacks ${isolate(target.displayName)}`) : msg('Pick a target')}</span
      >
    </button>`;
  }
}

function newsOf({ field, stall }: Seat): string {
  if (stall) return msg('Weak link');
  if (!field.active && field.falls.length > 0) return msg('Back soon');
  return isInDanger(field) ? msg('Danger!') : msg('Eyes on the TV');
}
