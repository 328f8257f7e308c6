// Pieces, queues and rows. A safe integer holds only so many digits, so long ones travel in groups.

import { EMPTY, GARBAGE, SOLID } from '../../../rules/field/board.ts';
import { PIECE_TYPES, ROTATIONS, type Piece, type PieceType } from '../../../rules/field/piece.ts';
import { Malformed } from './bytes.ts';
import { choiceAt, indexAmong, int, type Codec } from './codec.ts';

const MARKS = [EMPTY, ...PIECE_TYPES, GARBAGE, SOLID];
const POSES = PIECE_TYPES.flatMap((type) => ROTATIONS.map((rotation) => ({ type, rotation })));
const QUEUE_BASE = PIECE_TYPES.length + 1;
const DIGITS_PER_GROUP = 15;

export const optionalPiece: Codec<Piece | null> = {
  write(out, value) {
    if (!value) return out.byte(0);
    const type = indexAmong(PIECE_TYPES, value.type);
    out.byte(1 + type * ROTATIONS.length + indexAmong(ROTATIONS, value.rotation));
    int.write(out, value.x);
    int.write(out, value.y);
  },
  read(input) {
    const pose = input.byte();
    if (pose === 0) return null;
    return { ...choiceAt(POSES, pose - 1), x: int.read(input), y: int.read(input) };
  },
};

export const piece: Codec<Piece> = {
  write: optionalPiece.write,
  read(input) {
    const value = optionalPiece.read(input);
    if (!value) throw new Malformed('A piece is missing.');
    return value;
  },
};

/** Pieces are digits from 1 to 7, the next one lowest. A group that is not full is the last. */
export const queue: Codec<readonly PieceType[]> = {
  write(out, types) {
    for (let from = 0; from <= types.length; from += DIGITS_PER_GROUP) {
      const group = types.slice(from, from + DIGITS_PER_GROUP);
      out.varint(
        group.reduceRight((sum, type) => sum * QUEUE_BASE + 1 + indexAmong(PIECE_TYPES, type), 0),
      );
    }
  },
  read(input) {
    const types: PieceType[] = [];
    for (let from = 0; from === types.length; from += DIGITS_PER_GROUP) {
      for (let rest = input.varint(); rest > 0; rest = Math.floor(rest / QUEUE_BASE)) {
        types.push(choiceAt(PIECE_TYPES, (rest % QUEUE_BASE) - 1));
      }
    }
    return types;
  },
};

/** Cells are decimal digits, the right one lowest, so an empty group takes a byte. */
export function rowOf(width: number): Codec<string> {
  return {
    write(out, row) {
      if (row.length !== width) throw new RangeError(`The row "${row}" is not ${width} wide.`);
      for (let from = 0; from < width; from += DIGITS_PER_GROUP) {
        let number = 0;
        for (const mark of row.slice(from, from + DIGITS_PER_GROUP)) {
          number = number * MARKS.length + indexAmong(MARKS, mark);
        }
        out.varint(number);
      }
    },
    read(input) {
      let row = '';
      while (row.length < width) {
        const size = Math.min(DIGITS_PER_GROUP, width - row.length);
        let group = '';
        for (
          let rest = input.varint();
          group.length < size;
          rest = Math.floor(rest / MARKS.length)
        ) {
          group = choiceAt(MARKS, rest % MARKS.length) + group;
        }
        row += group;
      }
      return row;
    },
  };
}
