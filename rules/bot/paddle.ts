import { ARENA, UNIT, type Side } from '../pong/arena.ts';
import { BALL_RADIUS, CENTRE, velocityOf } from '../pong/ball.ts';
import { paddleSpeedAt, type Direction, type Paddle } from '../pong/paddle.ts';
import type { Rally } from '../pong/rally.ts';

/** Where the ball would reach a side's wall if no block were in its way, in `UNIT`s. */
export function arrivalOf({ ball, frame }: Rally, side: Side): number {
  const velocity = velocityOf(ball, frame);
  if (velocity.x === 0) return CENTRE.y;
  const distance = side === 0 ? ball.x : ARENA.width * UNIT - ball.x;
  const isComing = ball.heading === (side === 0 ? -1 : 1);
  // A ball that is leaving may come straight back off the stack.
  if (!isComing) return distance < CENTRE.x ? ball.y : CENTRE.y;
  const span = ARENA.height * UNIT - 2 * BALL_RADIUS;
  const unfolded = ball.y - BALL_RADIUS + (velocity.y * distance) / Math.abs(velocity.x);
  const folded = Math.abs(unfolded) % (2 * span);
  return BALL_RADIUS + (folded > span ? 2 * span - folded : folded);
}

/** A resting paddle lets the target stray further, so that it does not tremble. */
export function directionToward(target: number, paddle: Paddle, frame: number): Direction {
  const slack = paddleSpeedAt(frame) * (paddle.direction === 0 ? 4 : 1);
  if (Math.abs(target - paddle.y) <= slack) return 0;
  return target < paddle.y ? -1 : 1;
}
