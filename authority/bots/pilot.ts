import { paddleAction, type Action, type PieceAction } from '../../rules/field/action.ts';
import { dropToFloor } from '../../rules/field/board.ts';
import { arrivalOf, directionToward } from '../../rules/bot/paddle.ts';
import type { PlanRequest } from '../../rules/bot/plan.ts';
import type { Route } from '../../rules/bot/routes.ts';
import { skillOf, type Skill } from '../../rules/bot/skill.ts';
import { rowsPerFrame } from '../../rules/field/gravity.ts';
import { samePiece } from '../../rules/field/piece.ts';
import { UNIT } from '../../rules/pong/arena.ts';
import { drawsFor, type Draw } from '../../rules/random.ts';
import type { Bot, BotOrder, BotSight } from '../ports.ts';

/** Whoever makes a bot's plans. The answer may come at once, or frames later. */
export interface Planner {
  plan(request: PlanRequest, answer: (route: Route | null) => void): void;
  release(): void;
}

/** The piece in hand. */
interface Turn {
  readonly piece: number;
  readonly beganOn: number;
  /** Null while the planner is at work. */
  plan: { readonly route: Route | null; readonly left: PieceAction[] } | null;
  hasReplanned: boolean;
}

/** How far down the ranking of moves a slip may go. */
const WORST_SLIP = 6;
/** The first pieces go to any of the best few places. */
const OPENING = { pieces: 4, choices: 3 };
/** Above this speed, in rows a frame, a route is played at once, before gravity can spoil it. */
const HURRY_SPEED = 0.1;

/** Plays a bot's seat: asks its planner for a route, and plays it at the pace of its level. */
export class Pilot implements Bot {
  private readonly skill: Skill;
  private readonly draw: Draw;
  private turn: Turn | null = null;
  private guess = { stroke: -1, error: 0 };

  constructor(
    private readonly order: BotOrder,
    private readonly planner: Planner,
  ) {
    this.skill = skillOf(order.level);
    this.draw = drawsFor(order.seed, 'bot', 0);
  }

  play(sight: BotSight): readonly Action[] {
    return [...this.steer(sight), ...this.place(sight)];
  }

  stop(): void {
    this.planner.release();
  }

  private place({ field, frame }: BotSight): readonly PieceAction[] {
    if (!field.active) {
      // A fall clears the board that the plan was made for.
      this.turn = null;
      return [];
    }
    if (this.turn?.piece !== field.pieces) {
      this.turn = { piece: field.pieces, beganOn: frame, plan: null, hasReplanned: false };
      this.replan(this.turn, { field, frame }, this.slipFor(field.pieces));
    }
    const { turn } = this;
    if (!turn.plan) return [];

    const { route, left } = turn.plan;
    const framesLeft = turn.beganOn + this.skill.framesPerPiece - 1 - frame;
    if (left.length > 0) {
      const { setup } = this.order;
      const hurries = rowsPerFrame({ setup, level: field.level, frame }) > HURRY_SPEED;
      // These routes are played in one frame: after a slide down the piece might lock, and gravity
      // would add to a count of soft drops.
      const isDelicate = left[0] === 'slide_down' || left.includes('soft_drop');
      if (hurries || framesLeft <= 0 || isDelicate) return left.splice(0);
      const framesPerAction = this.skill.framesPerPiece / (2 + (route?.actions.length ?? 0));
      return framesLeft <= left.length * framesPerAction ? left.splice(0, 1) : [];
    }
    // Gravity or a penalty may have got in the way.
    const isOnCourse = samePiece(dropToFloor(field.board, field.active), route?.landing ?? null);
    if (isOnCourse || turn.hasReplanned) return framesLeft <= 0 ? ['hard_drop'] : [];
    turn.hasReplanned = true;
    this.replan(turn, { field, frame }, 0);
    return [];
  }

  private slipFor(piece: number): number {
    // All seats get the same pieces, so bots of one level would otherwise play the same game.
    if (piece < OPENING.pieces) return this.draw(OPENING.choices);
    return this.draw(100) < this.skill.slips ? 1 + this.draw(WORST_SLIP) : 0;
  }

  private replan(turn: Turn, sight: Pick<BotSight, 'field' | 'frame'>, slip: number): void {
    const { level, setup } = this.order;
    turn.plan = null;
    this.planner.plan({ level, setup, ...sight, slip }, (route) => {
      turn.plan = { route, left: [...(route?.actions ?? [])] };
    });
  }

  private steer({ pong, frame }: BotSight): readonly Action[] {
    if (!pong) return [];
    const { rally, paddle } = pong;
    const stroke = rally.serves + rally.hits;
    if (stroke !== this.guess.stroke) {
      const reach = Math.round(this.skill.paddleError * UNIT);
      this.guess = { stroke, error: this.draw(2 * reach) - reach };
    }
    const target = arrivalOf(rally, this.order.seat === 0 ? 0 : 1) + this.guess.error;
    const direction = directionToward(target, paddle, frame);
    return direction === paddle.direction ? [] : [paddleAction(direction)];
  }
}
