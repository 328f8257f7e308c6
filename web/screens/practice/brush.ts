import { EMPTY, GARBAGE } from '../../../rules/field/board.ts';
import type { Cell } from '../../../rules/field/piece.ts';
import { markAt, paint } from '../../../rules/practice/exercise.ts';
import type { PracticeRounds } from './practice-rounds.ts';

interface Stroke {
  readonly mark: string;
  last: Cell;
  hasPainted: boolean;
}

/** Paints cells. A stroke is one step to undo, and erases if it begins on a cell of its colour. */
export class Brush {
  mark: string = GARBAGE;
  private stroke: Stroke | null = null;

  constructor(private readonly rounds: PracticeRounds) {}

  /** Paints one cell. */
  dab(cell: Cell): void {
    this.putDown(cell);
    this.stroke = null;
  }

  /** Follows a pointer until it lifts, if it has gone down on the own board. */
  follow(down: PointerEvent): void {
    const well = down
      .composedPath()
      .find((node): node is Element => node instanceof Element && node.matches('[data-own]'));
    if (!well || down.button !== 0 || !down.isPrimary) return;
    const { left, top, width } = well.getBoundingClientRect();
    const size = width / this.rounds.exercise.field.board.width;
    const cellOf = ({ clientX, clientY }: PointerEvent): Cell => [
      Math.floor((clientX - left) / size),
      Math.floor((clientY - top) / size),
    ];
    const held = new AbortController();
    const { signal } = held;
    addEventListener('pointermove', (move) => move.isPrimary && this.drag(cellOf(move)), {
      signal,
    });
    for (const type of ['pointerup', 'pointercancel']) {
      addEventListener(type, () => held.abort(), { signal });
    }
    this.putDown(cellOf(down));
  }

  private putDown(cell: Cell): void {
    const erases = markAt(this.rounds.exercise.field.board, cell) === this.mark;
    this.stroke = { mark: erases ? EMPTY : this.mark, last: cell, hasPainted: false };
    this.drag(cell);
  }

  /** A quick hand passes several cells between two events. */
  private drag(to: Cell): void {
    const { stroke, rounds } = this;
    if (!stroke) return;
    const before = rounds.exercise;
    const painted = cellsBetween(stroke.last, to)
      .filter(([, y]) => y >= 0)
      .reduce((exercise, cell) => paint(exercise, cell, stroke.mark), before);
    stroke.last = to;
    if (painted === before) return;
    if (stroke.hasPainted) rounds.amend(painted);
    else rounds.change(painted);
    stroke.hasPainted = true;
  }
}

/** With the last cell, and without the first unless they are the same. */
function cellsBetween([fromX, fromY]: Cell, [toX, toY]: Cell): Cell[] {
  const steps = Math.max(1, Math.abs(toX - fromX), Math.abs(toY - fromY));
  return Array.from({ length: steps }, (_, index) => {
    const share = (index + 1) / steps;
    return [Math.round(fromX + (toX - fromX) * share), Math.round(fromY + (toY - fromY) * share)];
  });
}
