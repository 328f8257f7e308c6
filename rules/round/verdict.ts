// How a round ends, under any end rule. The server and the check of a replay file both ask here.

import { stackHeightOf } from '../field/board.ts';
import type { Departure } from '../field/events.ts';
import { RACE, type Referee } from './end-rules.ts';
import { rank, stopOf, type Outcome } from './outcome.ts';
import type { RoundRules } from './settings.ts';
import {
  contestOf,
  hasFinished,
  type Contender,
  type Contest,
  type Merit,
  type Side,
} from './sides.ts';

/**
 * Null while the round is open. `departures` say by seat who has gone from the room, which a field
 * that had ended before does not show.
 */
export function verdictOn(
  { mode, referee }: RoundRules,
  contest: Contest,
  departures: readonly (Departure | null)[],
): Outcome | null {
  const meritOf = (side: Side): Merit => referee.meritOf(contest, side);
  const isLeaver = (seat: Contender): boolean => Boolean(departures[contest.seats.indexOf(seat)]);
  const departure = mode.departureForfeits ? departures.find(Boolean) : null;
  if (departure) {
    // A duel goes to the one who stayed, whatever the boards say, unless the other had won it.
    const hadWon = certainSideOf(referee, contestOf(contest.seats))?.some(isLeaver);
    if (!hadWon) return rank(contest, (side) => [Number(!side.some(isLeaver))], departure);
  } else if (!referee.isDecided(contest)) return null;

  const wasEndedEarly = stopOf(contest) === 'early';
  const reason = referee.reasonFor(contest);
  return rank(contest, wasEndedEarly ? (side) => byStack(side, meritOf(side)) : meritOf, reason);
}

/** The side that has won a round which still goes on, if one has. */
export function certainSideOf(referee: Referee, contest: Contest): Side | null {
  if (contest.sides.length === 1) return null;
  return contest.sides.find((side) => referee.hasWon(contest, side)) ?? null;
}

/** The frame on which a race ends because someone has finished it, or null if nobody has. */
export function closingFrameOf(seats: readonly Contender[]): number | null {
  const frames = seats.filter(hasFinished).map(({ field }) => field.ending?.frame ?? 0);
  return frames.length > 0 ? Math.min(...frames) + RACE.framesAfterFirst : null;
}

/** After an early end: finishers first, then those who were stopped by the lower stack, then the rest. */
function byStack(side: Side, merit: Merit): Merit {
  if (side.some(hasFinished)) return [2, ...merit];
  const stopped = side.filter(({ field }) => field.ending?.reason === 'early');
  const heights = stopped.map(({ field }) => stackHeightOf(field.board));
  return stopped.length > 0 ? [1, -Math.min(...heights)] : [0, ...merit];
}
