import { EMPTY, pushRowsIn, withRows, type Board } from '../field/board.ts';
import { holeOf, refillQueue } from '../field/dealer.ts';
import { blankField, endField, update, type Field } from '../field/field.ts';
import { forceRowsIn, penaltyRow } from '../field/penalty.ts';
import { PIECE_TYPES, type Cell } from '../field/piece.ts';
import { RULESETS, type RulesetName } from '../field/ruleset.ts';
import { spawn, spawnNext } from '../field/spawn.ts';
import type { Seed } from '../random.ts';
import { settingsFrom, setupFor } from '../round/settings.ts';
import { positionOf, type Fault, type Position } from './position.ts';

/** A position that has been set up, and how far it has been played. */
export interface Exercise {
  readonly ruleset: RulesetName;
  /** Deals the pieces that follow the given ones, and the holes of garbage. */
  readonly seed: Seed;
  /** The field's `drawn` once the last given piece has left the queue. */
  readonly givenUntil: number;
  /** What a reset goes back to. */
  readonly start: Field;
  readonly field: Field;
}

export function emptyExercise(ruleset: RulesetName, seed: Seed): Exercise {
  return deal(ruleset, seed, { width: RULESETS[ruleset].width, rows: [], hold: null, queue: [] });
}

/** The board takes the position's width, whatever the ruleset's own. */
export function setUp(ruleset: RulesetName, seed: Seed, position: Position): Exercise | Fault {
  const { height, hidden } = RULESETS[ruleset];
  const { length } = position.rows;
  return length > height + hidden
    ? { fault: 'high_stack', rows: length, most: height + hidden }
    : deal(ruleset, seed, position);
}

function deal(ruleset: RulesetName, seed: Seed, position: Position): Exercise {
  const { width, rows, hold, queue, momentum } = position;
  const solo = setupFor(settingsFrom('solo', { ruleset }));
  const blank = blankField({ ...solo, ruleset: { ...solo.ruleset, width }, levelRise: null });
  // The given pieces count as the end of a bag, so that a whole one follows them.
  const givenUntil = Math.ceil(queue.length / PIECE_TYPES.length) * PIECE_TYPES.length;
  const { board } = pushRowsIn(blank.board, rows);
  const pending = (momentum?.pending ?? []).map((each) => ({
    rows: each.rows,
    hole: Math.min(each.hole, width - 1),
    due: 0,
    sender: 0,
  }));
  const given = update(blank, {
    ...momentum,
    pending,
    board,
    hold,
    queue,
    drawn: givenUntil - queue.length,
  });
  // Solid rows enter by the clock, which stands still without gravity.
  const field = forceRowsIn(bringNextPiece(refillQueue(given, seed), seed), []);
  return { ruleset, seed, givenUntil, start: field, field };
}

/** The position with the pieces that were given, or once those are used up, the ones on show. */
export function currentPosition({ field, givenUntil }: Exercise): Position {
  const given = givenUntil - field.drawn;
  const queue = field.queue.slice(0, given < 0 ? field.setup.ruleset.previews : given);
  return positionOf({ ...field, queue });
}

/** The same position under other rules. A board of a custom width keeps it. */
export function changeRuleset(exercise: Exercise, ruleset: RulesetName): Exercise | Fault {
  const position = currentPosition(exercise);
  const isCustom = position.width !== RULESETS[exercise.ruleset].width;
  const { width } = isCustom ? position : RULESETS[ruleset];
  const rows = position.rows.map((row) => row.padEnd(width, EMPTY).slice(0, width));
  return setUp(ruleset, exercise.seed, { ...position, width, rows });
}

export function markAt({ rows, hidden }: Board, [x, y]: Cell): string | undefined {
  return rows[y + hidden]?.[x];
}

/** Sets one cell, unless it is off the board or would leave the falling piece no room to start. */
export function paint(exercise: Exercise, cell: Cell, mark: string): Exercise {
  const { board, active } = exercise.field;
  if ((markAt(board, cell) ?? mark) === mark) return exercise;
  const [x, y] = cell;
  const rows = board.rows.map((row, index) =>
    index === y + board.hidden ? row.slice(0, x) + mark + row.slice(x + 1) : row,
  );
  const field = restartPiece(exercise, withRows(board, rows));
  return active && field.ending ? exercise : { ...exercise, start: field, field };
}

/** Pushes in penalty rows of the ruleset's kind at once. Rows that come together share a hole. */
export function addGarbage(exercise: Exercise, count: number): Exercise {
  const { setup, board, warnings, received, ending } = exercise.field;
  if (ending) return exercise;
  const row = penaltyRow(setup.ruleset, holeOf(exercise.seed, setup.ruleset, warnings));
  const pushed = pushRowsIn(board, Array<string>(count).fill(row));
  const field = update(restartPiece(exercise, pushed.board), {
    warnings: warnings + 1,
    received: received + count,
  });
  return { ...exercise, field: pushed.overflows ? endField(field, 'topout', []) : field };
}

/** Puts the falling piece back at the top of a changed board. A field that was out may live again. */
function restartPiece({ field, seed }: Exercise, board: Board): Field {
  const changed = update(field, { board, ending: null });
  if (field.active) return spawn(changed, field.active.type, []);
  return bringNextPiece(changed, seed);
}

/** A piece that finds no room stays in the queue, for when its way has been cleared. */
function bringNextPiece(field: Field, seed: Seed): Field {
  const next = spawnNext(field, []);
  return next.ending ? endField(field, 'topout', []) : refillQueue(next, seed);
}
