import { isResting, slid } from './board.ts';
import { amended, type Field } from './field.ts';
import { descended, restLeft } from './lock-delay.ts';
import { locked } from './lock.ts';
import { moved, type Piece } from './piece.ts';
import { ROW, type Ruleset } from './ruleset.ts';
import { lookUp } from '../table.ts';

/** How fast a piece falls by itself. For timing a soft drop; the engine keeps to integers. */
export function rowsPerFrame({ gravity }: Ruleset, level: number): number {
  return gravity.kind === 'flow'
    ? lookUp(gravity.speeds, level - 1) / ROW
    : 1 / lookUp(gravity.framesPerRow, level - 1);
}

/** One frame of falling and locking. */
export function fallen(field: Field, piece: Piece): Field {
  const { gravity } = field.setup.ruleset;
  return gravity.kind === 'flow'
    ? flow(field, piece, lookUp(gravity.speeds, field.level - 1))
    : tick(field, piece, lookUp(gravity.framesPerRow, field.level - 1));
}

function tick(field: Field, piece: Piece, framesPerRow: number): Field {
  if (field.fall + 1 < framesPerRow) return amended(field, { fall: field.fall + 1 });
  const ticked = amended(field, { fall: 0 });
  return isResting(field.board, piece)
    ? locked(ticked, { piece, dropped: null })
    : descended(ticked, moved(piece, 0, 1));
}

function flow(field: Field, from: Piece, speed: number): Field {
  const progress = field.fall + speed;
  const piece = slid(field.board, from, 0, 1, Math.floor(progress / ROW));
  const down = amended(piece === from ? field : descended(field, piece), { fall: progress % ROW });
  if (!isResting(field.board, piece)) return down;
  const delay = { ...down.delay, rested: down.delay.rested + 1 };
  return restLeft(delay) <= 0 ? locked(down, { piece, dropped: null }) : amended(down, { delay });
}
