import { playAction, type Action } from './action.ts';
import { refillQueue } from './dealer.ts';
import { update, endField, type EndReason, type Field, type Penalty } from './field.ts';
import { applyGravity } from './gravity.ts';
import { levelAt } from './level.ts';
import { enterSolidRows, queuePenalty } from './penalty.ts';
import { stepPaddle } from '../pong/paddle.ts';
import { afterQuietFrames } from './quiet.ts';
import type { Seed } from '../random.ts';

/** Anything that happens to a field other than the passing of time. */
export type JournalEntry = { readonly frame: number } & (
  | { readonly kind: 'action'; readonly action: Action }
  | { readonly kind: 'penalty'; readonly penalty: Penalty }
  | { readonly kind: 'end'; readonly reason: EndReason }
);

/** Closes the open frame, whose actions are in: due penalties enter, then gravity and locking. */
export function nextFrame(field: Field): Field {
  const { setup } = field;
  const raised = enterSolidRows(field);
  const closed = raised.active ? applyGravity(raised, raised.active) : raised;
  const frame = field.frame + 1;
  const next = update(closed, {
    frame,
    level: closed.ending ? closed.level : levelAt(setup, closed.lines, frame),
    paddle: stepPaddle(field.paddle, field.frame),
  });
  return frame === setup.goal.frames ? endField(next, 'goal') : next;
}

/** Lets time pass toward `frame`: through a stretch in which nothing happens, or else one frame. */
export function stepToward(field: Field, frame: number): Field {
  const quiet = afterQuietFrames(field, frame);
  return quiet === field ? nextFrame(field) : quiet;
}

/** Lets time pass until `frame` is the open one. */
export function advanceTo(field: Field, frame: number, seed: Seed): Field {
  let current = field;
  while (current.frame < frame) current = refillQueue(stepToward(current, frame), seed);
  return current;
}

/** Plays a field's journal on by one entry. The authority and a replay both go through here. */
export function playEntry(field: Field, entry: JournalEntry, seed: Seed): Field {
  const current = advanceTo(field, entry.frame, seed);
  switch (entry.kind) {
    case 'action':
      return refillQueue(playAction(current, entry.action), seed);
    case 'penalty':
      return queuePenalty(current, entry.penalty);
    case 'end':
      return endField(current, entry.reason);
  }
}
