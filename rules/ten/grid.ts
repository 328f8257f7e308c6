import type { Cell } from '../field/piece.ts';
import type { TenPiece } from './pieces.ts';

export const GRID_SIZE = 10;
export const VACANT = 0;

/** `grid[y][x]` is `VACANT` or a piece's colour. */
export type Grid = readonly (readonly number[])[];

/** Where the top left corner of a piece's box lies. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** What a piece does to a grid. */
export interface Placement {
  /** With the piece in it, and nothing cleared yet. */
  readonly filled: Grid;
  readonly placed: readonly Cell[];
  /** The cells of the full rows and columns. One at a crossing is listed once. */
  readonly cleared: readonly Cell[];
  /** How many rows and columns are full. */
  readonly lines: number;
}

const INDICES = Array.from({ length: GRID_SIZE }, (_, index) => index);
const ALL_CELLS = INDICES.flatMap((y) => INDICES.map((x): Cell => [x, y]));

export const EMPTY_GRID: Grid = INDICES.map(() => INDICES.map(() => VACANT));

function fitsAt(grid: Grid, piece: TenPiece, { x, y }: Spot): boolean {
  return piece.cells.every(([dx, dy]) => grid[y + dy]?.[x + dx] === VACANT);
}

/** Every spot where a piece fits, in reading order. */
export function spotsFor(grid: Grid, piece: TenPiece): Spot[] {
  return ALL_CELLS.map(([x, y]) => ({ x, y })).filter((spot) => fitsAt(grid, piece, spot));
}

export function fitsAnywhere(grid: Grid, piece: TenPiece): boolean {
  return ALL_CELLS.some(([x, y]) => fitsAt(grid, piece, { x, y }));
}

export function cellsAt(piece: TenPiece, { x, y }: Spot): Cell[] {
  return piece.cells.map(([dx, dy]) => [x + dx, y + dy]);
}

/** Null if the piece does not fit there. */
export function placementOf(grid: Grid, piece: TenPiece, spot: Spot): Placement | null {
  if (!fitsAt(grid, piece, spot)) return null;
  const placed = cellsAt(piece, spot);
  const filled = painted(grid, placed, piece.colour);
  const rows = INDICES.filter((y) => !filled[y]?.includes(VACANT));
  const columns = INDICES.filter((x) => filled.every((row) => row[x] !== VACANT));
  const cleared = ALL_CELLS.filter(([x, y]) => rows.includes(y) || columns.includes(x));
  return { filled, placed, cleared, lines: rows.length + columns.length };
}

export function gridAfter({ filled, cleared }: Placement): Grid {
  return painted(filled, cleared, VACANT);
}

export function pointsFor({ placed, cleared }: Placement): number {
  return placed.length + cleared.length;
}

function painted(grid: Grid, cells: readonly Cell[], colour: number): Grid {
  const rows = grid.map((row) => [...row]);
  for (const [x, y] of cells) rows[y]?.splice(x, 1, colour);
  return rows;
}
