import { FRAMES_PER_SECOND } from '../frame.ts';
import type { Table } from '../table.ts';
import { CENTRE, type Ball } from './ball.ts';

export const BALL_EVENTS = ['serve', 'bounce', 'hit', 'goal', 'burst'] as const;
/** A `hit` is a bounce off a paddle. */
export type BallEvent = (typeof BALL_EVENTS)[number];

/** The game of Pong within a round. */
export interface Rally {
  /** The frame of the last step. */
  readonly frame: number;
  readonly ball: Ball;
  /** Scored by each side. */
  readonly goals: readonly [number, number];
  readonly serves: number;
  readonly hits: number;
  /** The frame on which a waiting ball is served, or a flying one bursts. */
  readonly deadline: number;
  /** Whether the ball has stayed in the lane since its last hit. */
  readonly inLane: boolean;
}

export const WAIT_FRAMES = { serving: FRAMES_PER_SECOND, burst: 1.5 * FRAMES_PER_SECOND } as const;
/** An odd count, so that each side gets each of them in turn. */
export const SERVE_ANGLES: Table<number> = [20, -19, -21, 18, 22, -20, 19];

export const OPENING_RALLY: Rally = {
  frame: 0,
  ball: { phase: 'serving', ...CENTRE, heading: -1, angle: SERVE_ANGLES[0] },
  goals: [0, 0],
  serves: 0,
  hits: 0,
  deadline: WAIT_FRAMES.serving,
  inLane: false,
};
