import { cellsOf, movePiece, shapeOf, type Piece } from './piece.ts';

export const EMPTY = '.';
/** A penalty block in a row that has a hole and can be cleared. */
export const GARBAGE = 'G';
/** A penalty block in a row that can never be cleared. */
export const SOLID = 'X';

/** The settled blocks. Above its rows all is free. */
export interface Board {
  readonly width: number;
  /** How many of `rows` lie above row 0. */
  readonly hidden: number;
  /** Top first, a character a cell: `EMPTY`, a piece's letter, `GARBAGE` or `SOLID`. */
  readonly rows: readonly string[];
}

export interface BoardSize {
  readonly width: number;
  /** Visible rows. */
  readonly height: number;
  readonly hidden: number;
}

export function emptyBoard({ width, height, hidden }: BoardSize): Board {
  return { width, hidden, rows: emptyRows(width, hidden + height) };
}

function emptyRows(width: number, count: number): string[] {
  return Array<string>(count).fill(EMPTY.repeat(width));
}

export function withRows({ width, hidden }: Board, rows: readonly string[]): Board {
  return { width, hidden, rows };
}

export function heightOf(board: Board): number {
  return board.rows.length - board.hidden;
}

export function visibleRows(board: Board): readonly string[] {
  return board.rows.slice(board.hidden);
}

export function hasBlocks(row: string): boolean {
  return /[^.]/.test(row);
}

/** Walls and floor count as filled. */
export function isFilled(board: Board, x: number, y: number): boolean {
  const index = y + board.hidden;
  if (x < 0 || x >= board.width) return true;
  return index >= 0 && board.rows[index]?.[x] !== EMPTY;
}

export function fits(board: Board, piece: Piece): boolean {
  for (const cell of shapeOf(piece.type, piece.rotation)) {
    if (isFilled(board, piece.x + cell[0], piece.y + cell[1])) return false;
  }
  return true;
}

export function isResting(board: Board, piece: Piece): boolean {
  return !fits(board, movePiece(piece, 0, 1));
}

/** Moves a piece step by step while it fits, `limit` steps at most. */
export function slide(board: Board, piece: Piece, dx: number, dy: number, limit = Infinity): Piece {
  let reached = piece;
  for (let steps = 0; steps < limit; steps++) {
    const next = movePiece(reached, dx, dy);
    if (!fits(board, next)) break;
    reached = next;
  }
  return reached;
}

/** Where a piece would land: its ghost. */
export function dropToFloor(board: Board, piece: Piece): Piece {
  return slide(board, piece, 0, 1);
}

/** Settles a piece. Cells above the board's rows are lost. */
export function withPiece(board: Board, piece: Piece): Board {
  const rows = [...board.rows];
  for (const [x, y] of cellsOf(piece)) {
    const row = rows[y + board.hidden];
    if (row !== undefined) rows[y + board.hidden] = row.slice(0, x) + piece.type + row.slice(x + 1);
  }
  return withRows(board, rows);
}

/** The y of each row that is ready to be cleared. */
export function fullRows(board: Board): number[] {
  const full: number[] = [];
  board.rows.forEach((row, index) => {
    if (row[0] !== EMPTY && !row.includes(EMPTY) && !row.includes(SOLID))
      full.push(index - board.hidden);
  });
  return full;
}

export function withoutRows(board: Board, ys: readonly number[]): Board {
  if (ys.length === 0) return board;
  const kept = board.rows.filter((_, index) => !ys.includes(index - board.hidden));
  return withRows(board, [...emptyRows(board.width, ys.length), ...kept]);
}

/** Pushes rows in from below. It `overflows` if that pushes blocks out at the top. */
export function pushRowsIn(
  board: Board,
  incoming: readonly string[],
): { readonly board: Board; readonly overflows: boolean } {
  const rows = [...board.rows, ...incoming];
  const lost = rows.splice(0, incoming.length);
  return { board: withRows(board, rows), overflows: lost.some(hasBlocks) };
}

export function garbageRow(width: number, hole: number): string {
  return GARBAGE.repeat(hole) + EMPTY + GARBAGE.repeat(width - hole - 1);
}

export function garbageRowsOn(board: Board): number {
  return board.rows.filter((row) => row.includes(GARBAGE)).length;
}

/** The height of each column. */
export function spectrumOf(board: Board): number[] {
  return Array.from({ length: board.width }, (_, x) => {
    const top = board.rows.findIndex((row) => row[x] !== EMPTY);
    return top < 0 ? 0 : board.rows.length - top;
  });
}

/** The height of the highest column. */
export function stackHeightOf(board: Board): number {
  return Math.max(...spectrumOf(board));
}

export function sameBoard(a: Board, b: Board): boolean {
  return a === b || a.rows.every((row, index) => row === b.rows[index]);
}
