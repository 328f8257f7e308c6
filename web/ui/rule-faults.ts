// Why a choice of rules cannot be played.

import { msg, str } from '@lit/localize';
import { ARENA } from '../../rules/pong/arena.ts';
import type { Conflict } from '../../rules/round/conflict.ts';
import { CUSTOM_LIMITS, CUSTOM_RULE_NAMES } from '../../rules/round/custom.ts';
import type { CustomFault } from '../../signalling/protocol/custom-faults.ts';
import { formatList } from './intl.ts';
import { GOAL_WORDS, MODE_WORDS, RULE_WORDS, RULESET_WORDS } from './wording.ts';

export function conflictWords(conflict: Conflict): string {
  const mode = 'mode' in conflict && MODE_WORDS[conflict.mode].name;
  const goal = 'goal' in conflict && GOAL_WORDS[conflict.goal].name;
  const ruleset = 'ruleset' in conflict && RULESET_WORDS[conflict.ruleset].name;
  switch (conflict.kind) {
    case 'rule':
      return msg(str`The ${mode} mode has no ${RULE_WORDS[conflict.rule].name} rule.`);
    case 'match':
      return msg(str`The ${mode} mode has no such match.`);
    case 'teams':
      return msg(str`The ${mode} mode has no teams.`);
    case 'arenaRuleset':
      return msg(str`The ${ruleset} board does not fit the Pon-Trix arena.`);
    case 'arenaWidth':
      return msg(str`The Pon-Trix arena needs a board that is ${ARENA.boardWidth} cells wide.`);
    case 'soloGoal':
      return msg(str`The ${goal} goal is for solo play.`);
    case 'goalRuleset':
      return msg(str`The ${goal} goal is not played under ${ruleset} rules.`);
    case 'level':
      return msg(
        'Only Endless and Marathon, alone under Modern or Retro rules, start above level 1.',
      );
    case 'edge':
      return msg('An edge needs a rival.');
    case 'together':
      return msg('Together makes its own teams.');
  }
}

/** The rules go by their names in a link, which are the same in every language. */
export function customFaultWords({ rule }: CustomFault): string {
  if (!rule) return msg(str`The only custom rules are ${formatList(CUSTOM_RULE_NAMES, 'commas')}.`);
  if (rule === 'hold') return msg('The custom rule "hold" must be true or false.');
  const { min, max } = CUSTOM_LIMITS[rule];
  return msg(str`The custom rule "${rule}" must be a whole number from ${min} to ${max}.`);
}
