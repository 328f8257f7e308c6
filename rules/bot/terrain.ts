import { EMPTY, SOLID, type Board } from '../field/board.ts';
import { cellsOf, type Piece } from '../field/piece.ts';

/** A board as a search needs it: a bit for each cell, so that trying a piece costs next to nothing. */
export interface Terrain {
  readonly width: number;
  /** Visible rows above the solid ones, which count as floor. */
  readonly ceiling: number;
  /** From the floor up to the highest block. Bit x is column x. */
  readonly rows: readonly number[];
}

/** A piece's cells where it locks. */
export interface Footprint {
  /** The index of its lowest row. */
  readonly bottom: number;
  readonly rows: readonly number[];
}

export function terrainOf(board: Board): Terrain {
  const open = board.rows.filter((row) => !row.includes(SOLID));
  const rows = open
    .map((row) => row.split('').reduce((bits, mark, x) => bits | (Number(mark !== EMPTY) << x), 0))
    .reverse();
  while (rows.at(-1) === 0) rows.pop();
  return { width: board.width, ceiling: open.length - board.hidden, rows };
}

export function footprintOf({ ceiling }: Terrain, piece: Piece): Footprint {
  const cells = cellsOf(piece).map(([x, y]) => [x, ceiling - 1 - y] as const);
  const bottom = Math.min(...cells.map(([, row]) => row));
  const rows: number[] = [];
  for (const [x, row] of cells) rows[row - bottom] = (rows[row - bottom] ?? 0) | (1 << x);
  return { bottom, rows };
}

export function fullRow({ width }: Terrain): number {
  return (1 << width) - 1;
}

/** Locks a piece and clears. `eroded` is how many of its own cells went with the lines. */
export function settle(
  terrain: Terrain,
  footprint: Footprint,
): { readonly terrain: Terrain; readonly lines: number; readonly eroded: number } {
  const rows = terrain.rows.slice();
  const full = fullRow(terrain);
  let lines = 0;
  let eroded = 0;
  footprint.rows.forEach((bits, offset) => {
    const index = footprint.bottom + offset - lines;
    rows[index] = (rows[index] ?? 0) | bits;
    if (rows[index] !== full) return;
    rows.splice(index, 1);
    lines++;
    eroded += countBits(bits);
  });
  return { terrain: { width: terrain.width, ceiling: terrain.ceiling, rows }, lines, eroded };
}

export function columnHeights({ width, rows }: Terrain): number[] {
  const heights = Array<number>(width).fill(0);
  let seen = 0;
  for (let row = rows.length - 1; row >= 0; row--) {
    for (let fresh = (rows[row] ?? 0) & ~seen; fresh !== 0; fresh &= fresh - 1) {
      heights[31 - Math.clz32(fresh & -fresh)] = row + 1;
    }
    seen |= rows[row] ?? 0;
  }
  return heights;
}

export function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}
