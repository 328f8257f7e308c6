import { msg, str } from '@lit/localize';
import * as v from 'valibot';
import { conflictIn, settingsFrom, type RoundSettings } from '../../rules/round/settings.ts';
import { customFaultIn } from '../../signalling/protocol/custom-faults.ts';
import { SETTINGS_SCHEMA } from '../../signalling/protocol/schemas.ts';
import { conflictWords, customFaultWords } from '../ui/rule-faults.ts';
import { readRules } from './rules-query.ts';

/** The rules that a link to the menu asks for, or why it cannot have them. Null if it asks for none. */
export function checkedRulesIn(search: string): RoundSettings | { readonly fault: string } | null {
  const asked = readRules(new URLSearchParams(search));
  if (Object.keys(asked).length === 0) return null;
  const parsed = v.safeParse(v.partial(SETTINGS_SCHEMA), asked);
  if (!parsed.success) {
    const [issue] = parsed.issues;
    const custom = customFaultIn(issue);
    return {
      fault: custom
        ? customFaultWords(custom)
        : msg(str`The game has no such ${v.getDotPath(issue)}.`, {
            desc: 'The name of a part of a link, such as ruleset',
          }),
    };
  }
  const settings = settingsFrom(parsed.output.mode ?? 'solo', parsed.output);
  const conflict = conflictIn(settings);
  return conflict ? { fault: conflictWords(conflict) } : settings;
}
