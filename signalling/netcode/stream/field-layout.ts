import { EMPTY, GARBAGE, SOLID, withRows } from '../../../rules/field/board.ts';
import {
  update,
  blankField,
  END_REASONS,
  LAST_MOVES,
  type Clear,
  type Ending,
  type Field,
  type Lock,
  type LockDelay,
  type Penalty,
} from '../../../rules/field/field.ts';
import { PIECE_TYPES, ROTATIONS, type Piece, type PieceType } from '../../../rules/field/piece.ts';
import type { Paddle } from '../../../rules/pong/paddle.ts';
import type { Setup } from '../../../rules/field/setup.ts';
import {
  choiceAt,
  flag,
  int,
  listOf,
  nullable,
  numbered,
  oneOf,
  optionalUint,
  record,
  uint,
  type Codec,
} from './codec.ts';
import { membersOf, type Layout, type Part } from './section.ts';

/** A field, and the last of its player's actions that went into it. */
export interface FieldSnapshot extends Field {
  readonly lastSequence: number;
}

export function snapshotOf(field: Field, lastSequence: number): FieldSnapshot {
  return Object.assign(update(field, {}), { lastSequence });
}

const MARKS = [EMPTY, ...PIECE_TYPES, GARBAGE, SOLID];
const POSES = PIECE_TYPES.flatMap((type) => ROTATIONS.map((rotation) => ({ type, rotation })));

const piece: Codec<Piece | null> = {
  write(out, value) {
    if (!value) return out.byte(0);
    out.byte(1 + PIECE_TYPES.indexOf(value.type) * ROTATIONS.length + value.rotation);
    int.write(out, value.x);
    int.write(out, value.y);
  },
  read(input) {
    const pose = input.byte();
    if (pose === 0) return null;
    return { ...choiceAt(POSES, pose - 1), x: int.read(input), y: int.read(input) };
  },
};

/** The pieces are the digits of one number in base 8, the next one lowest. No digit is 0. */
const queue = numbered<readonly PieceType[]>(
  (types) => types.reduceRight((number, type) => number * 8 + 1 + PIECE_TYPES.indexOf(type), 0),
  (number) => {
    const types: PieceType[] = [];
    for (let rest = number; rest > 0; rest = Math.floor(rest / 8)) {
      types.push(choiceAt(PIECE_TYPES, (rest % 8) - 1));
    }
    return types;
  },
);

const lock = record<Lock>({
  piece: { write: piece.write, read: (input) => piece.read(input) ?? choiceAt([], 0) },
  dropped: optionalUint,
  frame: uint,
});

const clear = record<Clear>({
  number: uint,
  rows: listOf(int),
  spin: oneOf(['none', 'mini', 'full']),
  combo: uint,
  backToBack: flag,
  perfect: flag,
});

const penalty = record<Penalty>({ rows: uint, due: uint, sender: uint, hole: uint });
const delay = record<LockDelay>({ rested: uint, restartsUsed: uint, lowestRow: int });
const ending = record<Ending>({ reason: oneOf(END_REASONS), frame: uint });
export const paddle = record<Paddle>({ y: uint, direction: oneOf([0, -1, 1]) });

const members = membersOf<FieldSnapshot>();

const PARTS: readonly Part<FieldSnapshot>[] = [
  members({ active: piece }),
  members({ frame: uint, lastSequence: uint, fall: uint }),
  members({ delay, lastMove: oneOf(LAST_MOVES) }),
  members({ score: uint }),
  members({ pieces: uint, lastLock: nullable(lock) }),
  {
    ...members({ queue, drawn: uint }),
    // The previews that others see are cut from the queue afresh each time.
    isSame: (a, b) =>
      a.drawn === b.drawn &&
      a.queue.length === b.queue.length &&
      a.queue.every((type, index) => type === b.queue[index]),
  },
  members({ hold: oneOf([null, ...PIECE_TYPES]), holdUsed: flag }),
  members({ lines: uint, level: uint, attack: uint, lastClear: nullable(clear) }),
  members({ streak: uint, backToBack: flag, sent: uint, buried: listOf(uint) }),
  members({ pending: listOf(penalty), received: uint }),
  members({ ending: nullable(ending) }),
  members({ paddle }),
];

/** The cells are the digits of one number, the right one lowest, so an empty row takes a byte. */
function rowPart(index: number, width: number): Part<FieldSnapshot> {
  return {
    isSame: (a, b) => a.board.rows[index] === b.board.rows[index],
    write(out, { board }) {
      let number = 0;
      for (const mark of board.rows[index] ?? '') {
        number = number * MARKS.length + MARKS.indexOf(mark);
      }
      out.varint(number);
    },
    read(input, state) {
      let row = '';
      for (let rest = input.varint(); row.length < width; rest = Math.floor(rest / MARKS.length)) {
        row = choiceAt(MARKS, rest % MARKS.length) + row;
      }
      // A part may come twice, and a board that stays the same object is not drawn again.
      if (row === state.board.rows[index]) return {};
      return { board: withRows(state.board, state.board.rows.with(index, row)) };
    },
  };
}

const partsBySize = new Map<string, readonly Part<FieldSnapshot>[]>();

export function fieldLayout(setup: Setup): Layout<FieldSnapshot> {
  const blank = snapshotOf(blankField(setup), 0);
  const { rows, width } = blank.board;
  const size = `${width}x${rows.length}`;
  const parts = partsBySize.get(size) ?? [
    ...PARTS,
    ...rows.map((_, index) => rowPart(index, width)).reverse(),
  ];
  partsBySize.set(size, parts);
  return {
    blank,
    parts,
    partsToCompare: (a, b) => (a.board === b.board ? PARTS.length : parts.length),
  };
}
