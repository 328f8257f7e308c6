import { ACTIONS, isPaddleAction, type Action } from '../../rules/field/action.ts';
import type { Field, Penalty } from '../../rules/field/field.ts';

/** A page stamps what its player presses, and also the moment in which it hears of a penalty. */
export const STAMPED_ACTIONS = [...ACTIONS, 'hear_penalty'] as const;

/** An action with the moment in which it was made. */
export interface StampedAction {
  readonly action: (typeof STAMPED_ACTIONS)[number];
  readonly frame: number;
  /** The number of the piece that was falling. */
  readonly piece: number;
}

export function stamp(action: StampedAction['action'], { frame, pieces }: Field): StampedAction {
  return { action, frame, piece: pieces };
}

/**
 * Whether an action that was meant for `piece` is played, on a field that has been brought up to its
 * frame. The page and the authority both ask here, so that they drop the same ones.
 */
export function counts(action: Action, piece: number, field: Field): boolean {
  // Gravity locked the piece while the action was on its way: a late hard drop would waste the next.
  return isPaddleAction(action) || piece === field.pieces;
}

/** Whether a field has played through more than half of a penalty's warning. */
export function hasMissedWarning({ frame, setup }: Field, { due }: Penalty): boolean {
  return frame > due - setup.ruleset.warning / 2;
}

/** A penalty as it joins a field's queue on being heard of. A warning that was missed starts again. */
export function onHearing(penalty: Penalty, field: Field): Penalty {
  const due = hasMissedWarning(field, penalty)
    ? field.frame + field.setup.ruleset.warning
    : penalty.due;
  return inTurn({ ...penalty, due }, field);
}

/** The engine takes penalties to fall due in the order in which they were queued. */
export function inTurn(penalty: Penalty, { pending }: Field): Penalty {
  return { ...penalty, due: Math.max(penalty.due, pending.at(-1)?.due ?? 0) };
}
