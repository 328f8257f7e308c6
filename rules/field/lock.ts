import { fullRows, hasBlocks, withoutRows, withPiece } from './board.ts';
import { digRowsLeft, raiseDigRows } from './dig.ts';
import type { Clear, FieldEvent, Lock } from './events.ts';
import { update, endField, type Field } from './field.ts';
import { raiseLevel } from './level.ts';
import { sendAttack, enterGarbage } from './penalty.ts';
import { topRowOf } from './piece.ts';
import type { Spin } from './ruleset.ts';
import { isDifficult, rewardFor } from './scoring.ts';
import { spawnNext } from './spawn.ts';
import { spinOf } from './spin.ts';
import { hasToppedOut, topOut } from './top-out.ts';
import { warnOfDanger } from './danger.ts';

/** Settles the falling piece, clears and scores, lets garbage in, and spawns the next piece. */
export function lockPiece(field: Field, lock: Lock, events: FieldEvent[]): Field {
  const { scoring } = field.setup.ruleset;
  const settled = update(field, {
    board: withPiece(field.board, lock.piece),
    active: null,
    holdUsed: false,
    pieces: field.pieces + 1,
    score: field.score + scoring.perPiece,
    lastLock: { ...lock, frame: field.frame },
  });
  events.push({ kind: 'lock', serial: settled.pieces, ...lock });
  if (topRowOf(lock.piece) < -field.board.hidden) return topOut(settled, events);

  const spin = scoring.bonuses ? spinOf(field.board, lock.piece, field.lastMove) : 'none';
  const scored = clearRows(settled, spin, events);
  if (hasReachedGoal(scored)) return endField(scored, 'goal', events);
  const raised =
    scored.lines > field.lines ? raiseDigRows(scored, events) : enterGarbage(scored, events);
  const next = hasToppedOut(field, raised) ? raised : spawnNext(raised, events);
  warnOfDanger(field, next, events);
  return next;
}

function clearRows(field: Field, spin: Spin, events: FieldEvent[]): Field {
  const rows = fullRows(field.board);
  if (rows.length === 0 && spin === 'none') return update(field, { streak: 0 });

  const { scoring } = field.setup.ruleset;
  const board = withoutRows(field.board, rows);
  const difficult = isDifficult(rows.length, spin);
  const earnsBonuses = scoring.bonuses !== null && rows.length > 0;
  const clear: Clear = {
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
    streak: rows.length > 0 ? field.streak + 1 : 0,
    backToBack: rows.length > 0 ? difficult : field.backToBack,
  });
  events.push({ kind: 'clear', serial: field.pieces, ...clear });
  return sendAttack(raiseLevel(scored, events), reward.rows, events);
}

function hasReachedGoal(field: Field): boolean {
  const { lines = Infinity, dig } = field.setup.goal;
  return field.lines >= lines || (dig !== undefined && digRowsLeft(field) === 0);
}
