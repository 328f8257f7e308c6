import { ARENA, stageAt, UNIT } from './arena.ts';

/** −1 is up, 1 is down. */
export type Direction = -1 | 0 | 1;

export interface Paddle {
  /** Its centre, in `UNIT`s. */
  readonly y: number;
  readonly direction: Direction;
}

export const PADDLE_LENGTH = 4 * UNIT;
/** From the outer wall to the paddle's face: 0.4 cells. */
export const PADDLE_FACE = (4 * UNIT) / 10;

export const CENTRED_PADDLE: Paddle = { y: (ARENA.height * UNIT) / 2, direction: 0 };

/** `UNIT`s a frame: 6.4 cells a second, and a sixteenth of that more at each stage. */
export function paddleSpeedAt(frame: number): number {
  return 512 * (16 + stageAt(frame));
}

export function stepPaddle(paddle: Paddle, frame: number): Paddle {
  const { direction } = paddle;
  if (direction === 0) return paddle;
  const reach = PADDLE_LENGTH / 2;
  const wanted = paddle.y + direction * paddleSpeedAt(frame);
  return { direction, y: Math.max(reach, Math.min(ARENA.height * UNIT - reach, wanted)) };
}
