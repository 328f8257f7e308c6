import { FRAMES_PER_SECOND } from '../frame.ts';
import { lookUp } from '../table.ts';
import { sideAt, UNIT, type Halves } from './arena.ts';
import { CENTRE, FRAMES_PER_STEP, SUB_STEPS, type Ball } from './ball.ts';
import { moveBall, gapToWall } from './flight.ts';
import { SERVE_ANGLES, WAIT_FRAMES, type BallEvent, type Rally } from './rally.ts';

export interface RallyStep {
  readonly rally: Rally;
  /** The weightiest thing that happened in the step. */
  readonly event: BallEvent | null;
}

const STALL_FRAMES = 15 * FRAMES_PER_SECOND;

/** Takes the next step, against the halves as they are when its frame opens. */
export function stepRally(before: Rally, halves: Halves): RallyStep {
  const rally = { ...before, frame: before.frame + FRAMES_PER_STEP };
  const isDue = rally.frame >= rally.deadline;
  if (rally.ball.phase !== 'flying') {
    return isDue ? { rally: serve(rally), event: 'serve' } : { rally, event: null };
  }
  return isDue ? { rally: awaitServe(rally, 'burst'), event: 'burst' } : fly(rally, halves);
}

function fly(start: Rally, halves: Halves): RallyStep {
  let rally = start;
  let event: BallEvent | null = null;
  for (let subStep = 0; subStep < SUB_STEPS; subStep++) {
    const { ball, met } = moveBall(rally.ball, halves, rally.frame);
    if (met === 'wall') return { rally: concedeGoal(rally), event: 'goal' };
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

function concedeGoal(rally: Rally): Rally {
  const [left, right] = rally.goals;
  const goals =
    sideAt(rally.ball.x) === 0 ? ([left, right + 1] as const) : ([left + 1, right] as const);
  return awaitServe({ ...rally, goals }, 'serving');
}

function awaitServe(rally: Rally, phase: keyof typeof WAIT_FRAMES): Rally {
  const ball = { ...rally.ball, ...CENTRE, phase };
  return { ...rally, ball, deadline: rally.frame + WAIT_FRAMES[phase], inLane: false };
}

function serve(rally: Rally): Rally {
  const heading = rally.serves % 2 === 0 ? -1 : 1;
  const angle = lookUp(SERVE_ANGLES, rally.serves % SERVE_ANGLES.length);
  return {
    ...rally,
    ball: { phase: 'flying', ...CENTRE, heading, angle },
    serves: rally.serves + 1,
    deadline: rally.frame + STALL_FRAMES,
  };
}
