import { fullRows, hasBlocks, withoutRows, withPiece } from './board.ts';
import { digRowsLeft, raiseDigRows } from './dig.ts';
import { update, endField, type Clear, type Field, type Lock } from './field.ts';
import { levelAt } from './level.ts';
import { sendAttack, enterGarbage } from './penalty.ts';
import { topRowOf } from './piece.ts';
import type { Spin } from './ruleset.ts';
import { isDifficult, rewardFor } from './scoring.ts';
import { spawnNext } from './spawn.ts';
import { spinOf } from './spin.ts';

/** Settles the falling piece, clears and scores, lets garbage in, and spawns the next piece. */
export function lockPiece(field: Field, lock: Omit<Lock, 'frame'>): Field {
  const { scoring } = field.setup.ruleset;
  const settled = update(field, {
    board: withPiece(field.board, lock.piece),
    active: null,
    holdUsed: false,
    pieces: field.pieces + 1,
    score: field.score + scoring.perPiece,
    lastLock: { ...lock, frame: field.frame },
  });
  if (topRowOf(lock.piece) < -field.board.hidden) return endField(settled, 'topout');

  const spin = scoring.bonuses ? spinOf(field.board, lock.piece, field.lastMove) : 'none';
  const scored = clearRows(settled, spin);
  if (hasReachedGoal(scored)) return endField(scored, 'goal');
  const raised = scored.lines > field.lines ? raiseDigRows(scored) : enterGarbage(scored);
  return raised.ending ? raised : spawnNext(raised);
}

function clearRows(field: Field, spin: Spin): Field {
  const rows = fullRows(field.board);
  if (rows.length === 0 && spin === 'none') return update(field, { streak: 0 });

  const { scoring } = field.setup.ruleset;
  const board = withoutRows(field.board, rows);
  const difficult = isDifficult(rows.length, spin);
  const earnsBonuses = scoring.bonuses !== null && rows.length > 0;
  const clear: Clear = {
    number: (field.lastClear?.number ?? 0) + 1,
    rows,
    spin,
    combo: earnsBonuses ? field.streak : 0,
    backToBack: earnsBonuses && difficult && field.backToBack,
    perfect: earnsBonuses && !board.rows.some(hasBlocks),
  };
  const reward = rewardFor(scoring, clear);
  const lines = field.lines + rows.length;
  const scored = update(field, {
    board,
    lines,
    score: field.score + reward.points * field.level,
    level: levelAt(field.setup, lines, field.frame),
    streak: rows.length > 0 ? field.streak + 1 : 0,
    backToBack: rows.length > 0 ? difficult : field.backToBack,
    lastClear: clear,
  });
  return sendAttack(scored, reward.rows);
}

function hasReachedGoal(field: Field): boolean {
  const { lines = Infinity, dig } = field.setup.goal;
  return field.lines >= lines || (dig !== undefined && digRowsLeft(field) === 0);
}
