import { isResting, slide } from './board.ts';
import { update, type Field } from './field.ts';
import { descend, restLeft } from './lock-delay.ts';
import { lockPiece } from './lock.ts';
import { movePiece, type Piece } from './piece.ts';
import { factorOn, nextRiseAfter, UNIT_FACTOR } from './ramp.ts';
import { ROW, TOP_SPEED, type Gravity } from './ruleset.ts';
import { lookUp } from '../table.ts';
import type { FieldEvent } from './events.ts';

type Flow = Extract<Gravity, { kind: 'flow' }>;
type Moment = Pick<Field, 'setup' | 'level' | 'frame'>;

function speedOf({ speeds }: Flow, { setup, level, frame }: Moment): number {
  const factor = factorOn(frame, setup.ruleset.ramps?.gravity);
  return Math.min(TOP_SPEED, Math.floor((lookUp(speeds, level - 1) * factor) / UNIT_FACTOR));
}

/** The frames that close in one step must all have one speed. */
export function framesUntilGravityGrows({ setup, frame, active }: Field): number {
  const { ramps } = setup.ruleset;
  return ramps && active ? nextRiseAfter(frame, ramps.gravity) - frame : Infinity;
}

/** How fast a piece falls by itself. For timing a soft drop; the engine keeps to integers. */
export function rowsPerFrame(moment: Moment): number {
  const { gravity } = moment.setup.ruleset;
  return gravity.kind === 'flow'
    ? speedOf(gravity, moment) / ROW
    : 1 / lookUp(gravity.framesPerRow, moment.level - 1);
}

/** How many frames must close until the piece falls a row or locks. */
export function framesUntilGravityActs(field: Field): number {
  const { setup, active, board, level, fall, delay } = field;
  if (!active) return Infinity;
  const { gravity } = setup.ruleset;
  if (gravity.kind === 'ticks') return Math.max(1, lookUp(gravity.framesPerRow, level - 1) - fall);
  if (isResting(board, active)) return Math.max(1, restLeft(gravity.lockDelay, delay));
  return Math.ceil((ROW - fall) / speedOf(gravity, field));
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
  gravity: Flow,
  frames: number,
  events: FieldEvent[],
): Field {
  const progress = field.fall + frames * speedOf(gravity, field);
  const piece = slide(field.board, from, 0, 1, Math.floor(progress / ROW));
  const hasFallen = piece !== from;
  if (hasFallen) events.push({ kind: 'fall' });
  const down = update(hasFallen ? descend(field, piece) : field, { fall: progress % ROW });
  if (!isResting(field.board, piece)) return down;
  // A piece that has just landed has rested for the last of the frames only.
  const delay = { ...down.delay, rested: down.delay.rested + (hasFallen ? 1 : frames) };
  const resting = update(down, { delay });
  if (restLeft(gravity.lockDelay, delay) > 0) return resting;
  return lockPiece(resting, { piece, dropped: null }, events);
}
