import { isResting, slide } from './board.ts';
import { update, type Field } from './field.ts';
import { descend, restLeft } from './lock-delay.ts';
import { lockPiece } from './lock.ts';
import { movePiece, type Piece } from './piece.ts';
import { ROW, type Gravity, type Ruleset } from './ruleset.ts';
import { lookUp } from '../table.ts';
import type { FieldEvent } from './events.ts';

/** How fast a piece falls by itself. For timing a soft drop; the engine keeps to integers. */
export function rowsPerFrame({ gravity }: Ruleset, level: number): number {
  return gravity.kind === 'flow'
    ? lookUp(gravity.speeds, level - 1) / ROW
    : 1 / lookUp(gravity.framesPerRow, level - 1);
}

/** How many frames must close until the piece falls a row or locks. */
export function framesUntilGravityActs({
  setup,
  active,
  board,
  level,
  fall,
  delay,
}: Field): number {
  if (!active) return Infinity;
  const { gravity } = setup.ruleset;
  if (gravity.kind === 'ticks') return Math.max(1, lookUp(gravity.framesPerRow, level - 1) - fall);
  if (isResting(board, active)) return Math.max(1, restLeft(gravity.lockDelay, delay));
  return Math.ceil((ROW - fall) / lookUp(gravity.speeds, level - 1));
}

/** Falling and locking over some `frames`, at most `framesUntilGravityActs`. The last is open. */
export function applyGravity(field: Field, frames: number, events: FieldEvent[]): Field {
  const { active, board, level, setup } = field;
  if (!active) return field;
  const { gravity } = setup.ruleset;
  if (gravity.kind === 'flow') return flow(field, active, gravity, frames, events);

  const fall = field.fall + frames;
  if (fall < lookUp(gravity.framesPerRow, level - 1)) return update(field, { fall });
  const ticked = update(field, { fall: 0 });
  if (isResting(board, active)) return lockPiece(ticked, { piece: active, dropped: null }, events);
  events.push({ kind: 'fall' });
  return descend(ticked, movePiece(active, 0, 1));
}

function flow(
  field: Field,
  from: Piece,
  { speeds, lockDelay }: Extract<Gravity, { kind: 'flow' }>,
  frames: number,
  events: FieldEvent[],
): Field {
  const progress = field.fall + frames * lookUp(speeds, field.level - 1);
  const piece = slide(field.board, from, 0, 1, Math.floor(progress / ROW));
  const hasFallen = piece !== from;
  if (hasFallen) events.push({ kind: 'fall' });
  const down = update(hasFallen ? descend(field, piece) : field, { fall: progress % ROW });
  if (!isResting(field.board, piece)) return down;
  // A piece that has just landed has rested for the last of the frames only.
  const delay = { ...down.delay, rested: down.delay.rested + (hasFallen ? 1 : frames) };
  const resting = update(down, { delay });
  if (restLeft(lockDelay, delay) > 0) return resting;
  return lockPiece(resting, { piece, dropped: null }, events);
}
