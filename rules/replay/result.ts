import type { Departure } from '../field/events.ts';
import type { Field } from '../field/field.ts';
import { resolveRules, type RoundRules } from '../round/settings.ts';
import { contestOf, hasDeparted, type Contender } from '../round/sides.ts';
import { closingFrameOf, verdictOn } from '../round/verdict.ts';
import type { Outcome } from '../round/outcome.ts';
import type { RoundReplay } from './format.ts';

/** Whether the winner, places and reason in a replay are those that its final fields lead to. */
export function hasTrueResult(replay: RoundReplay, fields: readonly Field[]): boolean {
  const seats = fields.map((field) => ({ setup: field.setup, field }));
  const rules = resolveRules(replay.settings);
  const outcomes =
    replay.rules === 1
      ? outcomesUnderFirstRules(rules, seats, fields)
      : [outcomeOf(replay, rules, seats)];
  return outcomes.some(
    (outcome) =>
      outcome !== null &&
      (outcome.winners[0] ?? null) === replay.winner &&
      outcome.reason === replay.reason &&
      replay.seats.every(({ place }, seat) => place === outcome.places[seat]),
  );
}

function outcomeOf(
  replay: RoundReplay,
  rules: RoundRules,
  seats: readonly Contender[],
): Outcome | null {
  const departures = replay.seats.map(({ departure }) => departure);
  const closesOn = closingFrameOf(seats) ?? Infinity;
  const isEndingTrue = ({ setup, field: { ending } }: Contender, seat: number): boolean => {
    const timeIsUpOn = Math.min(setup.timeLimit ?? Infinity, closesOn);
    if (!ending) return departures[seat] === null;
    if (ending.reason === 'time') return ending.frame === timeIsUpOn;
    if (ending.reason === 'early') return replay.seats[seat]?.driver === 'bot';
    return ending.reason !== 'left' || departures[seat] === 'left';
  };
  // A pause can decide a round before its survivor has passed the last frame, and leaves no trace.
  return seats.every(isEndingTrue) ? verdictOn(rules, contestOf(seats), departures) : null;
}

/** Version 1 knew no certain winner, and did not record that someone who was out left a duel. */
function outcomesUnderFirstRules(
  rules: RoundRules,
  played: readonly Contender[],
  fields: readonly Field[],
): (Outcome | null)[] {
  const seats = rules.referee.standsAfterTopOut ? played.map(asIfLeftAtOnce) : played;
  const ifLeft = (leaver: number, how: Departure): Outcome | null => {
    const departures = seats.map((_, seat) => (seat === leaver ? how : null));
    return verdictOn(rules, contestOf(seats), departures);
  };
  const playedOut = verdictOn(rules, contestOf(seats), []);
  if (!rules.mode.departureForfeits) return [playedOut];

  const leaver = seats.findIndex(hasDeparted);
  if (leaver >= 0) {
    return [ifLeft(leaver, seats[leaver]?.field.ending?.reason === 'left' ? 'left' : 'timeout')];
  }
  const out = seats.findIndex(({ field }) => field.ending);
  const lagging = contestOf(seats, (seat, frame) => (fields[seat]?.frame ?? 0) > frame);
  const wasOpen = !rules.referee.isDecided(lagging);
  return out >= 0 && wasOpen
    ? [playedOut, ifLeft(out, 'left'), ifLeft(out, 'timeout')]
    : [playedOut];
}

/** Under version 1, a leaver lost Best score however far ahead they were. */
function asIfLeftAtOnce(seat: Contender): Contender {
  const { field } = seat;
  if (!field.ending || !hasDeparted(seat)) return seat;
  return { ...seat, field: { ...field, ending: { ...field.ending, frame: 0 } } };
}
