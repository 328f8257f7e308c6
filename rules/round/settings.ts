import { GOALS, type Goal, type GoalName } from './goal.ts';
import { MODES, type EndRule, type ModeName } from './mode.ts';
import { hostsPong } from '../pong/arena.ts';
import { RULESETS, type Ruleset, type RulesetName } from '../field/ruleset.ts';

export const MAX_START_LEVEL = 15;

/** What a room plays. */
export interface RoundSettings {
  readonly mode: ModeName;
  readonly rule: EndRule;
  readonly ruleset: RulesetName;
  readonly goal: GoalName;
  /** The starting level. */
  readonly level: number;
}

/** The settings as the engine reads them. */
export interface Setup {
  readonly ruleset: Ruleset;
  readonly goal: Goal;
  readonly startLevel: number;
  readonly levelRisesWith: 'lines' | 'time' | null;
  readonly paddle: boolean;
}

/** Fills in what was not chosen. The result may still hold a conflict. */
export function settingsFrom(mode: ModeName, choices: Partial<RoundSettings> = {}): RoundSettings {
  const goal = choices.goal ?? 'endless';
  return {
    mode,
    rule: choices.rule ?? MODES[mode].rules[0],
    ruleset: choices.ruleset ?? GOALS[goal].rulesets[0] ?? 'classic',
    goal,
    level: choices.level ?? 1,
  };
}

/** Why these settings don't go together, as a sentence, or null if they do. */
export function conflictIn(settings: RoundSettings): string | null {
  const { rule, ruleset, goal, level } = settings;
  const mode = MODES[settings.mode];
  if (!mode.rules.includes(rule)) return `The ${settings.mode} mode has no ${rule} rule.`;
  if (mode.pong && !hostsPong(RULESETS[ruleset])) {
    return `The ${ruleset} board does not fit the Pon-Trix arena.`;
  }
  if (!mode.solitary && goal !== 'endless') return `The ${goal} goal is for solo play.`;
  if (!GOALS[goal].rulesets.includes(ruleset)) {
    return `The ${goal} goal is not played under ${ruleset} rules.`;
  }
  if (level > 1 && !offersStartLevel(settings)) {
    return 'Only endless and marathon, alone under modern or retro rules, start above level 1.';
  }
  return null;
}

export function offersStartLevel(settings: RoundSettings): boolean {
  return setupFor(settings).levelRisesWith === 'lines';
}

export function setupFor(settings: RoundSettings): Setup {
  const mode = MODES[settings.mode];
  const ruleset = RULESETS[settings.ruleset];
  const goal = GOALS[settings.goal];
  const pace = mode.solitary ? 'lines' : 'time';
  return {
    ruleset,
    goal,
    startLevel: settings.level,
    levelRisesWith: ruleset.levels && goal.levels ? pace : null,
    paddle: mode.pong,
  };
}
