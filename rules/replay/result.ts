import type { Field } from '../field/field.ts';
import { forfeitBy, hasDeparted, REFEREES, type Outcome } from '../round/end-rules.ts';
import { MODES } from '../round/mode.ts';
import type { RoundReplay } from './format.ts';

/** Whether the winner, places and reason in a replay are those that its final fields lead to. */
export function hasTrueResult(replay: RoundReplay, fields: readonly Field[]): boolean {
  return possibleOutcomes(replay, fields).some(
    ({ places, winners: [winner = null], reason }) =>
      winner === replay.winner &&
      reason === replay.reason &&
      replay.seats.every(({ place }, seat) => place === places[seat]),
  );
}

function possibleOutcomes({ settings }: RoundReplay, fields: readonly Field[]): Outcome[] {
  const referee = REFEREES[settings.rule];
  // A pause can decide a round before its survivor has passed the last frame, and leaves no trace.
  const playedOut = referee.isDecided(fields, () => true) ? [referee.outcomeOf(fields)] : [];
  if (!MODES[settings.mode].departureForfeits) return playedOut;

  const leaver = fields.findIndex(hasDeparted);
  if (leaver >= 0) {
    return [forfeitBy(leaver, fields[leaver]?.ending?.reason === 'left' ? 'left' : 'timeout')];
  }
  // Nor does a player who was out, and left while the round was still open.
  const out = fields.findIndex(({ ending }) => ending);
  const wasOpen = !referee.isDecided(fields, (seat, frame) => (fields[seat]?.frame ?? 0) > frame);
  if (out < 0 || !wasOpen) return playedOut;
  return [...playedOut, forfeitBy(out, 'left'), forfeitBy(out, 'timeout')];
}
