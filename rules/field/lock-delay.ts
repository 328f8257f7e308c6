import { isResting } from './board.ts';
import { update, type Field, type LastMove, type LockDelay } from './field.ts';
import { bottomRowOf, type Piece } from './piece.ts';
import type { LockDelayRule } from './ruleset.ts';

/** Whether a move may still start the lock delay again. Ticking gravity has none to use up. */
export function hasRestartsLeft({ setup, delay }: Field): boolean {
  const { gravity } = setup.ruleset;
  return gravity.kind !== 'flow' || delay.restartsUsed < gravity.lockDelay.restarts;
}

/** The frames that a piece may still rest before it locks. */
export function restLeft(rule: LockDelayRule, delay: LockDelay): number {
  return delay.restartsUsed < rule.restarts ? rule.frames - delay.rested : 0;
}

/** The field after its piece has fallen, or been dropped, to `to`. */
export function descend(field: Field, to: Piece): Field {
  return update(field, { active: to, lastMove: 'other', delay: renewIfLower(field.delay, to) });
}

/**
 * The field after a shift or a turn. Steering in the air is free until the piece has touched down
 * or been kicked upward; from then on each move uses up a restart.
 */
export function steer(field: Field, from: Piece, to: Piece, lastMove: LastMove): Field {
  const { delay } = field;
  const counts =
    field.setup.ruleset.gravity.kind === 'flow' &&
    hasRestartsLeft(field) &&
    (delay.restartsUsed > 0 || to.y < from.y || isResting(field.board, from));
  const restarted = counts ? { ...delay, rested: 0, restartsUsed: delay.restartsUsed + 1 } : delay;
  return update(field, { active: to, lastMove, delay: renewIfLower(restarted, to) });
}

function renewIfLower(delay: LockDelay, piece: Piece): LockDelay {
  const row = bottomRowOf(piece);
  return row > delay.lowestRow ? { rested: 0, restartsUsed: 0, lowestRow: row } : delay;
}
