// A room's rules as the query of a link: `mode=solo&ruleset=league&width=4&hold=false`.

import { CUSTOM_RULE_NAMES, tidyCustom } from '../../rules/round/custom.ts';
import type { RoundSettings } from '../../rules/round/settings.ts';

const WORDS = ['mode', 'rule', 'ruleset', 'goal'] as const;

export function writeRules(rules: Partial<RoundSettings>): string[] {
  const chosen = [...WORDS, 'level' as const].flatMap((key) =>
    rules[key] ? `${key}=${rules[key]}` : [],
  );
  const custom = Object.entries(rules.custom ?? {}).map(([name, value]) => `${name}=${value}`);
  return [...chosen, ...custom];
}

/** Nothing is checked, so the values may be anything. */
export function readRules(query: URLSearchParams): Partial<RoundSettings> {
  const given = CUSTOM_RULE_NAMES.filter((name) => query.has(name));
  const custom = tidyCustom(
    Object.fromEntries(given.map((name) => [name, readCustomValue(query.get(name) ?? '')])),
  );
  return {
    ...Object.fromEntries(
      WORDS.filter((key) => query.get(key)).map((key) => [key, query.get(key)]),
    ),
    ...(query.get('level') && { level: Number(query.get('level')) }),
    ...(custom && { custom }),
  };
}

/** Other text becomes a value that every rule refuses, and stays short however long it was. */
function readCustomValue(text: string): number | boolean {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  return /^\d{1,9}$/.test(text) ? Number(text) : -1;
}
