import { sideAt } from '../../rules/pong/arena.ts';
import { FRAMES_PER_STEP } from '../../rules/pong/ball.ts';
import { halfAt } from '../../rules/pong/half-history.ts';
import type { BallMark } from '../../rules/pong/journal.ts';
import { OPENING_RALLY, type Rally } from '../../rules/pong/rally.ts';
import { stepRally } from '../../rules/pong/step.ts';
import type { Player } from './player.ts';
import { withLatest, type Latest } from '../../signalling/netcode/stream/latest-events.ts';
import { eventsOfStep, type PongEvent } from '../../rules/pong/events.ts';

/** How long a step waits for the timeline of the player whose half the ball is in. */
const PATIENCE_FRAMES = 9;

export interface PongStep {
  readonly rally: Rally;
  /** Who let a goal in, and who scored it. */
  readonly goal: { readonly scorer: Player; readonly keeper: Player } | null;
}

/** Steps the ball against two live fields, so that what the defender saw decides. */
export class Pong {
  rally: Rally = OPENING_RALLY;
  marks: BallMark[] = [];
  latest: Latest<PongEvent> = {};

  constructor(readonly players: readonly [Player, Player]) {}

  /** Takes the next step, unless it is not due on the round's `frame` or waits for the defender. */
  step(frame: number): PongStep | null {
    const next = this.rally.frame + FRAMES_PER_STEP;
    const side = sideAt(this.rally.ball.x);
    const keeper = this.players[side];
    const waits = this.rally.ball.phase === 'flying' && keeper.field.frame < next;
    if (frame < next + (waits ? PATIENCE_FRAMES : 0)) return null;

    const [left, right] = this.players;
    const step = stepRally(this.rally, [
      halfAt(left.history, next, left.field),
      halfAt(right.history, next, right.field),
    ]);
    const { rally, event } = step;
    this.latest = withLatest(this.latest, eventsOfStep(this.rally, step));
    this.rally = rally;
    if (event) this.marks.push({ frame: next, event, ball: rally.ball, goals: rally.goals });
    const scorer = this.players[side === 0 ? 1 : 0];
    return { rally, goal: event === 'goal' ? { scorer, keeper } : null };
  }
}
