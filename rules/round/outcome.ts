import type { StopReason } from '../field/events.ts';
import type { FinishReason } from './end-rules.ts';
import { placesBy, type Contest, type Merit, type Side } from './sides.ts';

export interface Outcome {
  /** By seat, from 1. Equals share theirs, and so do teammates. */
  readonly places: readonly number[];
  /** Seats, the one who did best first. None in a draw, or in a round played alone. */
  readonly winners: readonly number[];
  readonly reason: FinishReason;
  /** What stopped those who were still playing, if anything did. */
  readonly stopped: StopReason | null;
}

export function stopOf({ seats }: Contest): StopReason | null {
  const reasons = seats.map(({ field }) => field.ending?.reason);
  return (['early', 'time'] as const).find((stop) => reasons.includes(stop)) ?? null;
}

export function rank(
  contest: Contest,
  meritOf: (side: Side) => Merit,
  reason: FinishReason,
): Outcome {
  const { seats, sides } = contest;
  const sidePlaces = placesBy(sides.map(meritOf));
  const places = seats.map(
    (seat) => sidePlaces[sides.findIndex((side) => side.includes(seat))] ?? 1,
  );
  const isWon = sides.length > 1 && sidePlaces.filter((place) => place === 1).length === 1;
  const members = isWon ? seats.filter((_, seat) => places[seat] === 1) : [];
  const ownPlaces = placesBy(members.map((member) => meritOf([member])));
  const winners = members
    .map((member, index) => ({ seat: seats.indexOf(member), place: ownPlaces[index] ?? 1 }))
    .sort((a, b) => a.place - b.place)
    .map(({ seat }) => seat);
  return { places, winners, reason, stopped: stopOf(contest) };
}
