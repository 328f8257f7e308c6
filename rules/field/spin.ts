import { fits, isFilled, type Board } from './board.ts';
import type { LastMove } from './field.ts';
import { movePiece, type Cell, type Piece } from './piece.ts';
import type { Scoring, Spin } from './ruleset.ts';

/** The corners of the T's box, clockwise. In state n it points between corners n and n + 1. */
const CORNERS: readonly Cell[] = [
  [0, 0],
  [2, 0],
  [2, 2],
  [0, 2],
];

const STEPS: readonly Cell[] = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
];

/** The kind of spin that a piece makes by locking where it is. */
export function spinOf({ bonuses }: Scoring, board: Board, piece: Piece, lastMove: LastMove): Spin {
  if (!bonuses || lastMove === 'other') return 'none';
  const byCorners = piece.type === 'T' ? tSpinOf(board, piece, lastMove) : 'none';
  return byCorners === 'none' && bonuses.allSpins && isStuck(board, piece) ? 'mini' : byCorners;
}

function tSpinOf(board: Board, piece: Piece, lastMove: LastMove): Spin {
  const filled = CORNERS.map(([x, y]) => isFilled(board, piece.x + x, piece.y + y));
  if (filled.filter(Boolean).length < 3) return 'none';
  const pointsAtBlocks = filled[piece.rotation] && filled[(piece.rotation + 1) % CORNERS.length];
  return pointsAtBlocks || lastMove === 'last-kick' ? 'full' : 'mini';
}

function isStuck(board: Board, piece: Piece): boolean {
  return !STEPS.some(([dx, dy]) => fits(board, movePiece(piece, dx, dy)));
}
