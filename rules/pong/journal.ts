import { FRAMES_PER_STEP, SUB_STEPS, velocityOf, type Ball } from './ball.ts';
import { OPENING_RALLY, type BallEvent } from './rally.ts';
import { pongEventsOf, type PongEvent } from './events.ts';

/** The ball at the end of a step in which something happened. Between marks it flies straight. */
export interface BallMark {
  readonly frame: number;
  readonly event: BallEvent;
  readonly ball: Ball;
  readonly goals: readonly [number, number];
}

/**
 * The ball after the last step up to `frame`. It met fields that lagged by unrecorded amounts, so
 * this follows the marks and never works a collision out again.
 */
export function ballAt(marks: readonly BallMark[], frame: number): Omit<BallMark, 'event'> {
  const mark = marks.findLast((each) => each.frame <= frame) ?? OPENING_RALLY;
  let { x, y } = mark.ball;
  let reached = mark.frame;
  while (reached + FRAMES_PER_STEP <= frame) {
    reached += FRAMES_PER_STEP;
    const velocity = velocityOf(mark.ball, reached);
    x += velocity.x * SUB_STEPS;
    y += velocity.y * SUB_STEPS;
  }
  return { frame: reached, ball: { ...mark.ball, x, y }, goals: mark.goals };
}

/** What the ball did after one frame, up to a later one. */
export function pongEventsBetween(
  marks: readonly BallMark[],
  after: number,
  until: number,
): PongEvent[] {
  return marks
    .filter(({ frame }) => frame > after && frame <= until)
    .flatMap(({ event, frame }) => pongEventsOf(event, frame, ballAt(marks, frame - 1).ball));
}
