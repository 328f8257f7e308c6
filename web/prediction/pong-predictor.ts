import { sideAt, UNIT, type Side } from '../../rules/pong/arena.ts';
import { gapToWall } from '../../rules/pong/flight.ts';
import { steppedPaddle } from '../../rules/pong/paddle.ts';
import {
  forecast,
  guessedPaddle,
  type Forecast,
  type OwnSide,
  type PongKnowledge,
} from './ball-forecast.ts';
import type { Predictor } from './predictor.ts';
import type { PongView } from './round-view.ts';

const EASE_MS = 150;
/** A rival's paddle closes most of the way to its newest guess in this time. */
const PADDLE_FOLLOW_MS = 40;
/** From here on the authority waits for each of the defender's frames. */
const NEAR_PADDLE = 2 * UNIT;

/** The ball and paddles as they are drawn: forecast to the page's frame, with corrections eased. */
export class PongPredictor {
  /** How often news has moved the ball by more than a cell. */
  largeCorrections = 0;
  isNearOwnPaddle = false;
  private known: PongKnowledge | null = null;
  private error = { x: 0, y: 0, at: 0 };
  private drawn: { readonly paddles: readonly number[]; readonly at: number } | null = null;

  constructor(private readonly seat: number | null) {}

  view(known: PongKnowledge, predictor: Predictor | null, frame: number, now: number): PongView {
    const own: OwnSide | null = predictor && {
      side: this.seat ?? 0,
      history: predictor.history,
      now: predictor.field,
    };
    const ball = forecast(known, own, frame);
    const isNews = known.snapshot !== this.known?.snapshot || known.fields !== this.known.fields;
    if (isNews && this.known) this.absorb(forecast(this.known, own, frame), ball, now);
    this.known = known;

    const { x, phase } = ball.rally.ball;
    this.isNearOwnPaddle = sideAt(x) === this.seat && gapToWall(x) < NEAR_PADDLE;
    const left = this.errorLeft(now);
    const paddleOf = (side: Side): number => this.paddleAt(side, known, predictor, frame, now);
    const paddles = [paddleOf(0), paddleOf(1)] as const;
    this.drawn = { paddles, at: now };
    return {
      ball: { x: ball.x + this.error.x * left, y: ball.y + this.error.y * left },
      phase,
      paddles,
      goals: known.snapshot.goals,
      hits: ball.rally.hits,
    };
  }

  private errorLeft(now: number): number {
    return Math.max(0, 1 - (now - this.error.at) / EASE_MS);
  }

  /** Keeps the ball where it was drawn, and lets the difference fade. */
  private absorb(before: Forecast, after: Forecast, now: number): void {
    const [x, y] = [before.x - after.x, before.y - after.y];
    if (x === 0 && y === 0) return;
    if (Math.hypot(x, y) > 1) this.largeCorrections++;
    // A ball that turns out to have been a goal does not glide to the centre.
    const glides = Number(before.rally.ball.phase === after.rally.ball.phase);
    const left = this.errorLeft(now);
    const { error } = this;
    this.error = { x: (error.x * left + x) * glides, y: (error.y * left + y) * glides, at: now };
  }

  private paddleAt(
    side: Side,
    known: PongKnowledge,
    own: Predictor | null,
    frame: number,
    now: number,
  ): number {
    if (own && side === this.seat) {
      const { paddle, frame: open } = own.field;
      const share = Math.max(0, Math.min(1, frame - open));
      return (paddle.y + (steppedPaddle(paddle, open).y - paddle.y) * share) / UNIT;
    }
    const target = guessedPaddle(known.snapshot.paddles[side], frame).y / UNIT;
    const from = this.drawn?.paddles[side] ?? target;
    return target + (from - target) * Math.exp(((this.drawn?.at ?? now) - now) / PADDLE_FOLLOW_MS);
  }
}
