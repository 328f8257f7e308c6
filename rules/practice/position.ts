import { hasBlocks } from '../field/board.ts';
import type { FieldView } from '../field/field.ts';
import { PIECE_TYPES, type PieceType } from '../field/piece.ts';

const MAX_QUEUE = 1000;

export interface Pieces {
  readonly hold: PieceType | null;
  /** The falling piece first. */
  readonly queue: readonly PieceType[];
}

/** What can be set up and shared, whatever the ruleset. */
export interface Position extends Pieces {
  readonly width: number;
  /** Top first, from the highest row that has a block. */
  readonly rows: readonly string[];
}

/** Why something was refused, as a sentence. */
export interface Fault {
  readonly fault: string;
}

export function withoutEmptyTop(rows: readonly string[]): readonly string[] {
  const top = rows.findIndex(hasBlocks);
  return top < 0 ? [] : rows.slice(top);
}

export function positionOf({ board, active, hold, queue }: FieldView): Position {
  return {
    width: board.width,
    rows: withoutEmptyTop(board.rows),
    hold,
    queue: active ? [active.type, ...queue] : queue,
  };
}

/**
 * Reads `TIJ`, `t, i, j`, or with a held piece `[O]TIJ`, as well as a fumen's `#Q=[O](T)IJ`.
 * Text without the square brackets says nothing of the hold.
 */
export function parsePieces(text: string): (Partial<Pieces> & Pick<Pieces, 'queue'>) | Fault {
  const bare = text
    .normalize('NFKC')
    .replaceAll(/[\s,()]/g, '')
    .replace(/^#Q=/i, '');
  const [, held, letters = ''] = /^(?:\[(.?)\])?(.*)$/.exec(bare) ?? [];
  if (letters.length > MAX_QUEUE) {
    return { fault: `That queue is too long: it may have ${MAX_QUEUE} pieces.` };
  }
  const pieces: PieceType[] = [];
  for (const letter of (held ?? '') + letters) {
    const piece = PIECE_TYPES.find((type) => type === letter.toUpperCase());
    if (!piece) {
      return { fault: `“${letter}” is no piece. A queue is made of ${PIECE_TYPES.join('')}.` };
    }
    pieces.push(piece);
  }
  if (held === undefined) return { queue: pieces };
  return { hold: (held && pieces.shift()) || null, queue: pieces };
}

export function writePieces({ hold, queue }: Pieces): string {
  return `${hold ? `[${hold}]` : ''}${queue.join('')}`;
}
