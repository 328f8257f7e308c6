import { emptyBoard, type Board } from './board.ts';
import type { Piece, PieceType } from './piece.ts';
import { CENTRED_PADDLE, type Paddle } from '../pong/paddle.ts';
import type { Spin } from './ruleset.ts';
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

/** A lock that cleared lines or was a spin. */
export interface Clear {
  /** Counts from 1 in each round, so that an effect fires once however often the state is seen. */
  readonly number: number;
  /** The y of each cleared row, before the clear. */
  readonly rows: readonly number[];
  readonly spin: Spin;
  readonly combo: number;
  readonly backToBack: boolean;
  readonly perfect: boolean;
}

export interface Lock {
  readonly piece: Piece;
  /** Rows that a hard drop took it, or null if it locked by itself. */
  readonly dropped: number | null;
  readonly frame: number;
}

export const END_REASONS = ['topout', 'resigned', 'left', 'timeout', 'goal'] as const;
export type EndReason = (typeof END_REASONS)[number];

export interface Ending {
  readonly reason: EndReason;
  readonly frame: number;
}

/** What anyone may see of a field. */
export interface FieldView {
  readonly board: Board;
  /** Null once the field has ended. */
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
  readonly lastLock: Lock | null;
  readonly lastClear: Clear | null;
  readonly ending: Ending | null;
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
  /** Progress toward the next row: frames for ticking gravity, 1/65536 rows for flowing. */
  readonly fall: number;
  readonly delay: LockDelay;
  readonly lastMove: LastMove;
  /** Locks in a row that cleared lines. */
  readonly streak: number;
  /** Whether the last clear was a quad or a spin. */
  readonly backToBack: boolean;
  /** Rows of attack that were left after cancelling. */
  readonly sent: number;
  /** Stays centred outside Pon-Trix. */
  readonly paddle: Paddle;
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
    backToBack: false,
    attack: 0,
    sent: 0,
    received: 0,
    lastLock: null,
    lastClear: null,
    ending: null,
    paddle: CENTRED_PADDLE,
  };
}

/**
 * `{ ...field, ...changes }`, spelled out. Node 20 gives each spread's result a hidden class of its
 * own, and a field that goes from spread to spread is then seven times slower to copy.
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
    backToBack: field.backToBack,
    attack: field.attack,
    sent: field.sent,
    received: field.received,
    lastLock: field.lastLock,
    lastClear: field.lastClear,
    ending: field.ending,
    paddle: field.paddle,
  };
  return Object.assign(copy, changes);
}

/** Whether nothing that anyone can see has changed from one state of a field to a later one. */
export function looksTheSame(before: FieldView, after: FieldView): boolean {
  return (
    before.active === after.active &&
    before.board === after.board &&
    before.pending === after.pending &&
    before.level === after.level &&
    before.ending === after.ending
  );
}

/** Ends a field on its open frame. The first ending stands. */
export function endField(field: Field, reason: EndReason): Field {
  if (field.ending) return field;
  return update(field, { active: null, pending: [], ending: { reason, frame: field.frame } });
}
