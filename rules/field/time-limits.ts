// The ways in which a field ends by the clock.

import type { FieldEvent } from './events.ts';
import { endField, update, type Field } from './field.ts';

/** Brings the end of the round forward. It is announced far ahead, so a page predicts it. */
export function shortenRound(field: Field, deadline: number): Field {
  return update(field, { deadline: Math.min(deadline, field.deadline ?? Infinity) });
}

export function framesUntilTimeIsUp(field: Field): number {
  if (field.ending) return Infinity;
  const { setup, deadline, frame } = field;
  const end = Math.min(setup.goal.frames ?? Infinity, deadline ?? Infinity, timeoutFrameOf(field));
  return Math.max(1, end - frame);
}

export function endIfTimeIsUp(field: Field, events: FieldEvent[]): Field {
  const { setup, deadline, frame } = field;
  if (frame === setup.goal.frames) return endField(field, 'goal', events);
  if (frame >= (deadline ?? Infinity)) return endField(field, 'time', events);
  return frame >= timeoutFrameOf(field) ? endField(field, 'timeout', events) : field;
}

/** Someone who has fallen has no piece to act on, and so is not idle. */
export function timeoutFrameOf({ setup: { idle }, active, idleSince }: Field): number {
  return idle && active ? idleSince + idle.timeoutAfter : Infinity;
}

/** Whether the field timed out for want of an action, and not for a lost connection. */
export function hasIdledOut({ setup: { idle }, ending, idleSince }: Field): boolean {
  return !!idle && ending?.reason === 'timeout' && ending.frame >= idleSince + idle.timeoutAfter;
}

/** Starts the wait for the next action again. Only a field with an idle rule keeps track. */
export function noteActivity(field: Field): Field {
  return field.setup.idle ? update(field, { idleSince: field.frame }) : field;
}
