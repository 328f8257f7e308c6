import { stepPaddle } from '../pong/paddle.ts';
import { takeStep, update, type Field, type Step } from './field.ts';
import { applyGravity, framesUntilGravityActs, framesUntilGravityGrows } from './gravity.ts';
import { framesUntilLevelRises, raiseLevel } from './level.ts';
import { forceRowsIn, framesUntilRowsAreForced } from './penalty.ts';
import { framesUntilReturn, returnIfDue } from './spawn.ts';
import { endIfTimeIsUp, framesUntilTimeIsUp } from './time-limits.ts';

/**
 * Each timed rule says how many frames may close before it must be looked at again. On most frames
 * only a counter moves, and closing those together is what lets one process run many rounds.
 */
const TIMED_RULES: readonly ((field: Field) => number)[] = [
  framesUntilRowsAreForced,
  framesUntilGravityActs,
  framesUntilGravityGrows,
  framesUntilLevelRises,
  framesUntilTimeIsUp,
  framesUntilReturn,
  ({ paddle }) => (paddle.direction === 0 ? Infinity : 1),
];

/**
 * Closes the open frame, whose actions are in, and as many more before `until` as no rule acts in.
 * Due penalties enter first; then come gravity and locking.
 */
export function stepToward(field: Field, until: number): Step {
  let frames = until - field.frame;
  for (const framesUntilItActs of TIMED_RULES) frames = Math.min(frames, framesUntilItActs(field));
  const last = field.frame + frames - 1;
  return takeStep((events) => {
    const raised = update(forceRowsIn(field, events), { frame: last });
    const closed = applyGravity(raised, frames, events);
    const opened = update(closed, { frame: last + 1, paddle: stepPaddle(field.paddle, last) });
    return returnIfDue(endIfTimeIsUp(raiseLevel(opened, events), events), events);
  });
}
