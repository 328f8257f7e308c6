import type { PieceAction } from '../field/action.ts';
import { dropToFloor, slide, type Board } from '../field/board.ts';
import type { Piece } from '../field/piece.ts';
import type { Ruleset, Spin } from '../field/ruleset.ts';
import { spinOf } from '../field/spin.ts';
import { turnPiece } from '../field/turn.ts';

/** A place where the falling piece can lock, and the actions that take it there. */
export interface Route {
  /** Without the hard drop that ends it. */
  readonly actions: readonly PieceAction[];
  readonly landing: Piece;
  readonly spin: Spin;
}

interface Position {
  readonly piece: Piece;
  readonly actions: readonly PieceAction[];
  /** Moves made since the piece was slid down, or null if it has not been. */
  readonly tucks: number | null;
}

/** Enough for a tuck or a spin, and far from using up the lock delay. */
const MAX_TUCKS = 2;

/** The shortest route to each place. With `heavy` gravity, the piece lands after every move. */
export function routesOf(ruleset: Ruleset, board: Board, start: Piece, heavy: boolean): Route[] {
  const fall = (piece: Piece): Piece => (heavy ? dropToFloor(board, piece) : piece);
  const positions: Position[] = [{ piece: fall(start), actions: [], tucks: null }];
  const seen = new Set([keyOf(fall(start))]);
  const routes = new Map<string, Route>();

  const note = (piece: Piece, actions: readonly PieceAction[], wasTurned: boolean): void => {
    const landing = dropToFloor(board, piece);
    const lastMove = wasTurned && landing === piece ? 'turn' : 'other';
    const spin = spinOf(ruleset.scoring, board, piece, lastMove);
    const key = keyOf(landing) + spin;
    if (!routes.has(key)) routes.set(key, { actions, landing, spin });
  };

  note(start, [], false);
  for (const { piece, actions, tucks } of positions) {
    if (tucks === MAX_TUCKS) continue;
    const moves = [
      ['rotate', turnPiece(ruleset, board, piece, 1)?.piece ?? piece],
      ['rotate_ccw', turnPiece(ruleset, board, piece, 3)?.piece ?? piece],
      ['move_left', slide(board, piece, -1, 0, 1)],
      ['move_right', slide(board, piece, 1, 0, 1)],
      ['slide_down', tucks === null ? dropToFloor(board, piece) : piece],
    ] as const;
    for (const [action, moved] of moves) {
      if (moved === piece) continue;
      const route = [...actions, action];
      const next = fall(moved);
      note(moved, route, action.startsWith('rotate'));
      if (seen.has(keyOf(next))) continue;
      seen.add(keyOf(next));
      const tucked = tucks === null ? null : tucks + 1;
      positions.push({ piece: next, actions: route, tucks: action === 'slide_down' ? 0 : tucked });
    }
  }
  return [...routes.values()];
}

function keyOf({ rotation, x, y }: Piece): string {
  return `${rotation} ${x} ${y}`;
}
