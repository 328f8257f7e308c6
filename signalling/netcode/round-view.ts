import type { Field, FieldView } from '../../rules/field/field.ts';
import type { Ball } from '../../rules/pong/ball.ts';
import type { RoundSettings, RoundRules } from '../../rules/round/settings.ts';
import type { RoundEvent } from './event-log.ts';
import type { SeatHeader } from '../protocol/events.ts';
import { isInPlay } from './time-window.ts';

/**
 * A link's silence, as it shows on a seat. The own field is first `warned`, and plays on. Then it
 * is `held`. A rival's field is `waiting` for its page.
 */
export type Stall = 'warned' | 'held' | 'waiting';

export interface SeatView extends SeatHeader {
  /** Stays the same object for as long as nothing visible changes. */
  readonly field: FieldView;
  readonly stall?: Stall | undefined;
}

export interface PongView {
  /** The ball's centre in arena cells, for this very moment. */
  readonly ball: { readonly x: number; readonly y: number };
  readonly phase: Ball['phase'];
  /** The paddles' centres in arena cells. */
  readonly paddles: readonly [number, number];
  /** Scored by each seat, as the authority has confirmed. */
  readonly goals: readonly [number, number];
}

export type ClockView =
  | { readonly state: 'countdown'; readonly secondsLeft: number }
  | { readonly state: 'running' | 'paused' | 'over' };

/** A round as it is to be drawn now. */
export interface RoundView {
  /** Counts the room's rounds from 1. Effects start afresh when it changes. */
  readonly number: number;
  /** For naming the round. What is played is in `rules`. */
  readonly settings: RoundSettings;
  readonly rules: RoundRules;
  readonly seats: readonly SeatView[];
  /** Null for someone who only watches. */
  readonly ownSeat: number | null;
  /** The own seat's field, with what only its player knows. */
  readonly own: Field | null;
  /** Where people share a screen, all of their seats. The own one is then any that is still in play. */
  readonly sharedSeats?: readonly number[];
  readonly clock: ClockView;
  /** Frames played. */
  readonly frame: number;
  readonly pong: PongView | null;
  /** What has happened lately. Read it with an `EventCursor`. */
  readonly events: readonly RoundEvent[];
  /** How often a snapshot has changed the visible board or piece. */
  readonly corrections: number;
}

/** The figures that go by time are redrawn on every so many frames, not on each. */
export const FRAMES_PER_FIGURE = 15;

/** Whether drawing `next` would change anything on a screen that shows `shown`. */
export function differs(next: RoundView, shown: RoundView | null): boolean {
  const secondOf = ({ clock }: RoundView): unknown =>
    clock.state === 'countdown' ? clock.secondsLeft : clock.state;
  const figureOf = ({ frame }: RoundView): number => Math.floor(frame / FRAMES_PER_FIGURE);
  return (
    !shown ||
    next.events !== shown.events ||
    secondOf(next) !== secondOf(shown) ||
    figureOf(next) !== figureOf(shown) ||
    (next.pong !== null && next.clock.state === 'running') ||
    next.seats.some(
      ({ field, stall }, seat) =>
        field !== shown.seats[seat]?.field || stall !== shown.seats[seat].stall,
    )
  );
}

export function isPlayedHere({ ownSeat, sharedSeats }: RoundView, seat: number): boolean {
  return sharedSeats?.includes(seat) ?? seat === ownSeat;
}

export function ownStallOf({ seats, ownSeat }: RoundView): Stall | undefined {
  return ownSeat === null ? undefined : seats[ownSeat]?.stall;
}

/** Whether the own field takes actions, as it does for a while with no link at all. */
export function canPlay(view: RoundView): boolean {
  const { clock, own } = view;
  return clock.state === 'running' && own !== null && isInPlay(own) && ownStallOf(view) !== 'held';
}
