import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msToFrames } from '../../../rules/frame.ts';
import type { RoundView } from '../../../signalling/netcode/round-view.ts';
import { Size } from '../controllers.ts';
import { withParts } from '../intl.ts';
import { LazyParts } from '../lazy-parts.ts';
import { nameOf } from '../person.ts';
import type { Sights } from './board-grid.ts';
import { duelStyles, leadBar, matchScore } from './duel.ts';
import './field.ts';
import { cellStyle, fitArena, fitFields, sharedSpace, type Fit } from './layout.ts';
import type { Split, Technique } from './own-figures.ts';
import { largestBoardOf, seatsOf, type Seat } from './seat.ts';

/** The share of the space that the own field may take from its rivals' small boards. */
const OWN_SHARE = { across: 0.5, down: 0.88 };
/** A board that has ended keeps its place for this long, so that its end is seen. */
const LINGER_FRAMES = msToFrames(1500);
/** On a stage that is lower than this, as on one that is upright, there is no room for a dead board. */
const PHONE_HEIGHT_PX = 520;

const LOADERS = {
  arena: () => import('./arena.ts'),
  grid: () => import('./board-grid.ts'),
  scoreboard: () => import('./scoreboard.ts'),
};

/**
 * All the boards of a round or a replay, laid out for the space that there is. A child whose `slot`
 * is a seat's id is shown beside that seat's board.
 */
@customElement('rt-stage')
export class Stage extends LitElement {
  static override styles = [
    duelStyles,
    css`
      :host {
        display: block;
        contain: size;
        user-select: none;
      }
      .layout {
        position: relative;
        display: flex;
        align-items: center;
        justify-content: space-evenly;
        height: 100%;
      }
      .upright {
        flex-direction: column-reverse;
      }
      .layout > .wins {
        position: absolute;
        left: 50%;
        transform: translateX(-50%);
        top: max(4px, var(--cell) / 4);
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
        font: 600 max(11px, var(--cell) * 0.55) / calc(var(--cell) * 0.75 - 2px) system-ui;
        text-align: center;
        text-overflow: ellipsis;
        white-space: nowrap;
        background: var(--panel);
      }
      rt-board-grid,
      .watched,
      .rival {
        flex: 1;
        align-self: stretch;
        min-width: 0;
      }
      .watched {
        display: flex;
        flex-direction: column;
      }
      .watched header {
        display: grid;
        height: 2.9rem;
        margin-top: 4px;
      }
      .fallen {
        flex: 0 0 max(58px, 14%);
      }
      .rival {
        display: flex;
        align-items: center;
        padding: 6px 0 0 calc(var(--cell) / 2);
      }
      /* The rival reaches down beside the rows in which pieces spawn. */
      .rival rt-board-grid {
        flex: 0 0 42%;
        margin: 0 0 calc(var(--cell) * -2) auto;
      }
    `,
  ];

  @property({ attribute: false }) view!: RoundView;
  @property({ attribute: false }) sights: Sights | null = null;
  /** The rival that each seat has picked to attack, by their ids. */
  @property({ attribute: false }) targets: ReadonlyMap<string, string | null> = new Map();
  /** By the ids of the seats that are played here. */
  @property({ attribute: false }) techniques: ReadonlyMap<string, Technique | null> = new Map();
  /** The rounds that each seat has won, by their ids, where those are counted. */
  @property({ attribute: false }) wins: ReadonlyMap<string, number> | null = null;
  /** The own seat's personal best: a score, or frames where the goal is ranked by time. */
  @property({ attribute: false }) best: number | null = null;
  /** The last one that the own seat has passed. */
  @property({ attribute: false }) split: Split | null = null;
  /** In pixels, for gestures that move a piece cell by cell. */
  cell = 1;
  private seats: readonly Seat[] = [];
  private readonly size = new Size(this);
  private readonly lazy = new LazyParts(this, LOADERS);

  private get isUpright(): boolean {
    return this.size.height > this.size.width;
  }

  override render(): TemplateResult {
    const { view, size, isUpright } = this;
    const seats = (this.seats = seatsOf(view, this.seats));
    const [own, neighbour] = seats.filter(({ isOwn }) => isOwn);
    if (view.pong) return this.renderArena();
    if (neighbour) return this.renderShared();
    const ordered = own ? [own, ...seats.filter((seat) => seat !== own)] : seats;
    const isPhone = isUpright || size.height < PHONE_HEIGHT_PX;
    const isOver = own && this.hasFallen(own) && seats.length > 1;
    if (seats.length > 2 ? !own || (isOver && isPhone) : isOver && isUpright) {
      return this.renderWatched(ordered);
    }
    if (own && (seats.length > 2 || (seats.length === 2 && isUpright))) {
      return this.renderAmongRivals(own, ordered);
    }
    const fit = fitFields(size, largestBoardOf(seats), seats.length);
    const fields = ordered.map((seat, index) => this.renderField(seat, fit, index > 0));
    return this.renderLayout(fit, ordered, html`${fields}${matchScore(ordered, this.wins)}`);
  }

