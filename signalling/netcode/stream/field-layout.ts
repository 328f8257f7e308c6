import { withRows } from '../../../rules/field/board.ts';
import { END_REASONS, type NumberedEvent } from '../../../rules/field/events.ts';
import {
  blankField,
  LAST_MOVES,
  update,
  type Ending,
  type Fall,
  type Field,
  type Hit,
  type LockDelay,
  type Penalty,
} from '../../../rules/field/field.ts';
import { PIECE_TYPES } from '../../../rules/field/piece.ts';
import type { Setup } from '../../../rules/field/setup.ts';
import type { Paddle } from '../../../rules/pong/paddle.ts';
import { CONTACTS, PROGRESS_FRAMES, type Contact } from '../time-window.ts';
import { optionalPiece, piece, queue, rowOf } from './cell-codecs.ts';
import {
  flag,
  int,
  listOf,
  nullable,
  oneOf,
  optionalUint,
  record,
  uint,
  type Codec,
} from './codec.ts';
import { latestOf, type Latest } from './latest-events.ts';
import { layoutOf, membersOf, routine, surprise, type Layout, type Part } from './section.ts';

/** What a stream tells of a seat beside its field. */
export interface SeatNews {
  /** The last of its player's actions that went into the field. */
  readonly lastSequence: number;
  readonly latest: Latest<NumberedEvent>;
  /** Penalties that join the field once its page has heard of them. */
  readonly incoming: readonly Penalty[];
  readonly contact: Contact;
}

export type FieldSnapshot = Field & SeatNews;

export const NO_NEWS: SeatNews = { lastSequence: 0, latest: {}, incoming: [], contact: 'live' };

export function snapshotOf(
  field: Field,
  { lastSequence, latest, incoming, contact }: SeatNews,
): FieldSnapshot {
  return Object.assign(fieldOf(field), { lastSequence, latest, incoming, contact });
}

/** A copy with a field's members and no others. */
export function fieldOf(snapshot: Field): Field {
  return update(snapshot, {});
}

const lock = { piece, dropped: optionalUint };
const reason = oneOf(END_REASONS);
const penalty = record<Penalty>({ rows: uint, due: uint, sender: uint, hole: uint });
const delay = record<LockDelay>({ rested: uint, restartsUsed: uint, lowestRow: int });
export const paddle = record<Paddle>({ y: uint, direction: oneOf([0, -1, 1]) });

const members = membersOf<FieldSnapshot>();
const latest = latestOf<NumberedEvent, FieldSnapshot>();

/** Time alone is news only now and then: just often enough for a page to know that it is heard. */
const progress: Part<FieldSnapshot> = {
  ...members({ frame: uint, fall: uint }),
  isRoutine: (a, b) => b.frame - a.frame < PROGRESS_FRAMES - 1,
};

const PARTS: readonly Part<FieldSnapshot>[] = [
  members({ active: optionalPiece }),
  progress,
  members({ lastSequence: uint }),
  routine(members({ delay, lastMove: oneOf(LAST_MOVES) })),
  members({ score: uint }),
  members({ pieces: uint, lastLock: nullable(record({ ...lock, frame: uint })) }),
  {
    ...members({ queue, drawn: uint }),
    // The previews that others see are cut from the queue afresh each time.
    isSame: (a, b) =>
      a.drawn === b.drawn &&
      a.queue.length === b.queue.length &&
      a.queue.every((type, index) => type === b.queue[index]),
  },
  members({ hold: oneOf([null, ...PIECE_TYPES]), holdUsed: flag }),
  members({ lines: uint, level: uint, attack: uint }),
  members({ streak: uint, difficultClears: uint, buried: listOf(uint) }),
  surprise(members({ pending: listOf(penalty), received: uint, warnings: uint })),
  surprise(members({ ending: nullable(record<Ending>({ reason, frame: uint })) })),
  routine(members({ paddle })),
  surprise(members({ incoming: listOf(penalty), contact: oneOf(CONTACTS) })),
  latest('lock', lock),
  latest('clear', {
    rows: listOf(int),
    type: oneOf(PIECE_TYPES),
    spin: oneOf(['none', 'mini', 'full']),
    combo: uint,
    chain: uint,
    surge: uint,
    perfect: flag,
  }),
  latest('warning', { rows: uint, sender: uint }),
  latest('penalty', { rows: uint }),
  latest('level', {}),
  latest('danger', {}),
  latest('end', { reason }),
  routine(members({ idleSince: uint })),
  members({ hits: listOf(record<Hit>({ rows: uint, sender: uint, frame: uint })) }),
  members({ falls: listOf(record<Fall>({ frame: uint, by: optionalUint })) }),
  surprise(members({ deadline: optionalUint })),
  latest('knockout', { by: optionalUint }),
  latest('return', {}),
  latest('cancel', { rows: uint }),
];

function rowPart(index: number, codec: Codec<string>): Part<FieldSnapshot> {
  return {
    members: ['board'],
    isSame: (a, b) => a.board.rows[index] === b.board.rows[index],
    write: (out, { board }) => codec.write(out, board.rows[index] ?? ''),
    read(input, { board }) {
      const row = codec.read(input);
      // A part may come twice, and a board that stays the same object is not drawn again.
      return row === board.rows[index]
        ? {}
        : { board: withRows(board, board.rows.with(index, row)) };
    },
  };
}

/** By the board's size. Every seat of every round would otherwise hold parts of its own. */
const layouts = new Map<string, Layout<FieldSnapshot>>();

export function fieldLayout(setup: Setup): Layout<FieldSnapshot> {
  const blank = snapshotOf(blankField(setup), NO_NEWS);
  const { width, rows } = blank.board;
  const size = `${width} ${rows.length}`;
  const layout =
    layouts.get(size) ??
    layoutOf(blank, [...PARTS, ...rows.map((_, index) => rowPart(index, rowOf(width))).reverse()]);
  layouts.set(size, layout);
  return { ...layout, blank };
}
