import { ARENA } from '../../../rules/pong/arena.ts';
import { scalesOf } from './scales.ts';

export interface Space {
  readonly width: number;
  readonly height: number;
}

/** One cell size, in whole pixels, drives a round's screen. */
export interface Fit {
  readonly cell: number;
  readonly narrow: boolean;
  /** The cells that a panel beside a board is wide. */
  readonly side: number;
}

/** The cells that a field takes beyond its board. */
const MARGINS = { wide: 10, narrow: 4.6, vertical: 3, narrowVertical: 2.75 } as const;
export const SIDES = { narrow: 4.1, least: 5, most: 8 } as const;

/** Below this the labels of the second panel would not fit it. */
const SMALLEST_WIDE_CELL = 20;

export function cellStyle(cell: number): string {
  return `--cell:${cell}px;--cells:${cell};${scalesOf(cell)}`;
}

export function cellFor({ width, height }: Space, across: number, down: number): number {
  return Math.max(1, Math.floor(Math.min(width / across, height / down)));
}

/** The full layout, unless the narrow one gives clearly larger cells. */
function better(wide: number, narrow: number, side: number): Fit {
  return narrow > wide * 1.1
    ? { cell: narrow, narrow: true, side: SIDES.narrow }
    : { cell: wide, narrow: false, side };
}

/** `count` full-size fields side by side. Their panels take up width that is left over. */
export function fitFields(space: Space, board: Space, count: number): Fit {
  const cell = (across: number, down: number): number =>
    cellFor(space, count * (board.width + across), board.height + down);
  const wide = cell(MARGINS.wide, MARGINS.vertical);
  return better(
    wide < SMALLEST_WIDE_CELL ? 0 : wide,
    cell(MARGINS.narrow, MARGINS.narrowVertical),
    Math.min(SIDES.most, Math.floor((space.width / count / wide - board.width) / 2)),
  );
}

/** The space for `own` equal fields that leaves each of their rivals a fair small board. */
export function sharedSpace({ width, height }: Space, own: number, rivals: number): Space {
  // Counted in fields' widths: a column of small boards holds two, and more than four get smaller.
  const forRivals = Math.min(Math.ceil(rivals / 2) * 0.55, 1.2);
  if (height > width) return { width, height: rivals > 0 ? height * 0.7 : height };
  return { width: (width * own) / (own + forRivals), height };
}

/** With its panels at the sides, or if `narrow` underneath. */
export function fitArena(space: Space): Fit {
  const wide = cellFor(space, ARENA.width + MARGINS.wide, ARENA.height + MARGINS.vertical);
  return better(wide, cellFor(space, ARENA.width + 0.5, ARENA.height + 18), SIDES.least);
}
