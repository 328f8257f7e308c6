import { html, type TemplateResult } from 'lit';
import type { CustomRules } from '../../../rules/round/custom.ts';
import { MODES } from '../../../rules/round/mode.ts';
import { RULESET_NAMES } from '../../../rules/field/ruleset.ts';
import { conflictIn, type RoundSettings } from '../../../rules/round/settings.ts';
import { choice } from '../../ui/controls.ts';
import { optionsOf, RULE_WORDS, RULESET_WORDS } from '../../ui/wording.ts';
import './custom-button.ts';

/** The ruleset, the end rule and custom rules, as far as a mode lets them be chosen. */
export function rulesChoices(
  settings: RoundSettings,
  choose: (change: Partial<Pick<RoundSettings, 'rule' | 'ruleset' | 'custom'>>) => void,
  /** Whether something else, such as a match, picks each round's end rule. */
  isRuleGiven = false,
): TemplateResult[] {
  const { rules, solitary } = MODES[settings.mode];
  const rulesets = RULESET_NAMES.filter(
    (ruleset) => !conflictIn({ ...settings, ruleset, level: 1 }),
  );
  const customise = ({ detail }: CustomEvent<CustomRules | null>): void =>
    choose({ custom: detail });
  const choices = [
    choice('Rules', optionsOf(rulesets, RULESET_WORDS), settings.ruleset, (ruleset) =>
      choose({ ruleset }),
    ),
    html`<rt-custom-button .settings=${settings} @customise=${customise}></rt-custom-button>`,
  ];
  if (solitary || isRuleGiven || rules.length === 1) return choices;
  return [
    ...choices,
    choice('Winner', optionsOf(rules, RULE_WORDS), settings.rule, (rule) => choose({ rule })),
  ];
}
