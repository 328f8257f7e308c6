import { FRAMES_PER_SECOND } from '../frame.ts';
import { lookUp, type Table } from '../table.ts';
import { sideAt, UNIT, type Halves } from './arena.ts';
import { CENTRE, FRAMES_PER_STEP, SUB_STEPS, type Ball } from './ball.ts';
import { flown, gapToWall } from './flight.ts';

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

export interface Step {
  readonly rally: Rally;
  /** The weightiest thing that happened in the step. */
  readonly event: BallEvent | null;
}

const WAIT_FRAMES = { serving: FRAMES_PER_SECOND, burst: 1.5 * FRAMES_PER_SECOND } as const;
const STALL_FRAMES = 15 * FRAMES_PER_SECOND;
/** An odd count, so that each side gets each of them in turn. */
const SERVE_ANGLES: Table<number> = [20, -19, -21, 18, 22, -20, 19];

export const OPENING_RALLY: Rally = {
  frame: 0,
  ball: { phase: 'serving', ...CENTRE, heading: -1, angle: SERVE_ANGLES[0] },
  goals: [0, 0],
  serves: 0,
  hits: 0,
  deadline: WAIT_FRAMES.serving,
  inLane: false,
};

/** Takes the next step, against the halves as they are when its frame opens. */
export function stepped(before: Rally, halves: Halves): Step {
  const rally = { ...before, frame: before.frame + FRAMES_PER_STEP };
  const isDue = rally.frame >= rally.deadline;
  if (rally.ball.phase !== 'flying') {
    return isDue ? { rally: served(rally), event: 'serve' } : { rally, event: null };
  }
  return isDue ? { rally: waiting(rally, 'burst'), event: 'burst' } : fly(rally, halves);
}

function fly(start: Rally, halves: Halves): Step {
  let rally = start;
  let event: BallEvent | null = null;
  for (let subStep = 0; subStep < SUB_STEPS; subStep++) {
    const { ball, met } = flown(rally.ball, halves, rally.frame);
    if (met === 'wall') return { rally: conceded(rally), event: 'goal' };
    if (met === 'paddle' && !rally.inLane) {
      const deadline = rally.frame + STALL_FRAMES;
      rally = { ...rally, ball, hits: rally.hits + 1, deadline, inLane: true };
      event = 'hit';
      continue;
    }
    // The lane is just as wide as paddle and ball. A ball that rattles between paddle and stack
    // keeps its course, or the paddle could hold it against the floor for ever.
    const kept = met === 'paddle' ? Math.abs(rally.ball.angle) * courseOf(rally.ball, ball) : null;
    const inLane = rally.inLane && gapToWall(ball.x) < UNIT;
    rally = { ...rally, ball: kept === null ? ball : { ...ball, angle: kept }, inLane };
    if (met !== 'nothing') event ??= 'bounce';
  }
  return { rally, event };
}

/** 1 if the ball goes on downward after a sub-step, −1 if upward. It stays put when it turns. */
function courseOf(before: Ball, after: Ball): number {
  return Math.sign(after.y === before.y ? -before.angle : before.angle);
}

function conceded(rally: Rally): Rally {
  const [left, right] = rally.goals;
  const goals =
    sideAt(rally.ball.x) === 0 ? ([left, right + 1] as const) : ([left + 1, right] as const);
  return waiting({ ...rally, goals }, 'serving');
}

function waiting(rally: Rally, phase: keyof typeof WAIT_FRAMES): Rally {
  const ball = { ...rally.ball, ...CENTRE, phase };
  return { ...rally, ball, deadline: rally.frame + WAIT_FRAMES[phase], inLane: false };
}

function served(rally: Rally): Rally {
  const heading = rally.serves % 2 === 0 ? -1 : 1;
  const angle = lookUp(SERVE_ANGLES, rally.serves % SERVE_ANGLES.length);
  return {
    ...rally,
    ball: { phase: 'flying', ...CENTRE, heading, angle },
    serves: rally.serves + 1,
    deadline: rally.frame + STALL_FRAMES,
  };
}
