// What a program knows of its field, and how to tell it the rest.

import {
  fullRows,
  sameBoard,
  withoutRows,
  withPiece,
  type Board,
} from '../../../rules/field/board.ts';
import { PIECE_TYPES, type PieceType } from '../../../rules/field/piece.ts';
import { pieceOf, type Move, type ToProgram } from './messages.ts';

export interface Position {
  readonly board: Board;
  /** The falling piece, and then the previews. */
  readonly queue: readonly PieceType[];
  readonly hold: PieceType | null;
}

/** The messages that take a program from one position to the next, or null if its move alone can't. */
export function catchUp(before: Position, move: Move, now: Position): ToProgram[] | null {
  const expected = positionAfter(before, move);
  const isAsExpected =
    sameBoard(expected.board, now.board) &&
    expected.hold === now.hold &&
    expected.queue.every((type, index) => type === now.queue[index]);
  if (!isAsExpected) return null;
  const revealed = now.queue.slice(expected.queue.length);
  return [
    { type: 'play', move },
    ...revealed.map((piece) => ({ type: 'new_piece', piece }) as const),
  ];
}

function positionAfter({ board, queue, hold }: Position, move: Move): Position {
  const settled = withPiece(board, pieceOf(move, board));
  const [falling = null] = queue;
  const isSwapped = move.location.type !== falling;
  return {
    board: withoutRows(settled, fullRows(settled)),
    queue: queue.slice(isSwapped && !hold ? 2 : 1),
    hold: isSwapped ? falling : hold,
  };
}

/** Counts the pieces that a seat has been shown, as a person could, to know what its bag still holds. */
export class BagCounter {
  private shown = 0;
  private left: readonly PieceType[] = PIECE_TYPES;

  /** Never empty: the next bag follows the last piece. */
  get remaining(): readonly PieceType[] {
    return this.left;
  }

  /** `drawn` pieces have left the queue, and the last of them began it. */
  count(queue: readonly PieceType[], drawn: number): void {
    const shown = drawn - 1 + queue.length;
    for (; this.shown < shown; this.shown++) {
      const type = queue[this.shown - (drawn - 1)];
      const isLastOfBag = (this.shown + 1) % PIECE_TYPES.length === 0;
      this.left = isLastOfBag ? PIECE_TYPES : this.left.filter((each) => each !== type);
    }
  }
}
