import { hasBlocks } from '../field/board.ts';
import type { Field, Penalty } from '../field/field.ts';
import { PIECE_TYPES, type PieceType } from '../field/piece.ts';

const MAX_QUEUE = 1000;

export interface Pieces {
  readonly hold: PieceType | null;
  /** The falling piece first. */
  readonly queue: readonly PieceType[];
}

/** What a moment of a round brings with it, beside its blocks. */
export interface Momentum extends Pick<Field, 'streak' | 'difficultClears'> {
  readonly pending: readonly Pick<Penalty, 'rows' | 'hole'>[];
}

/** What can be set up and shared, whatever the ruleset. */
export interface Position extends Pieces {
  readonly width: number;
  /** Top first, from the highest row that has a block. */
  readonly rows: readonly string[];
  /** Only where there is any. */
  readonly momentum?: Momentum;
}

/** Why a position was refused. */
export type Fault =
  | { readonly fault: 'long_queue'; readonly most: number }
  | { readonly fault: 'no_piece'; readonly letter: string }
  | { readonly fault: 'high_stack'; readonly rows: number; readonly most: number };

export function withoutEmptyTop(rows: readonly string[]): readonly string[] {
  const top = rows.findIndex(hasBlocks);
  return top < 0 ? [] : rows.slice(top);
}

export function withMomentum(position: Position, momentum: Momentum): Position {
  const { streak, difficultClears, pending } = momentum;
  return streak + difficultClears + pending.length > 0 ? { ...position, momentum } : position;
}

export function positionOf(field: Field): Position {
  const { board, active, hold, queue, streak, difficultClears } = field;
  const pending = field.pending.map(({ rows, hole }) => ({ rows, hole }));
  const position = {
    width: board.width,
    rows: withoutEmptyTop(board.rows),
    hold,
    queue: active ? [active.type, ...queue] : queue,
  };
  return withMomentum(position, { streak, difficultClears, pending });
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
    return { fault: 'long_queue', most: MAX_QUEUE };
  }
  const pieces: PieceType[] = [];
  for (const letter of (held ?? '') + letters) {
    const piece = PIECE_TYPES.find((type) => type === letter.toUpperCase());
    if (!piece) {
      return { fault: 'no_piece', letter };
    }
    pieces.push(piece);
  }
  if (held === undefined) return { queue: pieces };
  return { hold: (held && pieces.shift()) || null, queue: pieces };
}

export function writePieces({ hold, queue }: Pieces): string {
  return `${hold ? `[${hold}]` : ''}${queue.join('')}`;
}
