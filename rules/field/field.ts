import { emptyBoard, type Board } from './board.ts';
import type { Piece, PieceType } from './piece.ts';
import { CENTRED_PADDLE, type Paddle } from '../pong/paddle.ts';
import { isStop, type EndReason, type FieldEvent, type Lock, type OwnEnding } from './events.ts';
import type { Setup } from './setup.ts';

/** Rows on their way to a field. */
export interface Penalty {
  readonly rows: number;
  /** The first frame on which they may enter. */
  readonly due: number;
  /** The attacker's seat. */
  readonly sender: number;
  /** The open column of garbage rows. */
  readonly hole: number;
}

export interface Ending {
  readonly reason: EndReason;
  readonly frame: number;
}

/** A top-out that the player comes back from. */
export interface Fall {
  readonly frame: number;
  /** The seat that has the knockout. */
  readonly by: number | null;
}

/** Rows that have entered the board. */
export interface Hit extends Pick<Penalty, 'rows' | 'sender'> {
  readonly frame: number;
}

/** What anyone may see of a field. */
export interface FieldView {
  readonly board: Board;
  /** Null once the field has ended, and while its player has fallen. */
  readonly active: Piece | null;
  /** The pieces to come. A `Field` holds more than the ruleset's previews: show no more. */
  readonly queue: readonly PieceType[];
  readonly hold: PieceType | null;
  readonly holdUsed: boolean;
  readonly pending: readonly Penalty[];
  readonly score: number;
  readonly lines: number;
  readonly level: number;
  /** How many pieces have locked, which is also the number of the falling one. */
  readonly pieces: number;
  /** Rows of attack made, before cancelling. */
  readonly attack: number;
  /** Penalty rows that have entered the board. */
  readonly received: number;
  /** The holes of the dig rows that are not on the board yet. */
  readonly buried: readonly number[];
  /** Difficult clears since the last plain one. A back-to-back chain's count is one less. */
  readonly difficultClears: number;
  readonly falls: readonly Fall[];
  /** The frame on which the round's time is up. */
  readonly deadline: number | null;
  readonly ending: Ending | null;
}

/** Null for someone who is playing, or was until the round stopped them. */
export function ownEndingOf({ ending }: FieldView): OwnEnding | null {
  return ending && !isStop(ending.reason) ? ending.reason : null;
}

/** The falling piece's way to its lock, where the ruleset has a lock delay. */
export interface LockDelay {
  /** Frames at rest since the delay was last restarted. */
  readonly rested: number;
  readonly restartsUsed: number;
  readonly lowestRow: number;
}

export const LAST_MOVES = ['other', 'turn', 'last-kick'] as const;
export type LastMove = (typeof LAST_MOVES)[number];

/** A player's whole state. */
export interface Field extends FieldView {
  readonly setup: Setup;
  /** The open frame: actions still fall into it, and its penalties and gravity are yet to come. */
  readonly frame: number;
  /** How many pieces have left the queue. */
  readonly drawn: number;
  /**
   * The piece's progress toward the next row: frames for ticking gravity, 1/65536 rows for flowing.
   * It has nothing to do with `falls`, which are top-outs.
   */
  readonly fall: number;
  readonly delay: LockDelay;
  readonly lastMove: LastMove;
  /** Locks in a row that cleared lines. */
  readonly streak: number;
  /** How many penalties have been queued. */
  readonly warnings: number;
  /** For a page's guard against a hard drop that was meant for the piece before. */
  readonly lastLock: (Lock & { readonly frame: number }) | null;
  /** Those since the last fall that may yet earn their sender a knockout. */
  readonly hits: readonly Hit[];
  /** The frame of the last action or return. It stays 0 without an idle rule. */
  readonly idleSince: number;
  /** Stays centred outside Pon-Trix. */
  readonly paddle: Paddle;
}

/**
 * What the engine gives back. Inside it, functions return the field alone, and add what happened
 * to the `events` that they are handed.
 */
export interface Step {
  readonly field: Field;
  readonly events: readonly FieldEvent[];
}

export function takeStep(change: (events: FieldEvent[]) => Field): Step {
  const events: FieldEvent[] = [];
  return { field: change(events), events };
}

/** A field before any piece is dealt. */
export function blankField(setup: Setup): Field {
  return {
    setup,
    frame: 0,
    board: emptyBoard(setup.ruleset),
    active: null,
    queue: [],
    drawn: 0,
    hold: null,
    holdUsed: false,
    fall: 0,
    delay: { rested: 0, restartsUsed: 0, lowestRow: 0 },
    lastMove: 'other',
    pending: [],
    buried: [],
    score: 0,
    lines: 0,
    level: setup.startLevel,
    pieces: 0,
    streak: 0,
    difficultClears: 0,
    attack: 0,
    warnings: 0,
    received: 0,
    lastLock: null,
    falls: [],
    hits: [],
    idleSince: 0,
    deadline: setup.timeLimit,
    ending: null,
    paddle: CENTRED_PADDLE,
  };
}

/**
 * `{ ...field, ...changes }`, spelled out. Node 20 gives each spread's result a hidden class of its
 * own, and a field that goes from spread to spread is then eight times slower to copy (measured:
 * 625 ns against 75). Every step of every field comes through here.
 */
export function update(field: Field, changes: Partial<Field>): Field {
  const copy: Field = {
    setup: field.setup,
    frame: field.frame,
    board: field.board,
    active: field.active,
    queue: field.queue,
    drawn: field.drawn,
    hold: field.hold,
    holdUsed: field.holdUsed,
    fall: field.fall,
    delay: field.delay,
    lastMove: field.lastMove,
    pending: field.pending,
    buried: field.buried,
    score: field.score,
    lines: field.lines,
    level: field.level,
    pieces: field.pieces,
    streak: field.streak,
    difficultClears: field.difficultClears,
    attack: field.attack,
    warnings: field.warnings,
    received: field.received,
    lastLock: field.lastLock,
    falls: field.falls,
    hits: field.hits,
    idleSince: field.idleSince,
    deadline: field.deadline,
    ending: field.ending,
    paddle: field.paddle,
  };
  return Object.assign(copy, changes);
}

/** Ends a field on its open frame. The first ending stands. */
export function endField(field: Field, reason: EndReason, events: FieldEvent[]): Field {
  if (field.ending) return field;
  events.push({ kind: 'end', serial: 1, reason });
  return update(field, { active: null, pending: [], ending: { reason, frame: field.frame } });
}
