import type { Field } from '../field/field.ts';
import type { Half } from './arena.ts';
import { FRAMES_PER_STEP } from './ball.ts';

/**
 * A field as it was when each recent step's frame opened. The ball and a field are seldom on the
 * same frame, and the authority and the field's page must both show the ball the same past.
 */
export type HalfHistory = readonly { readonly frame: number; readonly half: Half }[];

/** Four seconds: more than a field can be ahead of the ball. */
const STEPS_KEPT = 80;

/** How far a field may go toward `frame` in one step, and still leave its whole history. */
export function nextStop({ setup, frame: open }: Field, frame: number): number {
  return setup.paddle ? open + 1 : frame;
}

/** Call it for each frame that a field opens. A frame that is played again replaces its past. */
export function rememberHalf(history: HalfHistory, field: Field): HalfHistory {
  const { frame, board, active, paddle } = field;
  if (!field.setup.paddle || frame % FRAMES_PER_STEP !== 0) return history;
  const earlier = history.filter((entry) => entry.frame < frame).slice(-STEPS_KEPT);
  return [...earlier, { frame, half: { board, active, paddle } }];
}

/** The field as it is now stands in for any frame that it has not reached. */
export function halfAt(history: HalfHistory, frame: number, now: Half): Half {
  return history.find((entry) => entry.frame >= frame)?.half ?? now;
}
