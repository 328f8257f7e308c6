import { lookUp, type Table } from '../table.ts';
import { ARENA, stageAt, UNIT } from './arena.ts';

export const BALL_PHASES = ['serving', 'flying', 'burst'] as const;

export interface Ball {
  /** Unless it is `flying`, it waits at the centre: for a serve, or gone after a burst. */
  readonly phase: (typeof BALL_PHASES)[number];
  /** Its centre, in `UNIT`s. */
  readonly x: number;
  readonly y: number;
  /** −1 is leftward. */
  readonly heading: -1 | 1;
  /** Whole degrees from the horizontal, positive downward. */
  readonly angle: number;
}

/** 0.3 cells. For collisions the ball is a square. */
export const BALL_RADIUS = (3 * UNIT) / 10;

export const FRAMES_PER_STEP = 3;
export const SUB_STEPS = 4;

export const FLATTEST_ANGLE = 10;
export const STEEPEST_ANGLE = 32;

/** The tangent of each angle from the flattest to the steepest, in 1/1024. */
const TANGENTS: Table<number> = [
  181, 199, 218, 236, 255, 274, 294, 313, 333, 353, 373, 393, 414, 435, 456, 477, 499, 522, 544,
  568, 591, 615, 640,
];

export const CENTRE = { x: (ARENA.width * UNIT) / 2, y: (ARENA.height * UNIT) / 2 } as const;

/**
 * `UNIT`s a sub-step. Across, that is 4.5 cells a second, and three sixteenths of that more at
 * each stage: never as much as a quarter of a cell, so the ball cannot jump over anything.
 */
export function velocityOf(ball: Ball, frame: number): { readonly x: number; readonly y: number } {
  if (ball.phase !== 'flying') return { x: 0, y: 0 };
  const speed = 270 * (16 + 3 * stageAt(frame));
  const tangent = lookUp(TANGENTS, Math.abs(ball.angle) - FLATTEST_ANGLE);
  return { x: ball.heading * speed, y: Math.sign(ball.angle) * ((speed * tangent) >> 10) };
}
