import { fullRows, garbageRowsOn, hasBlocks, withoutRows, withPiece } from './board.ts';
import { digRowsLeft, raiseDigRows } from './dig.ts';
import type { Clear, FieldEvent, Lock } from './events.ts';
import { update, endField, type Field } from './field.ts';
import { raiseLevel } from './level.ts';
import { sendAttacks, enterGarbage } from './penalty.ts';
import { topRowOf, type PieceType } from './piece.ts';
import { factorOn } from './ramp.ts';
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

  const spin = spinOf(scoring, field.board, lock.piece, field.lastMove);
  const scored = clearRows(settled, lock.piece.type, spin, events);
  if (hasReachedGoal(scored)) return endField(scored, 'goal', events);
  const raised =
    scored.lines > field.lines ? raiseDigRows(scored, events) : enterGarbage(scored, events);
  const next = hasToppedOut(field, raised) ? raised : spawnNext(raised, events);
  warnOfDanger(field, next, events);
  return next;
}

function clearRows(field: Field, type: PieceType, spin: Spin, events: FieldEvent[]): Field {
  const rows = fullRows(field.board);
  if (rows.length === 0 && spin === 'none') return update(field, { streak: 0 });

  const { scoring, ramps } = field.setup.ruleset;
  const board = withoutRows(field.board, rows);
  const bonuses = rows.length > 0 ? scoring.bonuses : null;
  const perfect = bonuses !== null && !board.rows.some(hasBlocks);
  const difficult = isDifficult(rows.length, spin) || (perfect && bonuses.perfect.isDifficult);
  const brokenChain = difficult ? 0 : field.difficultClears - 1;
  const clear: Clear = {
    rows,
    type,
    spin,
    combo: bonuses ? field.streak : 0,
    chain: bonuses && difficult ? field.difficultClears : 0,
    surge: brokenChain >= (bonuses?.backToBack.surgeFrom ?? Infinity) ? brokenChain : 0,
    perfect,
  };
  const { points, attacks } = rewardFor(scoring, clear, {
    factor: factorOn(field.frame, ramps?.attack),
    clearsGarbage: garbageRowsOn(board) < garbageRowsOn(field.board),
  });
  const unbroken = rows.length > 0 ? 0 : field.difficultClears;
  const scored = update(field, {
    board,
    lines: field.lines + rows.length,
    score: field.score + points * field.level,
    streak: rows.length > 0 ? field.streak + 1 : 0,
    difficultClears: difficult ? field.difficultClears + 1 : unbroken,
  });
  events.push({ kind: 'clear', serial: field.pieces, ...clear });
  return sendAttacks(raiseLevel(scored, events), attacks, events);
}

function hasReachedGoal(field: Field): boolean {
  const { lines = Infinity, dig } = field.setup.goal;
  return field.lines >= lines || (dig !== undefined && digRowsLeft(field) === 0);
}
