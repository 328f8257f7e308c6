// Finds the keys for a place that someone else has chosen, by trying them on the engine itself.

import { playAction, type PieceAction } from '../field/action.ts';
import { dropToFloor, isResting } from '../field/board.ts';
import { update, type Field } from '../field/field.ts';
import { bottomRowOf, cellsOf, movePiece, samePiece, type Piece } from '../field/piece.ts';
import type { Spin } from '../field/ruleset.ts';
import type { Route } from './routes.ts';

interface Position {
  readonly field: Field;
  readonly piece: Piece;
  readonly actions: readonly PieceAction[];
}

/** Of two routes of one length, the one whose moves come first here is taken. */
const USUAL_MOVES: readonly PieceAction[] = [
  'rotate',
  'rotate_ccw',
  'move_left',
  'move_right',
  'slide_down',
  'rotate_180',
];
/** Stopping on the way down makes a search ten times as long, and few places need it. */
const ALL_MOVES: readonly PieceAction[] = [...USUAL_MOVES, 'soft_drop'];

/** Two states of an O, I, S or Z can cover the same cells. */
export function coversSameCells(a: Piece, b: Piece): boolean {
  const cells = cellsOf(a);
  return cellsOf(b).every(([x, y]) => cells.some((cell) => cell[0] === x && cell[1] === y));
}

/**
 * The shortest route to the target's cells for each spin that can be made there, if all its actions
 * fall into one frame. It begins with a hold if the target is not the falling piece.
 */
export function routesTo(view: Field, target: Piece): Route[] {
  const needsHold = view.active?.type !== target.type;
  if (needsHold && (view.hold ?? view.queue[0]) !== target.type) return [];
  // A trial lock spawns a piece, and the previews may not reach that far.
  const padded = update(view, { queue: [...view.queue, target.type] });
  const field = needsHold ? playAction(padded, 'hold').field : padded;
  if (field.active?.type !== target.type) return [];

  const start: Position = { field, piece: field.active, actions: needsHold ? ['hold'] : [] };
  const usual = search(start, target, USUAL_MOVES);
  return usual.length > 0 ? usual : search(start, target, ALL_MOVES);
}

/** Breadth first. Where no spin can be made, the first route ends it. */
function search(start: Position, target: Piece, moves: readonly PieceAction[]): Route[] {
  const canSpin =
    spinOnLocking(update(start.field, { active: target, lastMove: 'turn' })) !== 'none';
  const routes = new Map<Spin, Route>();
  const positions = new Map([[keyOf(start.field, start.piece), start]]);
  for (const { field, piece, actions } of positions.values()) {
    const landing = movePiece(piece, 0, bottomRowOf(target) - bottomRowOf(piece));
    if (coversSameCells(landing, target) && samePiece(landing, dropToFloor(field.board, piece))) {
      const spin = spinOnLocking(field);
      if (!routes.has(spin)) routes.set(spin, { actions, landing, spin });
      if (!canSpin) break;
    }
    for (const action of moves) {
      const next = playAction(field, action).field;
      if (next === field || !next.active) continue;
      const key = keyOf(next, next.active);
      if (!positions.has(key))
        positions.set(key, { field: next, piece: next.active, actions: [...actions, action] });
    }
  }
  return [...routes.values()];
}

/** How a piece came to a place matters only where it can lock. */
function keyOf({ board, lastMove }: Field, piece: Piece): string {
  return `${piece.rotation} ${piece.x} ${piece.y} ${isResting(board, piece) ? lastMove : ''}`;
}

function spinOnLocking(field: Field): Spin {
  const { events } = playAction(field, 'hard_drop');
  return events.find((event) => event.kind === 'clear')?.spin ?? 'none';
}
