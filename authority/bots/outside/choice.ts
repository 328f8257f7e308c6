// Which of a program's suggestions is played, and with which actions.

import { coversSameCells, routesTo } from '../../../rules/bot/reach.ts';
import type { Route } from '../../../rules/bot/routes.ts';
import { fits, isResting } from '../../../rules/field/board.ts';
import type { Field } from '../../../rules/field/field.ts';
import { pieceOf, type Move } from './messages.ts';

export interface Choice {
  readonly move: Move;
  readonly route: Route;
}

/** Each place that cannot be reached costs a whole search, on the thread that runs the frames. */
const MAX_SEARCHES = 6;

/**
 * The first move whose place can be reached. Games differ in what they call a spin, so a wrong name
 * for one is no fault: the place gets the first spin that is named for it and can be made, or any.
 */
export function choose(field: Field, moves: readonly Move[]): Choice | null {
  const { board } = field;
  let left = moves
    .map((move) => ({ move, piece: pieceOf(move, board) }))
    .filter(({ piece }) => fits(board, piece) && isResting(board, piece));
  for (let searches = 0; left[0] && searches < MAX_SEARCHES; searches++) {
    const { move, piece } = left[0];
    const here = left.filter((other) => coversSameCells(other.piece, piece));
    const routes = routesTo(field, piece);
    const named = here.flatMap((other) => routes.filter(({ spin }) => spin === other.move.spin));
    const route = named[0] ?? routes[0];
    if (route) return { move: { ...move, spin: route.spin }, route };
    left = left.filter((other) => !coversSameCells(other.piece, piece));
  }
  return null;
}
