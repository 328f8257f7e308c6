import { isFilled, type Board } from '../field/board.ts';
import { FRAMES_PER_SECOND } from '../frame.ts';
import { cellsOf, type Piece } from '../field/piece.ts';
import type { Ruleset } from '../field/ruleset.ts';

/** One cell in fixed point. Every speed of ball and paddle is a whole number of these units. */
export const UNIT = 76800;

/** In cells. A lane one cell wide lies outside each board. */
export const ARENA = { width: 26, height: 20, boardWidth: 10, boardLeft: [1, 15] } as const;

/** The seat that defends the left wall, or the right one. */
export type Side = 0 | 1;

/** What the ball can meet on one side. */
export interface Half {
  readonly board: Board;
  readonly active: Piece | null;
  readonly paddle: { readonly y: number };
}

export type Halves = readonly [Half, Half];

const FRAMES_PER_STAGE = 15 * FRAMES_PER_SECOND;
const LAST_STAGE = 16;

/** How many times the pace has risen by a frame of play. */
export function stageAt(frame: number): number {
  return Math.min(LAST_STAGE, Math.floor(frame / FRAMES_PER_STAGE));
}

export function hostsPong(ruleset: Ruleset): boolean {
  return ruleset.width === ARENA.boardWidth && ruleset.height === ARENA.height;
}

export function sideAt(x: number): Side {
  return x * 2 < ARENA.width * UNIT ? 0 : 1;
}

/** Whether a settled block or a falling piece fills a cell of the arena. */
export function isBlocked(halves: Halves, column: number, row: number): boolean {
  const side = sideAt(column * UNIT);
  const { board, active } = halves[side];
  const x = column - ARENA.boardLeft[side];
  if (x < 0 || x >= ARENA.boardWidth) return false;
  if (isFilled(board, x, row)) return true;
  return active !== null && cellsOf(active).some((cell) => cell[0] === x && cell[1] === row);
}
