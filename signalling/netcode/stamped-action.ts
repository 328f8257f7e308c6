import { isPaddleAction, type Action } from '../../rules/field/action.ts';
import type { Field } from '../../rules/field/field.ts';

/** An action with the moment in which its player made it. */
export interface StampedAction {
  readonly action: Action;
  readonly frame: number;
  /** The number of the piece that it was meant for. A paddle's action ignores it. */
  readonly piece: number;
}

export function stamp(action: Action, { frame, pieces }: Field): StampedAction {
  return { action, frame, piece: pieces };
}

/**
 * Whether an action is played, on a field that has been brought up to its frame. The page and the
 * authority both ask here, so that they drop the same ones. `heldFrom` is the first frame that a
 * pause or a countdown holds.
 */
export function counts({ action, piece }: StampedAction, field: Field, heldFrom: number): boolean {
  // The pause and the action crossed on the wire. Rivals could not act on this frame either.
  if (field.frame >= heldFrom) return false;
  // Gravity locked the piece while the action was on its way: a late hard drop would waste the next.
  return isPaddleAction(action) || piece === field.pieces;
}
