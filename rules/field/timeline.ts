import { stepPaddle } from '../pong/paddle.ts';
import type { Seed } from '../random.ts';
import { playAction, type Action } from './action.ts';
import { refillQueue } from './dealer.ts';
import type { EndReason, FieldEvent } from './events.ts';
import { endField, takeStep, update, type Field, type Penalty, type Step } from './field.ts';
import { applyGravity, framesUntilGravityActs, framesUntilGravityGrows } from './gravity.ts';
import { framesUntilLevelRises, raiseLevel } from './level.ts';
import { forceRowsIn, framesUntilRowsAreForced, queuePenalty } from './penalty.ts';
import { framesUntilReturn, returnIfDue } from './spawn.ts';
import { endIfTimeIsUp, framesUntilTimeIsUp, shortenRound } from './time-limits.ts';

/** Anything that happens to a field other than the passing of time. */
export type JournalEntry = { readonly frame: number } & (
  | { readonly kind: 'action'; readonly action: Action }
  | { readonly kind: 'penalty'; readonly penalty: Penalty }
  | { readonly kind: 'deadline'; readonly deadline: number }
  | { readonly kind: 'end'; readonly reason: EndReason }
);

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

/** Lets time pass until `frame` is the open one. */
export function advanceTo(field: Field, frame: number, seed: Seed): Step {
  return takeStep((events) => {
    let current = field;
    while (current.frame < frame) current = follow(stepToward(current, frame), seed, events);
    return current;
  });
}

/** Plays a field's journal on by one entry. The authority and a replay both go through here. */
export function playEntry(field: Field, entry: JournalEntry, seed: Seed): Step {
  return takeStep((events) => {
    const current = follow(advanceTo(field, entry.frame, seed), seed, events);
    switch (entry.kind) {
      case 'action':
        return follow(playAction(current, entry.action), seed, events);
      case 'penalty':
        return queuePenalty(current, entry.penalty, events);
      case 'deadline':
        return shortenRound(current, entry.deadline);
      case 'end':
        return endField(current, entry.reason, events);
    }
  });
}

/** Makes a step part of a longer one. */
function follow(step: Step, seed: Seed, events: FieldEvent[]): Field {
  for (const event of step.events) events.push(event);
  return refillQueue(step.field, seed);
}
