import type { Piece } from './piece.ts';
import type { Spin } from './ruleset.ts';

export const END_REASONS = ['topout', 'resigned', 'left', 'timeout', 'goal'] as const;
export type EndReason = (typeof END_REASONS)[number];

export interface Lock {
  readonly piece: Piece;
  /** Rows that a hard drop took it, or null if it locked by itself. */
  readonly dropped: number | null;
}

/** A lock that cleared lines or was a spin. */
export interface Clear {
  /** The y of each cleared row, before the clear. */
  readonly rows: readonly number[];
  readonly spin: Spin;
  readonly combo: number;
  readonly backToBack: boolean;
  readonly perfect: boolean;
}

/**
 * An event that a page may meet more than once: predicted, replayed, and told by the authority.
 * `serial` rises with each event of its kind, and is the same at every meeting.
 */
export type NumberedEvent = { readonly serial: number } & (
  | ({ readonly kind: 'lock' } & Lock)
  | ({ readonly kind: 'clear' } & Clear)
  /** Penalty rows are on their way. */
  | { readonly kind: 'warning' }
  /** Penalty rows have entered the board. */
  | { readonly kind: 'penalty' }
  | { readonly kind: 'level' }
  /** The stack has reached the top quarter. */
  | { readonly kind: 'danger' }
  /** A top-out, or any other ending. */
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
