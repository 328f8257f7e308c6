import * as v from 'valibot';
import { RULESET_NAMES } from '../../rules/field/ruleset.ts';
import { EDGE } from '../../rules/round/edge.ts';
import { GOAL_NAMES } from '../../rules/round/goal.ts';
import { MATCH_LIMITS } from '../../rules/round/match/match.ts';
import { END_RULES, MODE_NAMES } from '../../rules/round/mode.ts';
import { MAX_START_LEVEL } from '../../rules/round/settings.ts';
import { TEAM_COUNT } from '../../rules/round/teams.ts';
import { CUSTOM_SCHEMA } from './custom-schema.ts';
import { excerptOf } from './limits.ts';
import { wholeNumber, within } from './number-schemas.ts';

/** The length is checked first, so that an endless list is refused before any item is looked at. */
export function listOfAtMost<Item>(
  most: number,
  item: v.GenericSchema<unknown, Item>,
): v.GenericSchema<unknown, Item[]> {
  const isShortEnough = (list: unknown): boolean => !Array.isArray(list) || list.length <= most;
  return v.pipe(
    v.custom<unknown[]>(isShortEnough, `There are more than ${most} entries`),
    v.array(item),
  );
}

export const EDGE_SCHEMA = within(EDGE);
export const TEAM_SCHEMA = wholeNumber(0, TEAM_COUNT.max - 1);

const option = v.optional(v.boolean());

export const SETTINGS_SCHEMA = v.object({
  mode: v.picklist(MODE_NAMES),
  rule: v.picklist(END_RULES),
  ruleset: v.picklist(RULESET_NAMES),
  goal: v.picklist(GOAL_NAMES),
  level: wholeNumber(1, MAX_START_LEVEL),
  custom: v.nullish(CUSTOM_SCHEMA, null),
});

export const MATCH_CHOICE_SCHEMA = v.variant('kind', [
  v.object({ kind: v.literal('firstTo'), wins: within(MATCH_LIMITS.firstToWins), byTwo: option }),
  v.object({ kind: v.literal('cup'), rounds: within(MATCH_LIMITS.cupRounds), mix: option }),
  v.object({
    kind: v.picklist(['bracket', 'winnerStays']),
    wins: within(MATCH_LIMITS.pairingWins),
    pontrix: option,
  }),
]);

/** Names the field and the fault, without echoing much of what a stranger sent. */
export function describeIssue(issue: v.BaseIssue<unknown>): string {
  const field = excerptOf(v.getDotPath(issue) ?? 'data');
  const fault =
    issue.input === undefined ? 'is missing' : `is wrong (${issue.message.slice(0, 160)})`;
  return `"${field}" ${fault}`;
}
