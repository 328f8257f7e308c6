import { GOALS } from '../../../rules/round/goal.ts';
import type { RoundSettings } from '../../../rules/round/settings.ts';
import { readStored, writeStored, type Stored } from './storage.ts';

export const BESTS_KEY = 'red-tetris:bests';

type Contest = Pick<RoundSettings, 'ruleset' | 'goal'>;

/** What storage refused, so that a best lasts at least as long as the page. */
let unsaved: Stored = {};

const allBests = (): Stored => ({ ...readStored(BESTS_KEY), ...unsaved });
const keyOf = ({ ruleset, goal }: Contest): string => `${ruleset}/${goal}`;

/** In points, or in frames for a goal that is ranked by time. */
export function personalBest(contest: Contest): number | null {
  const best = allBests()[keyOf(contest)];
  return typeof best === 'number' && best > 0 ? best : null;
}

/** Keeps a result if it beats the best, and says whether it did. A time must be a finished one. */
export function offerPersonalBest(contest: Contest, result: number): boolean {
  const best = personalBest(contest);
  const byTime = GOALS[contest.goal].rankedBy === 'time';
  if (result <= 0 || (best !== null && (byTime ? result >= best : result <= best))) return false;
  const bests = { ...allBests(), [keyOf(contest)]: result };
  unsaved = writeStored(BESTS_KEY, bests) ? {} : bests;
  return true;
}
