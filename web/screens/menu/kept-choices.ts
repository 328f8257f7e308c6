import { MAX_BOT_LEVEL } from '../../../rules/bot/skill.ts';
import { GOAL_NAMES } from '../../../rules/round/goal.ts';
import { END_RULES, type ModeName } from '../../../rules/round/mode.ts';
import { RULESET_NAMES } from '../../../rules/field/ruleset.ts';
import {
  conflictIn,
  MAX_START_LEVEL,
  settingsFrom,
  type RoundSettings,
} from '../../../rules/round/settings.ts';
import { asStored, readStored, writeStored } from '../../app/effects/storage.ts';

const CHOICES_KEY = 'red-tetris:menu';
const DEFAULT_BOT = 2;

/** What a mode's card is set to. */
export interface Choices extends RoundSettings {
  readonly bot: number;
}

export function keptChoices(mode: ModeName): Choices {
  const kept = asStored(readStored(CHOICES_KEY)[mode]);
  const upTo = (value: unknown, most: number): number | undefined =>
    typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= most
      ? value
      : undefined;
  const settings = settingsFrom(mode, {
    rule: END_RULES.find((rule) => rule === kept.rule),
    ruleset: RULESET_NAMES.find((ruleset) => ruleset === kept.ruleset),
    goal: GOAL_NAMES.find((goal) => goal === kept.goal),
    level: upTo(kept.level, MAX_START_LEVEL),
  });
  const bot = upTo(kept.bot, MAX_BOT_LEVEL) ?? DEFAULT_BOT;
  return { ...(conflictIn(settings) ? settingsFrom(mode) : settings), bot };
}

export function keepChoices(choices: Choices): void {
  writeStored(CHOICES_KEY, { ...readStored(CHOICES_KEY), [choices.mode]: choices });
}
