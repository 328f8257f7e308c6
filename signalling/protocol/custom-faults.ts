// What is wrong with a choice of custom rules, for a script and a page alike.

import type * as v from 'valibot';
import { CUSTOM_LIMITS, CUSTOM_RULE_NAMES, type CustomRuleName } from '../../rules/round/custom.ts';

export interface CustomFault {
  /** Null if `custom` is no object, or has a member that is no rule. */
  readonly rule: CustomRuleName | null;
}

/** Null if the issue is about something other than the member `custom`. */
export function customFaultIn({ path }: v.BaseIssue<unknown>): CustomFault | null {
  if (path?.[0].key !== 'custom') return null;
  return { rule: CUSTOM_RULE_NAMES.find((name) => name === path[1]?.key) ?? null };
}

export function describeCustomFault({ rule }: CustomFault): string {
  if (!rule) return `The only custom rules are ${CUSTOM_RULE_NAMES.join(', ')}.`;
  if (rule === 'hold') return 'The custom rule "hold" must be true or false.';
  const { min, max } = CUSTOM_LIMITS[rule];
  return `The custom rule "${rule}" must be a whole number from ${min} to ${max}.`;
}
