import { customise, tidyCustom, type CustomRules } from './custom.ts';
import { IDLING, withEdge } from './edge.ts';
import { REFEREES, type Referee } from './end-rules.ts';
import { GOALS, type GoalName, type Goal } from './goal.ts';
import { HANDICAP, MODES, type EndRule, type ModeName, type Mode } from './mode.ts';
import { hostsPong } from '../pong/arena.ts';
import { RULESETS, type RulesetName, type Ruleset } from '../field/ruleset.ts';
import type { Setup } from '../field/setup.ts';
import type { Conflict } from './conflict.ts';

export const MAX_START_LEVEL = 15;

/** What a room plays. */
export interface RoundSettings {
  readonly mode: ModeName;
  readonly rule: EndRule;
  readonly ruleset: RulesetName;
  readonly goal: GoalName;
  /** The starting level. */
  readonly level: number;
  readonly custom: CustomRules | null;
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
    custom: tidyCustom(choices.custom ?? null),
  };
}

/** What the names in the settings stand for. All that plays, judges or draws a round reads this. */
export interface RoundRules {
  readonly mode: Mode;
  readonly referee: Referee;
  /** With the custom rules in it. */
  readonly ruleset: Ruleset;
  readonly goal: Goal;
}

/** Call it where settings come in: from a request, a message or a file. */
export function resolveRules(settings: RoundSettings): RoundRules {
  return {
    mode: MODES[settings.mode],
    referee: REFEREES[settings.rule],
    ruleset: customise(RULESETS[settings.ruleset], settings.custom),
    goal: GOALS[settings.goal],
  };
}

/** Why these settings don't go together, or null if they do. */
export function conflictIn(settings: RoundSettings): Conflict | null {
  const { rule, ruleset, goal, level } = settings;
  const rules = resolveRules(settings);
  const { mode } = rules;
  if (!mode.rules.includes(rule)) return { kind: 'rule', mode: settings.mode, rule };
  if (mode.pong && !hostsPong(RULESETS[ruleset])) return { kind: 'arenaRuleset', ruleset };
  if (mode.pong && !hostsPong(rules.ruleset)) return { kind: 'arenaWidth' };
  if (!mode.solitary && goal !== 'endless') return { kind: 'soloGoal', goal };
  if (!rules.goal.rulesets.includes(ruleset)) return { kind: 'goalRuleset', goal, ruleset };
  return level > 1 && !offersStartLevel(settings) ? { kind: 'level' } : null;
}

export function offersStartLevel(settings: RoundSettings): boolean {
  return setupFor(settings).levelRise?.by === 'lines';
}

/** What may differ from seat to seat. */
export interface SeatChoices {
  /** In percent. */
  readonly handicap: number;
  readonly edge: number;
  readonly team: number | null;
  /** Where the room sets the edges, idling must not pay for someone whose edge is 0 either. */
  readonly autoEdge: boolean;
}

/** One seat's rules, as the engine reads them. */
export function setupFor(settings: RoundSettings, seat: Partial<SeatChoices> = {}): Setup {
  const { mode, referee, ruleset, goal } = resolveRules(settings);
  const plain: Setup = {
    ruleset: mode.solitary ? { ...ruleset, ramps: null } : ruleset,
    goal,
    startLevel: settings.level,
    levelRise: ruleset.levels && goal.levels ? mode.levelRise : null,
    paddle: mode.pong,
    attacks: { strength: settings.custom?.attack ?? 100, perLine: 0, doubleFrom: null },
    handicap: seat.handicap ?? HANDICAP.none,
    worth: 100,
    falls: null,
    timeLimit: null,
    idle: seat.autoEdge ? IDLING : null,
    suggests: false,
    edge: 0,
    team: seat.team ?? null,
  };
  return withEdge(referee.adapt(plain), seat.edge ?? 0);
}
