import { knockoutsBy, type Referee } from './end-rules.ts';
import { rank } from './outcome.ts';
import {
  contestOf,
  totalOf,
  type Contender,
  type Contest,
  type Merit,
  type Side,
} from './sides.ts';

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
export function talliesOf(referee: Referee, seats: readonly Contender[]): Tally[] {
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
