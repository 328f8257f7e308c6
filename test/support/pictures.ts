import { playAction, type Action } from '../../rules/field/action.ts';
import { hasBlocks } from '../../rules/field/board.ts';
import {
  blankField,
  takeStep,
  type Field,
  type Penalty,
  type Step,
} from '../../rules/field/field.ts';
import {
  cellsOf,
  ROTATIONS,
  shapeOf,
  type Piece,
  type PieceType,
} from '../../rules/field/piece.ts';
import { settingsFrom, setupFor, type RoundSettings } from '../../rules/round/settings.ts';
import { spawnNext } from '../../rules/field/spawn.ts';
import { stepToward } from '../../rules/field/timeline.ts';
import type { FieldEvent } from '../../rules/field/events.ts';
import { queuePenalty } from '../../rules/field/penalty.ts';

/**
 * A field from a picture of its lowest rows. `#` is a block, `X` a solid one, and small letters are
 * the falling piece. With none drawn, the first of the queue spawns.
 */
export function fieldFrom(
  picture: string,
  settings: Partial<RoundSettings> = {},
  extras: Partial<Field> = {},
): Field {
  const blank = blankField(setupFor(settingsFrom(settings.mode ?? 'versus', settings)));
  const drawn = picture.split(/\s+/).filter(Boolean);
  const settled = drawn.map((row) => row.replaceAll(/[a-z]/g, '.').replaceAll('#', 'J'));
  const rows = [...blank.board.rows.slice(drawn.length), ...settled];
  const field = {
    ...blank,
    queue: Array<PieceType>(20).fill('O'),
    board: { ...blank.board, rows },
    ...extras,
  };
  const active = pieceIn(drawn, blank.setup.ruleset.height - drawn.length);
  return active ? { ...field, active } : spawnNext(field, []);
}

function pieceIn(rows: string[], top: number): Piece | null {
  const type = /[a-z]/.exec(rows.join(''))?.[0].toUpperCase() as PieceType | undefined;
  if (!type) return null;
  const cells = rows.flatMap((row, y) =>
    row.split('').flatMap((mark, x) => (/[a-z]/.test(mark) ? [[x, top + y]] : [])),
  );
  const key = (list) => list.map(String).sort().join(' ');
  const candidates = ROTATIONS.flatMap((rotation) =>
    shapeOf(type, rotation).map(([x, y]) => ({
      type,
      rotation,
      x: cells[0][0] - x,
      y: cells[0][1] - y,
    })),
  );
  return candidates.find((piece) => key(cellsOf(piece)) === key(cells))!;
}

/** The settled blocks, from the highest row that has any, as in a picture. */
export function stackOf({ board }: Field): string {
  const rows = board.rows.slice(board.rows.findIndex(hasBlocks));
  return board.rows.some(hasBlocks) ? rows.join(' ').replaceAll(/[IJLOSTZG]/g, '#') : '';
}

const histories = new WeakMap<Field, readonly FieldEvent[]>();

/** All that the engine has reported on the way from a picture to this field. */
export function eventsOf(field: Field): readonly FieldEvent[] {
  return histories.get(field) ?? [];
}

export function rowsSentBy(field: Field): number {
  return eventsOf(field).reduce(
    (sum, event) => sum + (event.kind === 'attack' ? event.rows : 0),
    0,
  );
}

function follow(before: Field, { field, events }: Step): Field {
  histories.set(field, [...eventsOf(before), ...events]);
  return field;
}

export function after(field: Field, ...actions: Action[]): Field {
  return actions.reduce((now, action) => follow(now, playAction(now, action)), field);
}

export function withPenalty(field: Field, penalty: Penalty): Field {
  return follow(
    field,
    takeStep((events) => queuePenalty(field, penalty, events)),
  );
}

/** Closes the frames one at a time. */
export function waited(field: Field, frames: number): Field {
  return Array.from({ length: frames }).reduce<Field>(
    (now) => follow(now, stepToward(now, now.frame + 1)),
    field,
  );
}
