import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import type { Action } from '../../rules/field/action.ts';
import { RULESETS } from '../../rules/field/ruleset.ts';
import { rewardFor } from '../../rules/field/scoring.ts';
import { after, rowsSentBy, fieldFrom, stackOf } from '../support/pictures.ts';

const modern = { ruleset: 'modern' } as const;

/** An upright I that is about to clear this many lines, and leaves a block behind. */
function clearing(lines: number, width = 10): string {
  const row = (index: number) => (index >= 4 - lines ? '#' : '.').repeat(width - 1) + 'i';
  return [0, 1, 2, 3].map(row).join(' ') + ` .${'#'.repeat(width - 1)}`;
}

describe('plain clears', () => {
  const table = [
    ['classic', [110, 310, 510, 810], [0, 1, 2, 3]],
    ['modern', [100, 300, 500, 800], [0, 1, 2, 4]],
    ['league', [100, 300, 500, 800], [0, 1, 2, 4]],
    ['retro', [40, 100, 300, 1200], [0, 1, 2, 3]],
    ['simple', [50, 100, 150, 200], [0, 1, 2, 3]],
  ] as const;
  for (const [ruleset, points, rows] of table) {
    it(`pay and attack by the ${ruleset} table`, () => {
      const fields = [1, 2, 3, 4].map((lines) =>
        after(fieldFrom(clearing(lines, RULESETS[ruleset].width), { ruleset }), 'hard_drop'),
      );
      assert.deepEqual(
        fields.map(({ lines }) => lines),
        [1, 2, 3, 4],
      );
      assert.deepEqual(
        fields.map(({ score }) => score),
        points,
      );
      assert.deepEqual(fields.map(rowsSentBy), rows);
    });
  }

  it('are multiplied by the level before the clear', () => {
    const field = after(
      fieldFrom(clearing(4), { mode: 'solo', ruleset: 'retro', level: 3 }, { lines: 9 }),
      'hard_drop',
    );
    assert.deepEqual([field.score, field.level], [3600, 4]);
  });
});

describe('spins', () => {
  const table: [
    name: string,
    picture: string,
    actions: Action[],
    points: number,
    rows: number,
    left?: string,
  ][] = [
    ['a T-spin double', `.##t...... ##.tt##### ###t######`, ['rotate'], 1200, 4, '.##.......'],
    ['a T-spin single', `.##t...... #..tt##### ###t######`, ['rotate'], 800, 2],
    ['a T-spin with no line', `.##t...... #..tt##### #.#t######`, ['rotate'], 400, 0],
    [
      'a T-spin triple',
      `.t##...... ttt#...... ##.####### #..####### ##.#######`,
      ['rotate_ccw'],
      1600,
      6,
    ],
    ['a mini single', `.t........ ttt....... .#########`, ['rotate'], 200, 0],
    ['a mini with no line', `.t........ ttt....... .########.`, ['rotate'], 100, 0],
    [
      'no spin after a move',
      `..t....... .ttt...... #...######`,
      ['rotate_180', 'rotate_180', 'soft_drop'],
      101,
      0,
    ],
  ];
  for (const [name, picture, actions, points, rows, left] of table) {
    it(`score ${name}`, () => {
      const field = after(fieldFrom(picture, modern), ...actions, 'hard_drop');
      assert.deepEqual([field.score, rowsSentBy(field)], [points, rows]);
      if (left) assert.equal(stackOf(field), left);
    });
  }

  it('neither add to a back-to-back chain nor break it if they clear no line', () => {
    const field = after(
      fieldFrom(table[2][1], modern, { difficultClears: 1 }),
      'rotate',
      'hard_drop',
    );
    assert.deepEqual([field.score, field.difficultClears], [400, 1]);
  });

  it('count for nothing under classic rules', () => {
    assert.equal(after(fieldFrom(table[0][1]), 'rotate', 'hard_drop').score, 310);
  });
});

describe('bonuses', () => {
  const reward = (lines: number, extras: object) =>
    rewardFor(
      RULESETS.modern.scoring,
      {
        rows: Array(lines).fill(0),
        spin: 'none',
        combo: 0,
        chain: 0,
        surge: 0,
        perfect: false,
        ...extras,
      },
      { factor: 1000, clearsGarbage: false },
    );

  it('pay a mini double 400 and one row', () => {
    assert.deepEqual(reward(2, { spin: 'mini' }), { points: 400, attacks: [1] });
  });

  it('pay half as much again and a row for back-to-back, which a plain clear breaks', () => {
    const quad = after(fieldFrom(clearing(4), modern, { difficultClears: 1 }), 'hard_drop');
    assert.deepEqual([quad.score, rowsSentBy(quad), quad.difficultClears], [1200, 5, 2]);
    assert.equal(
      after(fieldFrom(clearing(1), modern, { difficultClears: 1 }), 'hard_drop').difficultClears,
      0,
    );
    assert.equal(
      after(fieldFrom(clearing(0), modern, { difficultClears: 1 }), 'hard_drop').difficultClears,
      1,
    );
  });

  it('grow with a combo, which a piece that clears nothing ends', () => {
    const combos = Array.from({ length: 13 }, (_, streak) =>
      after(fieldFrom(clearing(1), modern, { streak }), 'hard_drop'),
    );
    assert.deepEqual(combos.map(rowsSentBy), [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5]);
    assert.deepEqual([combos[0].score, combos[3].score], [100, 250]);
    assert.equal(after(fieldFrom(clearing(0), modern, { streak: 4 }), 'hard_drop').streak, 0);
  });

  it('add ten rows and their points for a perfect clear', () => {
    const field = after(fieldFrom('########oo ########oo', modern), 'hard_drop');
    assert.deepEqual([field.score, rowsSentBy(field), stackOf(field)], [300 + 1200, 11, '']);
    assert.deepEqual(
      [1, 3, 4].map((lines) => reward(lines, { perfect: true }).points),
      [900, 2300, 2800],
    );
  });

  it('pay for dropped rows by the ruleset', () => {
    const scores = (ruleset, action) => after(fieldFrom('', { ruleset }), action).score;
    assert.deepEqual([scores('modern', 'slide_down'), scores('modern', 'hard_drop')], [19, 38]);
    assert.deepEqual(
      [scores('simple', 'slide_down'), scores('simple', 'hard_drop'), scores('retro', 'hard_drop')],
      [22, 0, 0],
    );
  });
});
