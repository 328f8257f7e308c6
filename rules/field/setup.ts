import type { Goal } from '../round/goal.ts';
import type { Ruleset } from './ruleset.ts';

/** The level rises by one for every so many lines cleared, or frames played. */
export interface LevelRise {
  readonly by: 'lines' | 'frames';
  readonly every: number;
}

export interface AttackRule {
  /** The share of a seat's rows that is sent on, after cancelling, in percent. */
  readonly strength: number;
  /** What each cleared line adds to those rows, in percent of a row. */
  readonly perLine: number;
  /** The frame from which attacks count double. */
  readonly doubleFrom: number | null;
}

/** Where a top-out is only a fall. All are in frames. */
export interface FallRule {
  /** From a fall until the player is back. */
  readonly away: number;
  /** From their return until they can be attacked again. */
  readonly shield: number;
  /** How long before a fall rows must have entered to count toward the knockout. */
  readonly credit: number;
}

/** Keeps doing nothing from being a way to last. Both are in frames. */
export interface IdleRule {
  /** Without a lock, after which garbage that is due enters under the falling piece. */
  readonly rowsEnterAfter: number;
  /** Without an action, after which the field ends. */
  readonly timeoutAfter: number;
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
  /** Null where clears send nothing. */
  readonly attacks: AttackRule | null;
  /** The share of the rows sent to this seat that it receives, in percent. */
  readonly handicap: number;
  /** What this seat's points are worth against its rivals', in percent. */
  readonly worth: number;
  readonly falls: FallRule | null;
  /** The frame on which the round's time is up. */
  readonly timeLimit: number | null;
  readonly idle: IdleRule | null;
  /** Whether a page shows where the falling piece could go. */
  readonly suggests: boolean;
  /** Only to be shown: what it changes is in the rest. */
  readonly edge: number;
  readonly team: number | null;
}
