// Who plays against whom, and what has become of them. A player with no team is a side of one.

import type { FieldView } from '../field/field.ts';
import type { Setup } from '../field/setup.ts';

/** All that an end rule reads of a seat. A page's `SeatView` is one. */
export interface Contender {
  readonly setup: Setup;
  readonly field: FieldView;
}

export type Side = readonly Contender[];

/** Whether a seat's field has lived through a frame, or has gone as far as anyone can. */
export type HasPassed = (seat: number, frame: number) => boolean;

/** A round as an end rule sees it. */
export interface Contest {
  readonly seats: readonly Contender[];
  readonly sides: readonly Side[];
  readonly hasPassed: HasPassed;
}

/** Without `hasPassed`, the fields are taken to be as far as they will ever get. */
export function contestOf(seats: readonly Contender[], hasPassed: HasPassed = () => true): Contest {
  const sides = new Map<number | Contender, Contender[]>();
  for (const seat of seats) {
    const key = seat.setup.team ?? seat;
    sides.set(key, [...(sides.get(key) ?? []), seat]);
  }
  return { seats, sides: [...sides.values()], hasPassed };
}

export function rivalsOf({ seats }: Contest, side: Side): Contender[] {
  return seats.filter((seat) => !side.includes(seat));
}

export function isPlaying({ field }: Contender): boolean {
  return !field.ending;
}

export function hasFinished({ field }: Contender): boolean {
  return field.ending?.reason === 'goal';
}

export function hasDeparted({ field: { ending } }: Contender): boolean {
  return ending?.reason === 'left' || ending?.reason === 'timeout';
}

export function hasQuit(seat: Contender): boolean {
  return hasDeparted(seat) || seat.field.ending?.reason === 'resigned';
}

/** The frame on which the last of these seats ended. Infinity while any of them plays. */
export function lastFrameOf(seats: readonly Contender[]): number {
  return Math.max(...seats.map(({ field }) => field.ending?.frame ?? Infinity));
}

/**
 * Fields run on timelines of their own. One that lags may yet turn out to have ended first, so it
 * has outlived a frame only once it has been played through it.
 */
export function hasOutlived(
  { seats, hasPassed }: Contest,
  seat: Contender,
  frame: number,
): boolean {
  const { ending } = seat.field;
  return ending ? ending.frame > frame : hasPassed(seats.indexOf(seat), frame);
}

/** A team has the sum of its members' figures, scaled up to the size of the largest team. */
export function totalOf(
  { sides }: Contest,
  side: Side,
  figureOf: (seat: Contender) => number,
): number {
  const largest = Math.max(...sides.map(({ length }) => length));
  return (side.reduce((sum, seat) => sum + figureOf(seat), 0) * largest) / side.length;
}

/** Figures that are compared in order, more being better: each breaks a tie in those before it. */
export type Merit = readonly number[];

function isBetter(merit: Merit, other: Merit): boolean {
  const at = merit.findIndex((figure, index) => figure !== other[index]);
  return (merit[at] ?? 0) > (other[at] ?? 0);
}

/** From 1. Equals share theirs. */
export function placesBy(merits: readonly Merit[]): number[] {
  return merits.map((own) => 1 + merits.filter((other) => isBetter(other, own)).length);
}
