import * as v from 'valibot';
import { CUSTOM_LIMITS, tidyCustom } from '../../rules/round/custom.ts';
import { within } from './number-schemas.ts';

/** A member that is no rule is refused: a misspelt one would otherwise be played without a word. */
export const CUSTOM_SCHEMA = v.pipe(
  v.strictObject({
    width: v.optional(within(CUSTOM_LIMITS.width)),
    previews: v.optional(within(CUSTOM_LIMITS.previews)),
    hold: v.optional(v.boolean()),
    gravity: v.optional(within(CUSTOM_LIMITS.gravity)),
    attack: v.optional(within(CUSTOM_LIMITS.attack)),
  }),
  v.transform((custom) => tidyCustom(custom)),
);
