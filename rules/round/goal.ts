import { FRAMES_PER_SECOND } from '../frame.ts';
import { RULESET_NAMES, type RulesetName } from '../field/ruleset.ts';

export const GOAL_NAMES = ['endless', 'marathon', 'sprint', 'ultra', 'dig'] as const;
export type GoalName = (typeof GOAL_NAMES)[number];

/** What a solo round is played for. It is reached at whichever of its limits it has. */
export interface Goal {
  readonly rulesets: readonly RulesetName[];
  readonly rankedBy: 'score' | 'time';
  /** Whether the level may rise, and start above 1. */
  readonly levels: boolean;
  readonly lines?: number;
  readonly frames?: number;
  /** Garbage rows to dig through, and how many are on the board at a time. */
  readonly dig?: { readonly rows: number; readonly shown: number };
}

export const GOALS: Readonly<Record<GoalName, Goal>> = {
  endless: { rulesets: RULESET_NAMES, rankedBy: 'score', levels: true },
  marathon: { rulesets: ['modern'], rankedBy: 'score', levels: true, lines: 150 },
  sprint: { rulesets: ['modern'], rankedBy: 'time', levels: false, lines: 40 },
  ultra: {
    rulesets: ['modern'],
    rankedBy: 'score',
    levels: false,
    frames: 120 * FRAMES_PER_SECOND,
  },
  dig: { rulesets: ['modern'], rankedBy: 'time', levels: false, dig: { rows: 18, shown: 9 } },
};
