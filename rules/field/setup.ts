import type { Goal } from '../round/goal.ts';
import type { Ruleset } from './ruleset.ts';

/** The level rises by one for every so many lines cleared, or frames played. */
export interface LevelRise {
  readonly by: 'lines' | 'frames';
  readonly every: number;
}

/**
 * All the rules of one seat, resolved. It is plain data, so it can travel to a page or a bot's
 * process, and the seats of one round may each have their own.
 */
export interface Setup {
  readonly ruleset: Ruleset;
  readonly goal: Goal;
  readonly startLevel: number;
  readonly levelRise: LevelRise | null;
  readonly paddle: boolean;
  /** The share of the rows sent to this seat that it receives, in percent. */
  readonly handicap: number;
}
