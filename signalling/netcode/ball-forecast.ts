import type { FieldView } from '../../rules/field/field.ts';
import { UNIT, type Half, type Side } from '../../rules/pong/arena.ts';
import { FRAMES_PER_STEP, type Ball } from '../../rules/pong/ball.ts';
import { halfAt, type HalfHistory } from '../../rules/pong/half-history.ts';
import { paddleSpeedAt, stepPaddle, type Paddle } from '../../rules/pong/paddle.ts';
import type { Rally } from '../../rules/pong/rally.ts';
import { stepRally, type RallyStep } from '../../rules/pong/step.ts';
import type { PongSnapshot, SightedPaddle } from './stream/round-layout.ts';
import { eventsOfStep, type PongEvent } from '../../rules/pong/events.ts';

/** What a page knows of the game of Pong at one moment. */
export interface PongKnowledge {
  readonly snapshot: PongSnapshot;
  readonly fields: readonly FieldView[];
}

/** The player's own side, of which the page knows more than the authority does. */
export interface OwnSide {
  readonly side: number;
  readonly history: HalfHistory;
  readonly now: Half;
}

export interface Forecast {
  /** After the last whole step. */
  readonly rally: Rally;
  /** In cells, between that step and the next. */
  readonly x: number;
  readonly y: number;
  /** What the ball did on its way there. */
  readonly events: readonly PongEvent[];
}

/** With no snapshot for this long, the forecast stops: it would only drift from the real game. */
const LONGEST_FORECAST_FRAMES = 90;
/** A rival's paddle is taken to keep its direction for this long after it was last seen. */
const LONGEST_PADDLE_GUESS_FRAMES = 18;

/** Runs the authority's own step forward from its last snapshot, to a frame with a fraction. */
export function forecast(known: PongKnowledge, own: OwnSide | null, frame: number): Forecast {
  const halfOf = (side: Side, rally: Rally): Half => {
    const next = rally.frame + FRAMES_PER_STEP;
    if (own?.side === side) return halfAt(own.history, next, own.now);
    const { board, active } = known.fields[side] as FieldView;
    return { board, active, paddle: hopefulPaddle(known.snapshot.paddles[side], rally.ball, next) };
  };
  const step = (rally: Rally): RallyStep => stepRally(rally, [halfOf(0, rally), halfOf(1, rally)]);

  const until = Math.min(frame, known.snapshot.frame + LONGEST_FORECAST_FRAMES);
  let rally: Rally = known.snapshot;
  const events: PongEvent[] = [];
  while (rally.frame + FRAMES_PER_STEP <= until) {
    const taken = step(rally);
    events.push(...eventsOfStep(rally, taken));
    rally = taken.rally;
  }
  const [from, next] = [rally.ball, step(rally).rally.ball];
  const to = next.phase === from.phase ? next : from;
  const share = Math.max(0, until - rally.frame) / FRAMES_PER_STEP;
  return { rally, events, x: between(from.x, to.x, share), y: between(from.y, to.y, share) };
}

function between(from: number, to: number, share: number): number {
  return (from + (to - from) * share) / UNIT;
}

/** A rival's paddle, if it has kept its direction since it was last seen. */
export function guessPaddle({ paddle, frame }: SightedPaddle, now: number): Paddle {
  let guess = paddle;
  for (let at = frame; at < Math.min(now, frame + LONGEST_PADDLE_GUESS_FRAMES); at++) {
    guess = stepPaddle(guess, at);
  }
  return guess;
}

/** A rival who could still have reached the ball probably has: a false goal is the worse error. */
function hopefulPaddle(sighted: SightedPaddle, ball: Ball, frame: number): Half['paddle'] {
  const { y } = guessPaddle(sighted, frame);
  const unseen = Math.max(0, Math.min(frame - sighted.frame, LONGEST_PADDLE_GUESS_FRAMES));
  const beyondTip = Math.max(0, Math.abs(ball.y - y) - 2 * UNIT);
  return {
    y: y + Math.sign(ball.y - y) * Math.min(beyondTip, (unseen * paddleSpeedAt(frame)) / 2),
  };
}
