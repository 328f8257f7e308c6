import { GOAL_NAMES, GOALS } from './goal.ts';
import type { RoundSettings } from './settings.ts';

export const TEN_LEADERBOARD = 'ten';

/** Endless leaderboards go by their ruleset's name. Every other goal has one ruleset, and goes by its own. */
export function leaderboardOf({ goal, ruleset }: Pick<RoundSettings, 'goal' | 'ruleset'>): string {
  return goal === 'endless' ? ruleset : goal;
}

export const SOLO_LEADERBOARDS = GOAL_NAMES.flatMap((goal) =>
  GOALS[goal].rulesets.map((ruleset) => ({
    name: leaderboardOf({ goal, ruleset }),
    goal,
    ruleset,
  })),
);

export const LEADERBOARD_NAMES = [...SOLO_LEADERBOARDS.map(({ name }) => name), TEN_LEADERBOARD];
