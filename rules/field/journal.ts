// Playing a field with its seed in hand, as the authority and a replay do. A page's prediction has none.

import type { Seed } from '../random.ts';
import { playAction, type Action } from './action.ts';
import { refillQueue } from './dealer.ts';
import type { EndReason, FieldEvent } from './events.ts';
import { endField, takeStep, type Field, type Penalty, type Step } from './field.ts';
import { queuePenalty } from './penalty.ts';
import { shortenRound } from './time-limits.ts';
import { stepToward } from './timeline.ts';

/** Anything that happens to a field other than the passing of time. */
export type JournalEntry = { readonly frame: number } & (
  | { readonly kind: 'action'; readonly action: Action }
  | { readonly kind: 'penalty'; readonly penalty: Penalty }
  | { readonly kind: 'deadline'; readonly deadline: number }
  | { readonly kind: 'end'; readonly reason: EndReason }
);

/** Lets time pass until `frame` is the open one. */
export function advanceTo(field: Field, frame: number, seed: Seed): Step {
  return takeStep((events) => {
    let current = field;
    while (current.frame < frame) current = follow(stepToward(current, frame), seed, events);
    return current;
  });
}

/** Plays a field's journal on by one entry. */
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
