import { isFilled, type Board } from './board.ts';
import type { LastMove } from './field.ts';
import type { Cell, Piece } from './piece.ts';
import type { Spin } from './ruleset.ts';

/** The corners of the T's box, clockwise. In state n it points between corners n and n + 1. */
const CORNERS: readonly Cell[] = [
  [0, 0],
  [2, 0],
  [2, 2],
  [0, 2],
];

/** The kind of T-spin that a piece makes by locking where it is. */
export function spinOf(board: Board, piece: Piece, lastMove: LastMove): Spin {
  if (piece.type !== 'T' || lastMove === 'other') return 'none';
  const filled = CORNERS.map(([x, y]) => isFilled(board, piece.x + x, piece.y + y));
  if (filled.filter(Boolean).length < 3) return 'none';
  const pointsAtBlocks = filled[piece.rotation] && filled[(piece.rotation + 1) % CORNERS.length];
  return pointsAtBlocks || lastMove === 'last-kick' ? 'full' : 'mini';
}
