// How a round stands and how it ends, under any end rule. The server, a page and the check of a
// replay file all ask here.

import { stackHeightOf } from '../field/board.ts';
import type { Departure, StopReason } from '../field/events.ts';
import { knockoutsBy, RACE, REFEREES, type FinishReason, type Referee } from './end-rules.ts';
import { MODES, type EndRule } from './mode.ts';
import type { RoundSettings } from './settings.ts';
import {
  contestOf,
  hasFinished,
  placesBy,
  totalOf,
  type Contender,
  type Contest,
  type Merit,
  type Side,
} from './sides.ts';

export interface Outcome {
  /** By seat, from 1. Equals share theirs, and so do teammates. */
  readonly places: readonly number[];
  /** Seats, the one who did best first. None in a draw, or in a round played alone. */
  readonly winners: readonly number[];
  readonly reason: FinishReason;
  /** What stopped those who were still playing, if anything did. */
  readonly stopped: StopReason | null;
}

/**
 * Null while the round is open. `departures` say by seat who has gone from the room, which a field
 * that had ended before does not show.
 */
export function verdictOn(
  { mode, rule }: RoundSettings,
  contest: Contest,
  departures: readonly (Departure | null)[],
): Outcome | null {
  const referee = REFEREES[rule];
  const meritOf = (side: Side): Merit => referee.meritOf(contest, side);
  const isLeaver = (seat: Contender): boolean => Boolean(departures[contest.seats.indexOf(seat)]);
  const departure = MODES[mode].departureForfeits ? departures.find(Boolean) : null;
  if (departure) {
    // A duel goes to the one who stayed, whatever the boards say, unless the other had won it.
    const hadWon = certainSideOf(rule, contestOf(contest.seats))?.some(isLeaver);
    if (!hadWon) return rank(contest, (side) => [Number(!side.some(isLeaver))], departure);
  } else if (!referee.isDecided(contest)) return null;

  const wasEndedEarly = stopOf(contest) === 'early';
  const reason = referee.reasonFor(contest);
  return rank(contest, wasEndedEarly ? (side) => byStack(side, meritOf(side)) : meritOf, reason);
}

/** The side that has won a round which still goes on, if one has. */
export function certainSideOf(rule: EndRule, contest: Contest): Side | null {
  if (contest.sides.length === 1) return null;
  return contest.sides.find((side) => REFEREES[rule].hasWon(contest, side)) ?? null;
}

/** The frame on which a race ends because someone has finished it, or null if nobody has. */
export function closingFrameOf(seats: readonly Contender[]): number | null {
  const frames = seats.filter(hasFinished).map(({ field }) => field.ending?.frame ?? 0);
  return frames.length > 0 ? Math.min(...frames) + RACE.framesAfterFirst : null;
}

/** How one seat stands, during a round or after it. */
export interface Tally {
  /** Its own and its side's, under the round's end rule and with its edge. */
  readonly points: number;
  readonly sidePoints: number;
  readonly knockouts: number;
  readonly falls: number;
  /** Its side's, from 1. */
  readonly place: number;
  /** For comparing sides at a glance: more is better, and 0 means that it can no longer win. */
  readonly lead: number;
  /** Whether its side is ahead of every other. */
  readonly isAhead: boolean;
}

/** By seat. */
export function talliesOf(rule: EndRule, seats: readonly Contender[]): Tally[] {
  const referee = REFEREES[rule];
  const contest = contestOf(seats);
  const pointsOf = (seat: Contender): number => referee.pointsOf(contest, seat);
  const meritOf = (side: Side): Merit => meritWithPoints(referee, contest, side);
  const { places, winners } = rank(contest, meritOf, referee.reasonFor(contest));
  return seats.map((seat, index) => {
    const side = contest.sides.find((each) => each.includes(seat)) ?? [seat];
    const sidePoints = Math.floor(totalOf(contest, side, pointsOf));
    return {
      points: pointsOf(seat),
      sidePoints,
      knockouts: knockoutsBy(contest, seat),
      falls: seat.field.falls.length,
      place: places[index] ?? 1,
      lead: meritOf(side)[0] === 0 ? 0 : 1 + sidePoints,
      isAhead: winners.includes(index),
    };
  });
}

/** Under Last standing all who are alive are level, and their points say who looks stronger. */
function meritWithPoints(referee: Referee, contest: Contest, side: Side): Merit {
  const points = totalOf(contest, side, (seat) => referee.pointsOf(contest, seat));
  return [...referee.meritOf(contest, side), points];
}

/** After an early end: finishers first, then those who were stopped by the lower stack, then the rest. */
function byStack(side: Side, merit: Merit): Merit {
  if (side.some(hasFinished)) return [2, ...merit];
  const stopped = side.filter(({ field }) => field.ending?.reason === 'early');
  const heights = stopped.map(({ field }) => stackHeightOf(field.board));
  return stopped.length > 0 ? [1, -Math.min(...heights)] : [0, ...merit];
}

function stopOf({ seats }: Contest): StopReason | null {
  const reasons = seats.map(({ field }) => field.ending?.reason);
  return (['early', 'time'] as const).find((stop) => reasons.includes(stop)) ?? null;
}

function rank(contest: Contest, meritOf: (side: Side) => Merit, reason: FinishReason): Outcome {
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
