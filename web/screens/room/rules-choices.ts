// The ruleset, the end rule and custom rules, as far as a mode lets them be chosen.

import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { RULESET_NAMES } from '../../../rules/field/ruleset.ts';
import type { CustomRules } from '../../../rules/round/custom.ts';
import { MODES } from '../../../rules/round/mode.ts';
import { conflictIn, type RoundSettings } from '../../../rules/round/settings.ts';
import { explainedOptions, picker } from '../../ui/picker.ts';
import { RULE_WORDS, RULESET_WORDS } from '../../ui/wording.ts';
import './custom-button.ts';

type Choose = (change: Partial<Pick<RoundSettings, 'rule' | 'ruleset' | 'custom'>>) => void;

export function rulesetPicker(settings: RoundSettings, choose: Choose): TemplateResult {
  const rulesets = RULESET_NAMES.filter(
    (ruleset) => !conflictIn({ ...settings, ruleset, level: 1 }),
  );
  const options = explainedOptions(rulesets, RULESET_WORDS);
  return picker(msg('Rules'), options, settings.ruleset, (ruleset) => choose({ ruleset }));
}

export function winnerPicker(settings: RoundSettings, choose: Choose): TemplateResult | '' {
  const { rules, solitary } = MODES[settings.mode];
  if (solitary) return '';
  const options = explainedOptions(rules, RULE_WORDS);
  return picker(msg('Winner'), options, settings.rule, (rule) => choose({ rule }));
}

export function customButton(settings: RoundSettings, choose: Choose): TemplateResult {
  const customise = ({ detail }: CustomEvent<CustomRules | null>): void =>
    choose({ custom: detail });
  return html`<rt-custom-button .settings=${settings} @customise=${customise}></rt-custom-button>`;
}
