import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Size } from '../controllers.ts';
import type { RoundView } from '../../../signalling/netcode/round-view.ts';
import { LazyParts } from '../lazy-parts.ts';
import { nameOf } from '../person.ts';
import './board-grid.ts';
import type { Sights } from './board-grid.ts';
import './field.ts';
import { cellStyle, fitArena, fitFields, sharedSpace, type Fit } from './layout.ts';
import type { Split, Technique } from './own-figures.ts';
import { largestBoardOf, seatsOf, type Seat } from './seat.ts';

/** The share of the space that the own field may take from its rivals' small boards. */
const OWN_SHARE = { across: 0.5, downInDuel: 0.8, down: 0.73 };

const LOADERS = {
  arena: () => import('./arena.ts'),
  scoreboard: () => import('./scoreboard.ts'),
};

/** All the boards of a round or a replay, laid out for the space that there is. */
@customElement('rt-stage')
export class Stage extends LitElement {
  static override styles = css`
    :host {
      display: block;
      contain: size;
      user-select: none;
      -webkit-user-select: none;
    }
    .layout {
      position: relative;
      display: flex;
      align-items: center;
      justify-content: center;
      height: 100%;
    }
    .shared {
      display: flex;
    }
    .shared > div {
      position: relative;
    }
    /* With several players, a mark on the rival would not say whose target it is. */
    .aim {
      position: absolute;
      inset: auto calc(var(--cell) * 4) 0 calc(var(--cell) / 2);
      overflow: hidden;
      font: 600 max(11px, var(--cell) * 0.6) / calc(var(--cell) - 2px) system-ui;
      text-align: center;
      text-overflow: ellipsis;
      white-space: nowrap;
      background: var(--panel);
    }
    .upright {
      flex-direction: column-reverse;
    }
    rt-board-grid {
      flex: 1;
      align-self: stretch;
    }
    .watched {
      display: flex;
      flex: 1;
      flex-direction: column;
      align-self: stretch;
      min-width: 0;
    }
    .watched header {
      display: grid;
      height: 2.9rem;
    }
    .lead {
      position: absolute;
      inset: 0 0 auto;
      height: max(3px, var(--cell) / 5);
      background: var(--muted);
    }
    .lead i {
      display: block;
      height: 100%;
      background: var(--accent);
      transform-origin: 0;
    }
    .lead::after {
      content: '';
      position: absolute;
      inset: 0 calc(50% - 1px);
      background: var(--text);
    }
  `;

  @property({ attribute: false }) view!: RoundView;
  @property({ attribute: false }) sights: Sights | null = null;
  /** The rival that each seat has picked to attack, by their ids. */
  @property({ attribute: false }) targets: ReadonlyMap<string, string | null> = new Map();
  /** By the ids of the seats that are played here. */
  @property({ attribute: false }) techniques: ReadonlyMap<string, Technique | null> = new Map();
  /** The own seat's personal best: a score, or frames where the goal is ranked by time. */
  @property({ attribute: false }) best: number | null = null;
  /** The last one that the own seat has passed. */
  @property({ attribute: false }) split: Split | null = null;
  /** In pixels, for gestures that move a piece cell by cell. */
  cell = 1;
  private seats: readonly Seat[] = [];
  private readonly size = new Size(this);
  private readonly lazy = new LazyParts(this, LOADERS);

  override render(): TemplateResult {
    const { view, size } = this;
    const seats = (this.seats = seatsOf(view, this.seats));
    const board = largestBoardOf(seats);
    const own = seats.find(({ isOwn }) => isOwn);
    const others = seats.filter((seat) => seat !== own);
    const isUpright = size.height > size.width;

    if (view.pong) {
      const fit = fitArena(size);
      const arena = html`<rt-arena
        ?narrow=${fit.narrow}
        .seats=${seats}
        .pong=${view.pong}
        .events=${view.events}
      ></rt-arena>`;
      return this.renderLayout(fit, seats, this.lazy.show('arena', arena));
    }
    if (seats.filter(({ isOwn }) => isOwn).length > 1) return this.renderShared(seats);
    const ordered = own ? [own, ...others] : seats;
    if (seats.length === 1 || (seats.length === 2 && !(isUpright && own))) {
      const fit = fitFields(size, board, seats.length);
      return this.renderLayout(
        fit,
        ordered,
        ordered.map((seat) => this.renderField(seat, fit)),
      );
    }
    const share = isUpright
      ? {
          width: size.width,
          height: size.height * (others.length > 1 ? OWN_SHARE.down : OWN_SHARE.downInDuel),
        }
      : { width: size.width * OWN_SHARE.across, height: size.height };
    const fit = fitFields(share, board, 1);
    const grid = html`<rt-board-grid .seats=${others} .sights=${this.sights}></rt-board-grid>`;
    const content = own ? [this.renderField(own, fit), grid] : this.renderWatched(grid);
    return this.renderLayout(fit, ordered, content, isUpright);
  }

  private renderWatched(grid: TemplateResult): TemplateResult {
    const scoreboard = html`<rt-scoreboard .seats=${this.seats}></rt-scoreboard>`;
    return html`<div class="watched">
      <header>${this.lazy.show('scoreboard', scoreboard)}</header>
      ${grid}
    </div>`;
  }

  /** The fields that are played at this screen stand side by side, all of one size. */
  private renderShared(seats: readonly Seat[]): TemplateResult {
    const { size } = this;
    const own = seats.filter(({ isOwn }) => isOwn);
    const rivals = seats.filter(({ isOwn }) => !isOwn);
    const fit = fitFields(
      sharedSpace(size, own.length, rivals.length),
      largestBoardOf(own),
      own.length,
    );
    const fields = own.map((seat) => {
      const target = seats.find(({ id }) => id === this.targets.get(seat.id));
      const aim =
        target && !seat.field.ending ? html`<div class="aim">Attacks ${nameOf(target)}</div>` : '';
      return html`<div>${this.renderField(seat, fit)}${aim}</div>`;
    });
    const content = html`<div class="shared">${fields}</div>
      ${rivals.length > 0 ? html`<rt-board-grid .seats=${rivals}></rt-board-grid>` : ''}`;
    return this.renderLayout(fit, seats, content, size.height > size.width);
  }

  private renderField(seat: Seat, { narrow }: Fit): TemplateResult {
    return html`<rt-field
      .seat=${seat}
      ?narrow=${narrow}
      .split=${seat.isOwn ? this.split : null}
      .technique=${this.techniques.get(seat.id) ?? null}
      .best=${seat.isOwn ? this.best : null}
    ></rt-field>`;
  }

  private renderLayout(
    { cell }: Fit,
    seats: readonly Seat[],
    content: unknown,
    isUpright = false,
  ): TemplateResult {
    this.cell = cell;
    const [left = 0, right = 0] = seats.map((seat) => seat.lead);
    const lead = html`<div class="lead">
      <i .style=${`scale:${left / (left + right || 1)} 1`}></i>
    </div>`;
    return html`<div class="layout ${isUpright ? 'upright' : ''}" .style=${cellStyle(cell)}>
      ${content}${seats.length === 2 ? lead : ''}
    </div>`;
  }
}
