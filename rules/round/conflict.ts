import type { RulesetName } from '../field/ruleset.ts';
import type { GoalName } from './goal.ts';
import type { EndRule, MatchKind, ModeName } from './mode.ts';

/** Why some choices don't go together. */
export type Conflict =
  /** The mode has no such thing. */
  | { readonly kind: 'rule'; readonly mode: ModeName; readonly rule: EndRule }
  | { readonly kind: 'match'; readonly mode: ModeName; readonly match: MatchKind }
  | { readonly kind: 'teams'; readonly mode: ModeName }
  /** The board does not fit Pon-Trix. */
  | { readonly kind: 'arenaRuleset'; readonly ruleset: RulesetName }
  | { readonly kind: 'arenaWidth' }
  | { readonly kind: 'soloGoal'; readonly goal: GoalName }
  | { readonly kind: 'goalRuleset'; readonly goal: GoalName; readonly ruleset: RulesetName }
  /** A start level where levels don't rise, an edge without a rival, teams against the boss. */
  | { readonly kind: 'level' | 'edge' | 'together' };
