import { isResting } from './board.ts';
import { amended, type Field, type LastMove, type LockDelay } from './field.ts';
import { bottomRowOf, type Piece } from './piece.ts';

const LOCK_DELAY_FRAMES = 30;
const MAX_RESTARTS = 15;

export function hasRestartsLeft(delay: LockDelay): boolean {
  return delay.restartsUsed < MAX_RESTARTS;
}

/** The frames that a piece may still rest before it locks. */
export function restLeft(delay: LockDelay): number {
  return hasRestartsLeft(delay) ? LOCK_DELAY_FRAMES - delay.rested : 0;
}

/** The field after its piece has fallen, or been dropped, to `to`. */
export function descended(field: Field, to: Piece): Field {
  return amended(field, { active: to, lastMove: 'other', delay: refilled(field.delay, to) });
}

/**
 * The field after a shift or a turn. Steering in the air is free until the piece has touched down
 * or been kicked upward; from then on each move uses up a restart.
 */
export function steered(field: Field, from: Piece, to: Piece, lastMove: LastMove): Field {
  const { delay } = field;
  const counts =
    field.setup.ruleset.gravity.kind === 'flow' &&
    hasRestartsLeft(delay) &&
    (delay.restartsUsed > 0 || to.y < from.y || isResting(field.board, from));
  const restarted = counts ? { ...delay, rested: 0, restartsUsed: delay.restartsUsed + 1 } : delay;
  return amended(field, { active: to, lastMove, delay: refilled(restarted, to) });
}

function refilled(delay: LockDelay, piece: Piece): LockDelay {
  const row = bottomRowOf(piece);
  return row > delay.lowestRow ? { rested: 0, restartsUsed: 0, lowestRow: row } : delay;
}
