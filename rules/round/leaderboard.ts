import { FRAMES_PER_SECOND } from '../frame.ts';
import { GOAL_NAMES, GOALS } from './goal.ts';
import { MODES } from './mode.ts';
import type { RoundRecord, SeatRecord } from './record.ts';
import type { RoundSettings } from './settings.ts';

export const TEN_BOARD = 'ten';
const MAX_PIECES_PER_SECOND = 10;

/** Endless boards go by their ruleset's name. Every other goal has one ruleset, and goes by its own. */
export function boardOf({ goal, ruleset }: Pick<RoundSettings, 'goal' | 'ruleset'>): string {
  return goal === 'endless' ? ruleset : goal;
}

export const SOLO_BOARDS = GOAL_NAMES.flatMap((goal) =>
  GOALS[goal].rulesets.map((ruleset) => ({ name: boardOf({ goal, ruleset }), goal, ruleset })),
);

function isRankable({ driver, field }: SeatRecord): boolean {
  const seconds = (field.ending?.frame ?? field.frame) / FRAMES_PER_SECOND;
  return driver === 'page' && field.pieces <= seconds * MAX_PIECES_PER_SECOND;
}

/** What a solo round is ranked by, more being better, or null if it is not ranked. */
export function meritOf({ settings, seats: [seat], wasPaused }: RoundRecord): number | null {
  if (!seat || !MODES[settings.mode].solitary || !isRankable(seat)) return null;
  const { rankedBy, frames } = GOALS[settings.goal];
  const isAgainstTheClock = rankedBy === 'time' || frames !== undefined;
  const { score, ending } = seat.field;
  if (isAgainstTheClock && wasPaused) return null;
  if (rankedBy === 'score') return score > 0 ? score : null;
  return ending?.reason === 'goal' ? -ending.frame : null;
}

/** Whether a round counts among its players' wins and losses. */
export function isRankedDuel({ settings, seats, winner }: RoundRecord): boolean {
  return MODES[settings.mode].maxSeats === 2 && winner !== null && seats.every(isRankable);
}
