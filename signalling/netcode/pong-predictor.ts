import { ARENA, UNIT, type Side } from '../../rules/pong/arena.ts';
import { FRAMES_PER_STEP } from '../../rules/pong/ball.ts';
import { stepPaddle } from '../../rules/pong/paddle.ts';
import {
  forecast,
  guessPaddle,
  type Forecast,
  type OwnSide,
  type PongKnowledge,
} from './ball-forecast.ts';
import { BallTime } from './ball-time.ts';
import type { Predictor } from './predictor.ts';
import type { PongView } from './round-view.ts';
import type { PongEvent } from '../../rules/pong/events.ts';
import { eventsIn } from './stream/latest-events.ts';

const EASE_MS = 150;
/** A rival's paddle closes most of the way to its newest guess in this time. */
const PADDLE_FOLLOW_MS = 40;
/** In cells from the own wall. Here a lost packet could cost a goal, so each frame is reported. */
const NEAR_PADDLE = 2.5;
/** In cells from the own wall, and a little beyond the own half. */
const OWN_HALF = ARENA.width / 2 + 2;

/** The ball and paddles as they are drawn: forecast from the authority's snapshots, with corrections eased. */
export class PongPredictor {
  /** How often news has moved the ball by more than a cell. */
  largeCorrections = 0;
  private readonly time: BallTime;
  private x = ARENA.width / 2;
  private known: PongKnowledge | null = null;
  private error = { x: 0, y: 0, at: 0 };
  private drawn: { readonly view: PongView; readonly at: number } | null = null;

  constructor(
    private readonly seat: number | null,
    private readonly onEvents: (events: readonly PongEvent[]) => void,
  ) {
    this.time = new BallTime(seat);
  }

  /** Whether the authority's ball is waiting to hear that the own field has gone `from` `to`. */
  awaits(from: number, to: number): boolean {
    const distance = this.time.distanceOf(this.x);
    const frames = distance < NEAR_PADDLE ? 1 : FRAMES_PER_STEP;
    return distance < OWN_HALF && Math.floor(to / frames) > Math.floor(from / frames);
  }

  view(newest: PongKnowledge, predictor: Predictor | null, frame: number, now: number): PongView {
    const own: OwnSide | null = predictor && {
      side: this.seat ?? 0,
      history: predictor.history,
      now: predictor.field,
    };
    const known = { ...newest, snapshot: this.time.advance(frame, newest.snapshot, this.x) };
    const ball = forecast(known, own, this.time.frame);
    const isNews = known.snapshot !== this.known?.snapshot || known.fields !== this.known.fields;
    if (isNews && this.known) this.absorb(forecast(this.known, own, this.time.frame), ball, now);
    this.known = known;
    this.x = ball.x;
    // Only the authority calls a goal.
    const foreseen = ball.events.filter(({ kind }) => kind !== 'goal');
    this.onEvents([...eventsIn(known.snapshot.latest), ...foreseen]);

    const left = this.errorLeft(now);
    const paddleOf = (side: Side): number => this.paddleAt(side, known, predictor, frame, now);
    const view: PongView = {
      ball: { x: ball.x + this.error.x * left, y: ball.y + this.error.y * left },
      phase: ball.rally.ball.phase,
      paddles: [paddleOf(0), paddleOf(1)],
      goals: known.snapshot.goals,
    };
    this.drawn = { view, at: now };
    return view;
  }

  /** A page hears of the round's end late. The ball stops where it is, and does not jump back. */
  stoppedView({ goals }: PongKnowledge['snapshot']): PongView | null {
    return this.drawn && { ...this.drawn.view, goals };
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
      return (paddle.y + (stepPaddle(paddle, open).y - paddle.y) * share) / UNIT;
    }
    const target = guessPaddle(known.snapshot.paddles[side], this.time.frame).y / UNIT;
    const from = this.drawn?.view.paddles[side] ?? target;
    return target + (from - target) * Math.exp(((this.drawn?.at ?? now) - now) / PADDLE_FOLLOW_MS);
  }
}
