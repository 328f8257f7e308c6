// A first-timer's lesson: one piece to move, turn and drop, and a second that clears a line.

import { dropToFloor, withRows } from '../field/board.ts';
import { update, type Field } from '../field/field.ts';
import type { Piece } from '../field/piece.ts';
import type { Seed } from '../random.ts';
import { setUp, type Exercise } from './exercise.ts';

export const LESSON_STEPS = ['move', 'turn', 'drop', 'clear'] as const;
export type LessonStep = (typeof LESSON_STEPS)[number];

export type Progress =
  /** `place` is where the falling piece should land. */
  | { readonly step: LessonStep; readonly place: Piece }
  /** After a miss, the last piece is to be taken back. */
  | { readonly step: 'missed' | 'done' };

/** A low board has large cells on any screen. */
const HEIGHT = 8;
const STACK = ['OO...L....', 'OO.LLL....'];
const FIRST: Piece = { type: 'T', rotation: 1, x: 1, y: 0 };
const SECOND: Piece = { type: 'I', rotation: 0, x: 6, y: 0 };

export function lessonExercise(seed: Seed): Exercise {
  const queue = [FIRST.type, SECOND.type];
  const exercise = setUp('modern', seed, { width: 10, rows: STACK, hold: null, queue });
  if ('fault' in exercise) throw new Error('The lesson’s stack does not fit its board.');
  const { board, setup } = exercise.field;
  const field = update(exercise.field, {
    board: withRows(board, board.rows.slice(-(board.hidden + HEIGHT))),
    setup: { ...setup, ruleset: { ...setup.ruleset, height: HEIGHT, hold: false } },
  });
  return { ...exercise, start: field, field };
}

/** It goes by the field alone, so a learner who undoes a step is asked for it again. */
export function progressIn({ board, active, lastLock, pieces, lines }: Field): Progress {
  if (lines > 0) return { step: 'done' };
  if (pieces === 0 && active) {
    return { step: stepTowards(FIRST, active), place: dropToFloor(board, FIRST) };
  }
  const isFirstPlaced = pieces === 1 && lastLock && stepTowards(FIRST, lastLock.piece) === 'drop';
  return isFirstPlaced ? { step: 'clear', place: dropToFloor(board, SECOND) } : { step: 'missed' };
}

function stepTowards(wanted: Piece, piece: Piece): LessonStep {
  if (piece.x !== wanted.x) return 'move';
  return piece.rotation === wanted.rotation ? 'drop' : 'turn';
}
