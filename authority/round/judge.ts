import type { Departure } from '../../rules/field/events.ts';
import { ownEndingOf } from '../../rules/field/field.ts';
import type { RoundRules } from '../../rules/round/settings.ts';
import {
  contestOf,
  hasFinished,
  lastFrameOf,
  type Contender,
  type HasPassed,
} from '../../rules/round/sides.ts';
import { certainSideOf, verdictOn } from '../../rules/round/verdict.ts';
import type { Outcome } from '../../rules/round/outcome.ts';
import { talliesOf } from '../../rules/round/tally.ts';
import type { Player } from './player.ts';

export function contenderOf({ field }: Player): Contender {
  return { setup: field.setup, field };
}

/** Holds a live round against its end rule, and keeps what that has found. */
export class Judge {
  outcome: Outcome | null = null;
  certainWinners: readonly Player[] = [];
  /** By seat. */
  readonly departures: (Departure | null)[];

  constructor(
    private readonly rules: RoundRules,
    private readonly players: readonly Player[],
  ) {
    this.departures = players.map(() => null);
  }

  get isLeftToBots(): boolean {
    const isPerson = ({ driver }: Player): boolean => driver !== 'bot';
    const people = this.players.filter(isPerson);
    if (people.length === 0 || !people.every(({ field }) => ownEndingOf(field))) return false;
    const { referee } = this.rules;
    const seats = this.players.map(contenderOf);
    if (referee.isDecided(contestOf(seats))) return false;
    // Under Best score someone who is out may be ahead, and the bots have yet to catch them.
    const tallies = talliesOf(referee, seats);
    const leaders = seats.filter((_, seat) => tallies[seat]?.isAhead);
    return leaders.length === 0 || leaders.some((seat) => !seat.field.ending || hasFinished(seat));
  }

  /** Call it after every change to the fields. */
  review(hasPassed: HasPassed): void {
    if (!this.players.some(({ field }) => field.ending)) return;
    const contest = contestOf(this.players.map(contenderOf), hasPassed);
    this.outcome = verdictOn(this.rules, contest, this.departures);
    const side = this.outcome ? null : certainSideOf(this.rules.referee, contest);
    this.certainWinners = this.players.filter((_, seat) =>
      side?.some((member) => member === contest.seats[seat]),
    );
  }

  /** Call it before the leaver's field is ended. */
  noteDeparture(leaver: Player, reason: Departure): void {
    this.departures[leaver.seat] ??= reason;
    if (!this.certainWinners.includes(leaver)) return;
    // They have been told that they have won. If their field lags, it must still show in the
    // replay that they outlived their rivals.
    const rivals = this.players.filter((player) => !this.certainWinners.includes(player));
    if (!leaver.field.ending) leaver.advanceTo(lastFrameOf(rivals.map(contenderOf)) + 1);
  }
}
