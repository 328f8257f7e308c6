import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { Size } from '../controllers.ts';
import { face, nameLengths, nameOf } from '../person.ts';
import { icon } from '../pixel-text.ts';
import { badgeStyles, edgeBadge, teamBadge } from '../sides.ts';
import { readerOnly } from '../styles.ts';
import { briefFigure } from './figures.ts';
import { cellFor, cellStyle, type Space } from './layout.ts';
import { largestBoardOf, wearsCrown, type Seat } from './seat.ts';
import './well.ts';

/** A longer name needs the score's place. */
const SHORT_NAME = 8;
/** Where there is width to spare, a tiny board's seat takes this much, for its name and a finger. */
const ROOMY_SEAT_PX = 72;

/** A `wide` label has room for a score and an edge, and a `tiny` one not even for a name. */
type LabelRoom = 'wide' | 'narrow' | 'tiny';

/** Whom a player in a party attacks, and who attacks them. */
export interface Sights {
  /** Those who can be picked. */
  readonly rivalIds: readonly string[];
  readonly targetId: string | null;
  readonly attackerIds: readonly string[];
}

/** Boards as large as they fit. With `sights`, a rival is a button that raises `target`, with its id. */
@customElement('rt-board-grid')
export class BoardGrid extends LitElement {
  static override styles = css`
    ${badgeStyles}
    ${readerOnly}
    :host {
      display: grid;
      place-content: center;
      contain: size;
    }
    .grid {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
    }
    .seat {
      display: block;
      width: var(--seat);
      margin: 0 var(--between) var(--cell);
      padding: 0;
      font: inherit;
      color: inherit;
      background: none;
      border: 0;
    }
    rt-well {
      margin: auto;
    }
    button:enabled {
      cursor: crosshair;
    }
    .label {
      --scale: var(--face);
      display: flex;
      gap: 0.3em;
      align-items: center;
      justify-content: center;
      height: calc(var(--label) * 1px);
      font-size: calc(var(--label) * 0.66px);
      white-space: nowrap;
      contain: strict;
    }
    .tiny .label {
      gap: 0;
    }
    /* A long name shrinks, as far as it can still be read, before it is cut. */
    b {
      min-width: 0;
      font-size: clamp(max(9px, 0.6em), (var(--seat) - 1.8em) / var(--letters) / 0.62, 1em);
    }
    bdi {
      display: block;
      overflow: hidden;
      text-overflow: ellipsis;
    }
    .score {
      margin-left: auto;
      color: var(--muted);
    }
    .decisive {
      font-weight: 700;
      color: var(--gold);
    }
    rt-text {
      color: var(--gold);
    }
    .attacker rt-well,
    [aria-pressed='true'] rt-well {
      box-shadow: 0 0 0 calc(var(--rim) + var(--between) / 2) var(--mark);
    }
    .attacker {
      --mark: var(--red);
    }
    .attacker rt-text:last-of-type {
      color: var(--red);
    }
    [aria-pressed='true'] {
      --mark: var(--gold);
    }
    [aria-pressed='true'] .label {
      color: var(--on-accent);
      background: var(--gold);
    }
    [aria-pressed='true'] .label :not(.badge) {
      color: inherit;
    }
  `;

  @property({ attribute: false }) seats: readonly Seat[] = [];
  @property({ attribute: false }) sights: Sights | null = null;
  private readonly size = new Size(this);

  override render(): TemplateResult | '' {
    const { seats, size } = this;
    if (!seats[0]) return '';
    const board = largestBoardOf(seats);
    const label = Math.max(14, Math.round(Math.min(size.width, size.height) / 26));
    const { cell, columns } = fitGrid(size, board, seats.length, label);
    const between = Math.floor(cell * 0.75);
    const spare = Math.floor(size.width / columns) - 2 * between;
    const seatWidth = Math.max(cell * board.width, Math.min(spare, ROOMY_SEAT_PX));
    const width = columns * (seatWidth + 2 * between);
    const room = seatWidth > label * 5.5 ? 'wide' : seatWidth < label * 3.5 ? 'tiny' : 'narrow';
    const style = `${cellStyle(cell)}--label:${label};--face:${Math.floor(label / 12)};--between:${between}px;--seat:${seatWidth}px;width:${width}px`;
    return html`<div class="grid ${room}" .style=${style}>
      ${seats.map((seat) => this.renderSeat(seat, room))}
    </div>`;
  }

  private aimAt(detail: string | null): void {
    this.dispatchEvent(new CustomEvent('target', { detail, bubbles: true, composed: true }));
  }

  private renderSeat(seat: Seat, room: LabelRoom): TemplateResult {
    const isTarget = this.sights?.targetId === seat.id;
    const isAttacker = this.sights?.attackerIds.includes(seat.id) ?? false;
    const marks = [seat.id, seat.epoch, briefFigure(seat), wearsCrown(seat), isAttacker, room];
    const label = guard([...marks, document.documentElement.lang], () =>
      renderLabel(seat, isAttacker, room),
    );
    const content = html`${label}<rt-well small .seat=${seat}></rt-well>`;
    const className = isAttacker ? 'seat attacker' : 'seat';
    if (!this.sights?.rivalIds.includes(seat.id))
      return html`<div class=${className}>${content}</div>`;
    return html`<button
      class=${className}
      aria-pressed=${isTarget}
      ?disabled=${seat.field.ending !== null}
      @click=${() => this.aimAt(isTarget ? null : seat.id)}
    >
      ${content}
    </button>`;
  }
}

function renderLabel(seat: Seat, isAttacker: boolean, room: LabelRoom): TemplateResult {
  const { team, edge, falls } = seat.setup;
  const isWide = room === 'wide';
  // Where nobody sits out, a board says nothing of who is winning, so the figure comes first.
  const hasFigure =
    falls !== null ||
    (isWide && seat.referee.counts === 'score' && seat.displayName.length <= SHORT_NAME);
  return html`<span class="label" .style=${nameLengths(seat)}>
    ${teamBadge(team)}${isWide || team === null ? face(seat) : ''}${wearsCrown(seat) ? icon('♛') : ''}${isAttacker ? icon('!') : ''}<b
      class=${room === 'tiny' ? 'reader-only' : ''}
      >${nameOf(seat)}</b
    >
    ${isWide ? edgeBadge(edge) : ''}
    ${hasFigure ? html`<span class="score ${falls ? 'decisive' : ''}">${briefFigure(seat)}</span>` : ''}
  </span>`;
}

/** The number of columns that makes `count` small boards largest. Each has a label above it. */
function fitGrid(
  space: Space,
  board: Space,
  count: number,
  labelPx: number,
): { cell: number; columns: number } {
  const options = Array.from({ length: count }, (_, index) => {
    const columns = index + 1;
    const rows = Math.ceil(count / columns);
    const left = { width: space.width, height: space.height - rows * labelPx };
    return {
      columns,
      rows,
      cell: cellFor(left, columns * (board.width + 1.5), rows * (board.height + 1)),
    };
  });
  return options.sort((a, b) => b.cell - a.cell || a.rows - b.rows)[0] ?? { cell: 1, columns: 1 };
}
