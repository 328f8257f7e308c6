import type { Ruleset } from '../field/ruleset.ts';
import { scaleGravity } from '../field/scaling.ts';

/** A host's changes to a ruleset. What is left out stays as the ruleset has it. */
export interface CustomRules {
  readonly width?: number;
  readonly previews?: number;
  readonly hold?: boolean;
  /** In percent of the ruleset's. */
  readonly gravity?: number;
  /** The share of each attack that is sent on after cancelling, in percent. */
  readonly attack?: number;
}

export const CUSTOM_RULE_NAMES = ['width', 'previews', 'hold', 'gravity', 'attack'] as const;
export type CustomRuleName = (typeof CUSTOM_RULE_NAMES)[number];

export const CUSTOM_LIMITS = {
  width: { min: 4, max: 12 },
  previews: { min: 0, max: 7 },
  gravity: { min: 10, max: 10_000 },
  attack: { min: 0, max: 400 },
} as const;

/** Gives each choice one spelling, so that two can be compared: no gaps, and null for no change. */
export function tidyCustom(custom: CustomRules | null): CustomRules | null {
  const entries = CUSTOM_RULE_NAMES.map((name) => [name, custom?.[name]] as const).filter(
    ([, value]) => value !== undefined,
  );
  return entries.length > 0 ? Object.fromEntries(entries) : null;
}

export function customise(ruleset: Ruleset, custom: CustomRules | null): Ruleset {
  if (!custom) return ruleset;
  return {
    ...ruleset,
    width: custom.width ?? ruleset.width,
    previews: custom.previews ?? ruleset.previews,
    hold: custom.hold ?? ruleset.hold,
    gravity: scaleGravity(ruleset.gravity, custom.gravity ?? 100),
  };
}
