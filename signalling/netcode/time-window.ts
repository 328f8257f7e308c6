// How far a field's own time may be from the round's clock. Both ends go by these numbers.

import type { Field } from '../../rules/field/field.ts';
import { FRAMES_PER_SECOND } from '../../rules/frame.ts';

/** A page's estimate of the clock may run a little fast. Any more would let it play the future. */
export const FRAMES_AHEAD = 6;
/** A field may be this far behind at no cost: the everyday reach of lag compensation. */
export const FRAMES_BEHIND = FRAMES_PER_SECOND;
/** A field in which nothing happens is still reported, and confirmed, this often. */
export const PROGRESS_FRAMES = 15;
/** A page plays this far beyond the last frame that it has had confirmed, and then holds its field. */
export const PLAY_ON_FRAMES = 3 * FRAMES_PER_SECOND + PROGRESS_FRAMES;
/** The frames that a field which has fallen behind plays for each of the round's. */
export const CATCH_UP_PACE = 1.5;

/**
 * How the authority finds a field's page.
 * - `late`: it has not reported for a moment. Hearing this is what makes a hidden tab report.
 * - `silent`: not for a second, and the field waits for it.
 * - `driven`: its allowance is spent, and the authority runs the field's gravity.
 */
export const CONTACTS = ['live', 'late', 'silent', 'driven'] as const;
export type Contact = (typeof CONTACTS)[number];

/** A field that has ended stands still, unless it has a paddle. */
export function isInPlay({ ending, setup }: Field): boolean {
  return !ending || Boolean(setup.paddle);
}
