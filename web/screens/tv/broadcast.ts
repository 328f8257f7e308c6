import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { RoundView } from '../../../signalling/netcode/round-view.ts';
import type { Membership } from '../../app/store/state.ts';
import { Size, whileConnected } from '../../ui/controllers.ts';
import { roomParts } from '../room/parts.ts';
import '../room/room-bar.ts';
import { renderRoomRound } from '../room/room-round.ts';
import './boards.ts';
import { unitOf } from './layout.ts';
import './tower.ts';

/** The room's bar shows for this long after a pointer has stirred. */
const AWAKE_MS = 3000;
/** In units. */
const TOWER_WIDTH = 17;
const CLOCK_WIDTH = { beside: 14.5, above: 10 };

/** A room's rounds as a show for those who watch: the boards, and a tower of news beside them. */
@customElement('rt-broadcast')
export class Broadcast extends LitElement {
  static override styles = css`
    :host {
      display: grid;
      contain: size;
    }
    .show {
      display: grid;
      grid: 'tower bar' auto 'tower round' minmax(0, 1fr) / calc(var(--u) * ${TOWER_WIDTH}) minmax(
          0,
          1fr
        );
      min-height: 0;
    }
    rt-tv-tower {
      grid-area: tower;
      z-index: 1;
    }
    rt-room-bar {
      grid-area: bar;
      z-index: 4;
    }
    rt-round {
      grid-area: round;
    }
    /* On a TV the bar makes way for the boards. A key, a pad or a pointer brings it back. */
    @media (min-width: 900px) and (orientation: landscape) {
      rt-room-bar {
        grid-area: round;
        align-self: start;
      }
      .asleep rt-room-bar:not(:focus-within) {
        opacity: 0;
        pointer-events: none;
      }
    }
    @media (orientation: portrait) {
      .show {
        grid: 'bar' auto 'tower' calc(var(--u) * 10) 'round' minmax(0, 1fr) / minmax(0, 1fr);
      }
    }
  `;

  @property({ attribute: false }) membership!: Membership;
  @state() private isAwake = false;
  private readonly size = new Size(this);
  private readonly parts = roomParts(this);

  constructor() {
    super();
    let timer: number | undefined;
    const wake = (): void => {
      this.isAwake = true;
      clearTimeout(timer);
      timer = window.setTimeout(() => (this.isAwake = false), AWAKE_MS);
    };
    whileConnected(this, (signal) => {
      for (const type of ['pointermove', 'pointerdown']) addEventListener(type, wake, { signal });
    });
  }

  override render(): TemplateResult {
    const { membership, size } = this;
    const { room } = membership;
    const unit = unitOf(size);
    const boards = (view: RoundView, help: unknown): TemplateResult =>
      html`<rt-tv-boards class="stage" .view=${view} .room=${room} .unit=${unit}
        >${help}</rt-tv-boards
      >`;
    return html`<div
      class="show ${this.isAwake ? '' : 'asleep'}"
      .style=${`--u:${unit}px;--dot:${Math.round(unit / 10)}`}
    >
      <rt-room-bar .membership=${membership}></rt-room-bar>
      <rt-tv-tower
        .membership=${membership}
        .unit=${unit}
        .clockWidth=${unit * CLOCK_WIDTH[size.height > size.width ? 'above' : 'beside']}
      ></rt-tv-tower>
      ${renderRoomRound(membership, this.parts, membership.roundMode.pong ? null : boards)}
    </div>`;
  }
}
