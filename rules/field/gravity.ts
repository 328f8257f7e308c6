import { isResting, slide } from './board.ts';
import { update, type Field } from './field.ts';
import { descend, restLeft } from './lock-delay.ts';
import { lockPiece } from './lock.ts';
import { movePiece, type Piece } from './piece.ts';
import { ROW, type LockDelayRule, type Ruleset } from './ruleset.ts';
import { lookUp } from '../table.ts';

/** How fast a piece falls by itself. For timing a soft drop; the engine keeps to integers. */
export function rowsPerFrame({ gravity }: Ruleset, level: number): number {
  return gravity.kind === 'flow'
    ? lookUp(gravity.speeds, level - 1) / ROW
    : 1 / lookUp(gravity.framesPerRow, level - 1);
}

/** One frame of falling and locking. */
export function applyGravity(field: Field, piece: Piece): Field {
  const { gravity } = field.setup.ruleset;
  return gravity.kind === 'flow'
    ? flow(field, piece, lookUp(gravity.speeds, field.level - 1), gravity.lockDelay)
    : tick(field, piece, lookUp(gravity.framesPerRow, field.level - 1));
}

function tick(field: Field, piece: Piece, framesPerRow: number): Field {
  if (field.fall + 1 < framesPerRow) return update(field, { fall: field.fall + 1 });
  const ticked = update(field, { fall: 0 });
  return isResting(field.board, piece)
    ? lockPiece(ticked, { piece, dropped: null })
    : descend(ticked, movePiece(piece, 0, 1));
}

function flow(field: Field, from: Piece, speed: number, rule: LockDelayRule): Field {
  const progress = field.fall + speed;
  const piece = slide(field.board, from, 0, 1, Math.floor(progress / ROW));
  const down = update(piece === from ? field : descend(field, piece), { fall: progress % ROW });
  if (!isResting(field.board, piece)) return down;
  const delay = { ...down.delay, rested: down.delay.rested + 1 };
  return restLeft(rule, delay) <= 0
    ? lockPiece(down, { piece, dropped: null })
    : update(down, { delay });
}
