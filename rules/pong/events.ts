import type { Ball } from './ball.ts';
import type { BallEvent, Rally } from './rally.ts';
import type { RallyStep } from './step.ts';

/** What the ball did that is shown or heard. `serial` rises with each event of its kind. */
export type PongEvent = { readonly serial: number } & (
  | { readonly kind: 'hit' }
  | { readonly kind: 'goal' }
  /** Where the ball was, in `UNIT`s. */
  | ({ readonly kind: 'burst' } & Pick<Ball, 'x' | 'y'>)
);

/** `ball` is as it was before the step. */
export function pongEventsOf(event: BallEvent | null, serial: number, { x, y }: Ball): PongEvent[] {
  if (event === 'burst') return [{ kind: event, serial, x, y }];
  return event === 'hit' || event === 'goal' ? [{ kind: event, serial }] : [];
}

export function eventsOfStep(before: Rally, { rally, event }: RallyStep): PongEvent[] {
  // A page may predict a hit that turns out to be a goal. The serve that follows raises the serial,
  // so the next real hit is not mistaken for a copy of the predicted one.
  return pongEventsOf(event, rally.serves + rally.hits, before.ball);
}
