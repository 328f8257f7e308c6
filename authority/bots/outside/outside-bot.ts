import type { Route } from '../../../rules/bot/routes.ts';
import type { Action } from '../../../rules/field/action.ts';
import { blankField, update, type Field } from '../../../rules/field/field.ts';
import { spawn } from '../../../rules/field/spawn.ts';
import type { Bot, BotFailure, BotOrder, BotSight } from '../../ports.ts';
import { Pilot } from '../pilot.ts';
import { Adviser, type Launch } from './adviser.ts';
import { choose } from './choice.ts';
import type { Move } from './messages.ts';

/** A seat whose moves a program chooses. A `Pilot` plays them at the level's pace, and the paddle. */
export class OutsideBot implements Bot {
  private readonly adviser: Adviser;
  private readonly pilot: Pilot;
  private readonly blank: Field;
  /** The pilot's open request for a route. */
  private answer: ((route: Route | null) => void) | null = null;
  private played: Move | null = null;

  constructor(order: BotOrder, launch: Launch) {
    this.blank = blankField(order.setup);
    this.adviser = new Adviser(order.setup.ruleset, launch);
    this.pilot = new Pilot(order, {
      plan: (_request, answer) => (this.answer = answer),
      release: () => this.adviser.dismiss(),
    });
  }

  get failure(): BotFailure | null {
    return this.adviser.failure;
  }

  play(sight: BotSight): readonly Action[] {
    const { drawn, streak } = sight;
    const field = update(this.blank, { ...sight.field, drawn, streak });
    const moves = this.adviser.follow(field, this.played);
    if (moves && this.answer) {
      this.answer(this.routeFor(field, moves));
      this.answer = null;
    }
    return this.pilot.play(sight);
  }

  stop(): void {
    this.pilot.stop();
  }

  /** Null drops the piece where it is. */
  private routeFor(field: Field, moves: readonly Move[]): Route | null {
    const choice = choose(field, moves);
    this.played = choice?.move ?? null;
    if (!choice && isIllegal(field, moves)) {
      this.adviser.fail({ fault: 'illegal', detail: JSON.stringify(moves[0]?.location) });
    }
    return choice?.route ?? null;
  }
}

/**
 * A program knows nothing of gravity, so its moves are judged from where the piece came in. Once
 * hold is used, one of them has been found legal. With no move at all it only gives the piece up.
 */
function isIllegal(field: Field, moves: readonly Move[]): boolean {
  if (!field.active || field.holdUsed || moves.length === 0) return false;
  return !choose(spawn(field, field.active.type, []), moves);
}
