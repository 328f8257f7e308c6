import { paddleAction, type Action } from '../../rules/field/action.ts';
import { arrivalOf, directionToward } from '../../rules/bot/paddle.ts';
import { planFor } from '../../rules/bot/plan.ts';
import type { Field } from '../../rules/field/field.ts';
import { UNIT } from '../../rules/pong/arena.ts';
import { OPENING_RALLY } from '../../rules/pong/rally.ts';
import type { PongView } from '../../signalling/netcode/round-view.ts';
import { pick, type Dice } from './fuzz.ts';

const FIDGETS: Action[] = [
  'move_left',
  'move_right',
  'rotate',
  'rotate_ccw',
  'rotate_180',
  'soft_drop',
  'hold',
  'slide_left',
  'slide_down',
];

/** Plays well enough to send penalties for a number of pieces, and then at random until it is out. */
export class ScriptedPlayer {
  private piece = -1;
  private route: Action[] = [];
  private lastBall = { x: 0, y: 0 };
  private aim = { hits: -1, error: 0 };

  constructor(
    private readonly dice: Dice,
    private readonly goodPieces: number,
    /** The percentage of those pieces that it puts in a worse place than the best. */
    private readonly slips = 0,
  ) {}

  next(field: Field): Action {
    if (field.pieces >= this.goodPieces)
      return this.dice(4) === 0 ? 'hard_drop' : pick(this.dice, FIDGETS);
    if (field.pieces !== this.piece) {
      // Level 3 saves up for clears of several lines, which is what sends penalties.
      const view = { ...field, queue: [] };
      const slip = this.slips > 0 && this.dice(100) < this.slips ? 1 + this.dice(4) : 0;
      this.route = [
        ...(planFor({ level: 3, setup: field.setup, field: view, frame: field.frame, slip })
          ?.actions ?? []),
      ];
      this.piece = field.pieces;
    }
    return this.route.shift() ?? 'hard_drop';
  }

  /** Goes for the ball as it is drawn, and often only just reaches it. */
  steer({ ball }: PongView, field: Field, side: 0 | 1, hits: number): Action {
    const [dx, dy] = [ball.x - this.lastBall.x, ball.y - this.lastBall.y];
    this.lastBall = ball;
    if (hits !== this.aim.hits) this.aim = { hits, error: ((this.dice(500) - 250) / 100) * UNIT };
    const angle =
      Math.max(10, Math.min(32, Math.round((Math.atan(Math.abs(dy / dx) || 0) * 180) / Math.PI))) *
      (dy < 0 ? -1 : 1);
    const seen = {
      phase: 'flying',
      x: ball.x * UNIT,
      y: ball.y * UNIT,
      heading: dx < 0 ? -1 : 1,
      angle,
    } as const;
    const target = arrivalOf({ ...OPENING_RALLY, ball: seen }, side) + this.aim.error;
    return paddleAction(directionToward(target, field.paddle, field.frame));
  }
}
