// Which rounds count in the records, and by how much.

import { FRAMES_PER_SECOND } from '../frame.ts';
import type { RoundRecord, SeatRecord } from './record.ts';

export const MAX_PIECES_PER_SECOND = 10;

/** Why a solo round is on no leaderboard. */
export const UNRANKED_REASONS = [
  'custom',
  'scripted',
  'too_fast',
  'paused',
  'late',
  'unfinished',
  'no_score',
] as const;
export type UnrankedReason = (typeof UNRANKED_REASONS)[number];

type Circumstances = Pick<RoundRecord, 'settings' | 'mode' | 'wasPaused' | 'endedLate'>;
type Run = Pick<SeatRecord, 'driver' | 'field'>;

/** Leaderboards are for people, at a person's pace. */
function whyNotHuman({ driver, field }: Run): UnrankedReason | null {
  if (driver !== 'page') return 'scripted';
  const seconds = (field.ending?.frame ?? field.frame) / FRAMES_PER_SECOND;
  return field.pieces > seconds * MAX_PIECES_PER_SECOND ? 'too_fast' : null;
}

/** Null if a seat's run is ranked, and for a round against rivals, which has no leaderboard. */
export function whyUnranked(
  { settings, mode, wasPaused, endedLate }: Circumstances,
  seat: Run,
): UnrankedReason | null {
  if (!mode.solitary) return null;
  if (settings.custom) return 'custom';
  const { setup, score, ending } = seat.field;
  const { rankedBy, frames } = setup.goal;
  if (rankedBy === 'time' && ending?.reason !== 'goal') return 'unfinished';
  if (rankedBy === 'score' && score === 0) return 'no_score';
  const isAgainstTheClock = rankedBy === 'time' || frames !== undefined;
  if (isAgainstTheClock && wasPaused) return 'paused';
  return isAgainstTheClock && endedLate ? 'late' : whyNotHuman(seat);
}

/** What a solo round is ranked by, more being better, or null if it is not ranked. */
export function meritOf(record: RoundRecord): number | null {
  const { mode, seats } = record;
  const [seat] = seats;
  if (!seat || !mode.solitary || whyUnranked(record, seat)) return null;
  const { setup, score, ending, frame } = seat.field;
  return setup.goal.rankedBy === 'score' ? score : -(ending?.frame ?? frame);
}

/** Whether a round counts among its players' wins and losses. */
export function isRankedDuel({ settings, mode, seats, winner }: RoundRecord): boolean {
  const isPlain = seats.every((seat) => !whyNotHuman(seat) && seat.field.setup.edge === 0);
  return mode.ranksWins && !settings.custom && winner !== null && isPlain;
}
