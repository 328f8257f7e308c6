// On most frames only a counter moves. Skipping those is what lets one process run many rounds.

import { isResting } from './board.ts';
import { update, type Field } from './field.ts';
import { nextTimedLevelFrame } from './level.ts';
import { restLeft } from './lock-delay.ts';
import { ROW } from './ruleset.ts';
import { lookUp } from '../table.ts';

/** The field after as many frames as pass without any event, but not beyond `until`. */
export function afterQuietFrames(field: Field, until: number): Field {
  const { setup, active, fall, delay } = field;
  if (field.paddle.direction !== 0) return field;
  if (!active) return update(field, { frame: until });

  const { gravity, penalty } = setup.ruleset;
  const nextEvent = Math.min(
    until,
    nextTimedLevelFrame(setup, field.frame) - 1,
    (setup.goal.frames ?? Infinity) - 1,
    penalty.kind === 'solid' ? (field.pending[0]?.due ?? Infinity) : Infinity,
  );
  const skipping = (limit: number): number => Math.min(nextEvent - field.frame, limit);

  if (gravity.kind === 'ticks') {
    const frames = skipping(lookUp(gravity.framesPerRow, field.level - 1) - 1 - fall);
    return frames > 0 ? update(field, { frame: field.frame + frames, fall: fall + frames }) : field;
  }
  const speed = lookUp(gravity.speeds, field.level - 1);
  const rests = isResting(field.board, active);
  const frames = skipping(
    rests ? restLeft(gravity.lockDelay, delay) - 1 : Math.floor((ROW - 1 - fall) / speed),
  );
  if (frames <= 0) return field;
  return update(field, {
    frame: field.frame + frames,
    fall: (fall + frames * speed) % ROW,
    delay: rests ? { ...delay, rested: delay.rested + frames } : delay,
  });
}
