import { fits, type Board } from './board.ts';
import { ROTATIONS, type Cell, type Piece, type Rotation } from './piece.ts';
import type { Ruleset } from './ruleset.ts';

/** Clockwise quarter turns. */
export type Turn = 1 | 2 | 3;

export interface Turned {
  readonly piece: Piece;
  /** 0 for a turn in place, otherwise the number of the kick that fitted. */
  readonly kick: number;
}

/** Offsets to try after (0, 0), by the states before and after the turn. y is down. */
type Kicks = Readonly<Partial<Record<`${Rotation}>${Rotation}`, readonly Cell[]>>>;

// prettier-ignore
const KICKS: Kicks = {
  '0>1': [[-1, 0], [-1, -1], [0, 2], [-1, 2]],
  '1>0': [[1, 0], [1, 1], [0, -2], [1, -2]],
  '1>2': [[1, 0], [1, 1], [0, -2], [1, -2]],
  '2>1': [[-1, 0], [-1, -1], [0, 2], [-1, 2]],
  '2>3': [[1, 0], [1, -1], [0, 2], [1, 2]],
  '3>2': [[-1, 0], [-1, 1], [0, -2], [-1, -2]],
  '3>0': [[-1, 0], [-1, 1], [0, -2], [-1, -2]],
  '0>3': [[1, 0], [1, -1], [0, 2], [1, 2]],
  '0>2': [[0, -1], [1, -1], [-1, -1], [1, 0], [-1, 0]],
  '2>0': [[0, 1], [-1, 1], [1, 1], [-1, 0], [1, 0]],
  '1>3': [[1, 0], [1, -2], [1, -1], [0, -2], [0, -1]],
  '3>1': [[-1, 0], [-1, -2], [-1, -1], [0, -2], [0, -1]],
};

// prettier-ignore
const SRS_I_KICKS: Kicks = {
  '0>1': [[-2, 0], [1, 0], [-2, 1], [1, -2]],
  '1>0': [[2, 0], [-1, 0], [2, -1], [-1, 2]],
  '1>2': [[-1, 0], [2, 0], [-1, -2], [2, 1]],
  '2>1': [[1, 0], [-2, 0], [1, 2], [-2, -1]],
  '2>3': [[2, 0], [-1, 0], [2, -1], [-1, 2]],
  '3>2': [[-2, 0], [1, 0], [-2, 1], [1, -2]],
  '3>0': [[1, 0], [-2, 0], [1, 2], [-2, -1]],
  '0>3': [[-1, 0], [2, 0], [-1, -2], [2, 1]],
  '0>2': [[0, -1]],
  '2>0': [[0, 1]],
  '1>3': [[1, 0]],
  '3>1': [[-1, 0]],
};

// prettier-ignore
const SYMMETRIC_I_KICKS: Kicks = {
  ...SRS_I_KICKS,
  '0>1': [[1, 0], [-2, 0], [-2, 1], [1, -2]],
  '1>0': [[-1, 0], [2, 0], [-1, 2], [2, -1]],
  '1>2': [[-1, 0], [2, 0], [-1, -2], [2, 1]],
  '2>1': [[-2, 0], [1, 0], [-2, -1], [1, 2]],
  '2>3': [[2, 0], [-1, 0], [2, -1], [-1, 2]],
  '3>2': [[1, 0], [-2, 0], [1, -2], [-2, 1]],
  '3>0': [[1, 0], [-2, 0], [1, 2], [-2, -1]],
  '0>3': [[-1, 0], [2, 0], [2, 1], [-1, -2]],
};

const I_KICKS = { srs: SRS_I_KICKS, symmetric: SYMMETRIC_I_KICKS };

export const LAST_QUARTER_KICK = 4;

/** Turns a piece in its box and takes the first place that fits, or null if none does. */
export function turnPiece(ruleset: Ruleset, board: Board, piece: Piece, turn: Turn): Turned | null {
  const states = ruleset.twoStatePieces.includes(piece.type) ? 2 : ROTATIONS.length;
  const rotation = ROTATIONS[(piece.rotation + turn) % states] ?? 0;
  const table = piece.type === 'I' ? I_KICKS[ruleset.iKicks] : KICKS;
  const kicks = ruleset.kicks ? (table[`${piece.rotation}>${rotation}`] ?? []) : [];
  const offsets: readonly Cell[] = [[0, 0], ...kicks];
  for (const [kick, [dx, dy]] of offsets.entries()) {
    const placed: Piece = { type: piece.type, rotation, x: piece.x + dx, y: piece.y + dy };
    if (fits(board, placed)) return { piece: placed, kick };
  }
  return null;
}
