import { ARENA, isBlocked, sideAt, UNIT, type Halves, type Side } from './arena.ts';
import { BALL_RADIUS, FLATTEST_ANGLE, STEEPEST_ANGLE, velocityOf, type Ball } from './ball.ts';
import { PADDLE_FACE, PADDLE_LENGTH } from './paddle.ts';

export interface Flight {
  readonly ball: Ball;
  /** `wall` is the outer wall behind a paddle. */
  readonly met: 'nothing' | 'obstacle' | 'paddle' | 'wall';
}

/** How far from a paddle's centre the ball's centre can be and still touch it. */
const PADDLE_REACH = PADDLE_LENGTH / 2 + BALL_RADIUS;

/** The distance from the ball's edge to the nearer outer wall. */
export function gapToWall(x: number): number {
  return Math.min(x, ARENA.width * UNIT - x) - BALL_RADIUS;
}

/** One sub-step. The ball moves an axis at a time, and turns back rather than enter anything. */
export function moveBall(ball: Ball, halves: Halves, frame: number): Flight {
  const velocity = velocityOf(ball, frame);
  const covered = touchesBlocks(halves, ball.x, ball.y);
  const isBarred = (x: number, y: number): boolean => !covered && touchesBlocks(halves, x, y);

  const wantedY = ball.y + velocity.y;
  const outside = wantedY < BALL_RADIUS || wantedY > ARENA.height * UNIT - BALL_RADIUS;
  const turnsY = outside || isBarred(ball.x, wantedY);
  const risen: Ball = turnsY ? { ...ball, angle: -ball.angle } : { ...ball, y: wantedY };

  const x = ball.x + velocity.x;
  const side = sideAt(x);
  if (ball.heading !== awayFrom(side) && gapToWall(x) < PADDLE_FACE) {
    const offset = risen.y - halves[side].paddle.y;
    if (Math.abs(offset) <= PADDLE_REACH) return { ball: returnBall(risen, offset), met: 'paddle' };
    if (gapToWall(x) <= 0) return { ball: risen, met: 'wall' };
  }
  if (isBarred(x, risen.y)) {
    return { ball: { ...risen, heading: ball.heading < 0 ? 1 : -1 }, met: 'obstacle' };
  }
  return { ball: { ...risen, x }, met: turnsY ? 'obstacle' : 'nothing' };
}

function awayFrom(side: Side): Ball['heading'] {
  return side === 0 ? 1 : -1;
}

/** Sends the ball back from the paddle's face, the steeper the nearer the tip. */
function returnBall(ball: Ball, offset: number): Ball {
  const side = sideAt(ball.x);
  const face = PADDLE_FACE + BALL_RADIUS;
  const nearTip = Math.min(1, Math.abs(offset) / (PADDLE_LENGTH / 2));
  const steepness = FLATTEST_ANGLE + Math.round((STEEPEST_ANGLE - FLATTEST_ANGLE) * nearTip);
  return {
    ...ball,
    x: side === 0 ? face : ARENA.width * UNIT - face,
    heading: awayFrom(side),
    angle: Math.sign(offset || ball.angle) * steepness,
  };
}

function touchesBlocks(halves: Halves, x: number, y: number): boolean {
  const cellsUnder = (centre: number): number[] => [
    Math.floor((centre - BALL_RADIUS) / UNIT),
    Math.floor((centre + BALL_RADIUS - 1) / UNIT),
  ];
  return cellsUnder(x).some((column) =>
    cellsUnder(y).some((row) => isBlocked(halves, column, row)),
  );
}