  private hasFallen({ field: { ending } }: Seat): boolean {
    return ending !== null && this.view.frame - ending.frame > LINGER_FRAMES;
  }

  private renderArena(): TemplateResult {
    const { view, seats } = this;
    const fit = fitArena(this.size);
    const arena = html`<rt-arena
      ?narrow=${fit.narrow}
      .seats=${seats}
      .pong=${view.pong}
      .events=${view.events}
      >${seats.map(({ id }) => html`<slot name=${id} slot=${id}></slot>`)}</rt-arena
    >`;
    return this.renderLayout(fit, seats, this.lazy.show('arena', arena));
  }

  private renderAmongRivals(own: Seat, ordered: readonly Seat[]): TemplateResult {
    const { isUpright } = this;
    const { width, height } = this.size;
    const share = isUpright
      ? { width, height: height * OWN_SHARE.down }
      : { width: width * OWN_SHARE.across, height };
    const fit = fitFields(share, own.setup.ruleset, 1);
    const rivals = ordered.slice(1);
    const content = own.field.ending
      ? html`<div class="watched">${this.renderSurvivors(rivals)}</div>`
      : this.renderGrid(rivals, this.sights);
    const duel = html`<div class="rival">
      ${matchScore(ordered, this.wins)}${this.renderGrid(rivals, this.sights)}
    </div>`;
    const field = this.renderField(own, fit);
    return this.renderLayout(fit, ordered, html`${field}${rivals[1] ? content : duel}`, isUpright);
  }

  private renderWatched(ordered: readonly Seat[]): TemplateResult {
    const scoreboard = html`<rt-scoreboard .seats=${this.seats}></rt-scoreboard>`;
    const content = html`<div class="watched">
      <header>${this.lazy.show('scoreboard', scoreboard)}</header>
      ${this.renderSurvivors(ordered)}
    </div>`;
    return this.renderLayout(fitFields(this.size, largestBoardOf(ordered), 1), ordered, content);
  }

  /** For someone with no piece to mind, the living take the room and the fallen shrink to a rail. */
  private renderSurvivors(seats: readonly Seat[]): TemplateResult {
    const fallen = seats.filter((seat) => this.hasFallen(seat));
    const living = seats.filter((seat) => !fallen.includes(seat));
    if (living.length === 0) return html`${this.renderGrid(seats)}`;
    return html`${this.renderGrid(living)}${fallen[0] ? this.renderGrid(fallen, null, 'fallen') : ''}`;
  }

  /** The fields that are played at this screen stand side by side, all of one size. */
  private renderShared(): TemplateResult {
    const { size, seats } = this;
    const own = seats.filter(({ isOwn }) => isOwn);
    const rivals = seats.filter(({ isOwn }) => !isOwn);
    const fit = fitFields(
      sharedSpace(size, own.length, rivals.length),
      largestBoardOf(own),
      own.length,
    );
    const fields = own.map((seat, index) => {
      const target = seats.find(({ id }) => id === this.targets.get(seat.id));
      const words = target && withParts((name) => msg(str`Attacks ${name}`), nameOf(target));
      const aim = words && !seat.field.ending ? html`<div class="aim">${words}</div>` : '';
      return html`<div>${this.renderField(seat, fit, seats.length === 2 && index > 0)}${aim}</div>`;
    });
    const content = html`<div class="shared">${fields}</div>
      ${rivals.length > 0 ? this.renderGrid(rivals) : matchScore(seats, this.wins)}`;
    return this.renderLayout(fit, [...own, ...rivals], content, this.isUpright);
  }

  private renderGrid(
    seats: readonly Seat[],
    sights: Sights | null = null,
    className = '',
  ): unknown {
    return this.lazy.show(
      'grid',
      html`<rt-board-grid class=${className} .seats=${seats} .sights=${sights}></rt-board-grid>`,
    );
  }

  private renderField(seat: Seat, { narrow, side }: Fit, isFacing = false): TemplateResult {
    return html`<rt-field
      class=${isFacing ? 'facing' : ''}
      .seat=${seat}
      ?narrow=${narrow}
      .side=${side}
      .split=${seat.isOwn ? this.split : null}
      .technique=${this.techniques.get(seat.id) ?? null}
      .best=${seat.isOwn ? this.best : null}
      ><slot name=${seat.id}></slot
    ></rt-field>`;
  }

  private renderLayout(
    { cell }: Fit,
    seats: readonly Seat[],
    content: unknown,
    isUpright = false,
  ): TemplateResult {
    this.cell = cell;
    return html`<div class="layout ${isUpright ? 'upright' : ''}" .style=${cellStyle(cell)}>
      ${content}${leadBar(seats)}
    </div>`;
  }
}
