import assert from 'node:assert/strict';
import { it } from 'node:test';
import { playAction, type Action } from '../../rules/field/action.ts';
import { lessonExercise, progressIn } from '../../rules/practice/lesson.ts';

const OVER_GAP: Action[] = ['move_left', 'move_left'];
const FIRST: Action[] = [...OVER_GAP, 'rotate', 'hard_drop'];

const table: [string, Action[], string][] = [
  ['begins with a move', [], 'move'],
  ['asks for a turn above the gap', OVER_GAP, 'turn'],
  ['asks for a move again after one too many', [...OVER_GAP, 'move_left'], 'move'],
  ['is not content with a turn the wrong way', [...OVER_GAP, 'rotate_ccw'], 'turn'],
  ['takes the turn before the move too', ['rotate', ...OVER_GAP], 'drop'],
  [
    'has no hold, which would lose its piece',
    ['hold', ...OVER_GAP, 'rotate', 'hard_drop'],
    'clear',
  ],
  ['notes a first piece in the wrong place', [...OVER_GAP, 'hard_drop'], 'missed'],
  ['notes a second piece in the wrong place', [...FIRST, 'hard_drop'], 'missed'],
  ['ends with a cleared line', [...FIRST, 'slide_right', 'hard_drop'], 'done'],
];

for (const [title, actions, step] of table) {
  it(`the lesson ${title}`, () => {
    const start = lessonExercise([1, 2, 3, 4]).field;
    const field = actions.reduce((before, action) => playAction(before, action).field, start);
    assert.equal(progressIn(field).step, step);
  });
}
