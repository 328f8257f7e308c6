import type { Piece, PieceType } from './piece.ts';
import type { Spin } from './ruleset.ts';

export const DEPARTURES = ['left', 'timeout'] as const;
export type Departure = (typeof DEPARTURES)[number];

/** How a player's own game can end. */
export const OWN_ENDINGS = ['topout', 'resigned', ...DEPARTURES, 'goal'] as const;
export type OwnEnding = (typeof OWN_ENDINGS)[number];

/** What stops someone who is still playing: the round's time is up, or it is ended early. */
export const STOP_REASONS = ['time', 'early'] as const;
export type StopReason = (typeof STOP_REASONS)[number];

export const END_REASONS = [...OWN_ENDINGS, ...STOP_REASONS] as const;
export type EndReason = (typeof END_REASONS)[number];

export function isStop(reason: EndReason): reason is StopReason {
  return STOP_REASONS.some((stop) => stop === reason);
}

/** Whether a field's own moves brought this ending, and no command or clock. */
export function isPlayedOut(reason: EndReason): boolean {
  return reason === 'topout' || reason === 'goal';
}

export interface Lock {
  readonly piece: Piece;
  /** Rows that a hard drop took it, or null if it locked by itself. */
  readonly dropped: number | null;
}

/** A lock that cleared lines or was a spin. */
export interface Clear {
  /** The y of each cleared row, before the clear. */
  readonly rows: readonly number[];
  readonly type: PieceType;
  readonly spin: Spin;
  readonly combo: number;
  /** The count of the back-to-back chain that it continues, or 0. */
  readonly chain: number;
  /** The count of the chain that it breaks, if that makes a surge, or 0. */
  readonly surge: number;
  readonly perfect: boolean;
}

/**
 * An event that a page may get more than once: predicted, replayed, and sent by the authority.
 * `serial` rises with each event of its kind, and is the same in every copy.
 */
export type NumberedEvent = { readonly serial: number } & (
  | ({ readonly kind: 'lock' } & Lock)
  | ({ readonly kind: 'clear' } & Clear)
  /** Penalty rows are on their way. `rows` include the earlier parts of the same attack. */
  | { readonly kind: 'warning'; readonly rows: number; readonly sender: number }
  /** A clear's attacks have gone against pending rows. */
  | { readonly kind: 'cancel'; readonly rows: number }
  /** Penalty rows have entered the board. */
  | { readonly kind: 'penalty'; readonly rows: number }
  | { readonly kind: 'level' }
  /** The stack has reached the top quarter. */
  | { readonly kind: 'danger' }
  /** A top-out that is only a fall, with the seat that is credited with it. */
  | { readonly kind: 'knockout'; readonly by: number | null }
  /** A fallen player is back. */
  | { readonly kind: 'return' }
  /** Any ending. */
  | { readonly kind: 'end'; readonly reason: EndReason }
);

/** Every change that can be seen comes with at least one of these. */
export type FieldEvent =
  | NumberedEvent
  | { readonly kind: 'move' | 'turn' | 'fall' | 'hold' }
  /** `rows` are what is left to send after cancelling. */
  | { readonly kind: 'attack'; readonly rows: number };

export function isNumbered(event: FieldEvent): event is NumberedEvent {
  return 'serial' in event;
}
