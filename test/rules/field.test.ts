import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { spectrumOf } from '../../rules/field/board.ts';
import { openingField } from '../../rules/field/dealer.ts';
import { digRowsLeft } from '../../rules/field/dig.ts';
import { pendingRows } from '../../rules/field/penalty.ts';
import { cellsOf, PIECE_TYPES } from '../../rules/field/piece.ts';
import { RULESETS } from '../../rules/field/ruleset.ts';
import { settingsFrom, setupFor } from '../../rules/round/settings.ts';
import { after, rowsSentBy, withPenalty, fieldFrom, stackOf, waited } from '../support/pictures.ts';

const modern = { ruleset: 'modern' } as const;
const penalty = (rows: number, due = 0, hole = 0) => ({ rows, due, sender: 1, hole });
const column = (height: number, row = '....##....') => `${row} `.repeat(height);
const extent = (values: number[]) => `${Math.min(...values)}-${Math.max(...values)}`;

describe('a piece', () => {
  it('spawns centred, rounding left, with its top on row 0', () => {
    const cells = PIECE_TYPES.map((type) => cellsOf(fieldFrom('', {}, { queue: [type] }).active!));
    assert.deepEqual(
      cells.map((list) => extent(list.map(([x]) => x))),
      ['3-6', '3-5', '3-5', '4-5', '3-5', '3-5', '3-5'],
    );
    assert.ok(cells.every((list) => Math.min(...list.map(([, y]) => y)) === 0));
  });

  it('spawns above the field under modern rules, and falls a row if that is free', () => {
    assert.deepEqual(
      ['', column(20)].map((picture) => fieldFrom(picture, modern).active!.y),
      [-1, -2],
    );
  });

  it('is refused a turn that collides, unless the ruleset kicks', () => {
    const picture = 't......... tt........ t.........';
    const classic = fieldFrom(picture);
    assert.equal(after(classic, 'rotate'), classic);
    assert.deepEqual(after(fieldFrom(picture, modern), 'rotate').active, {
      type: 'T',
      rotation: 2,
      x: 0,
      y: 17,
    });
  });

  it('toggles between two states if it is I, S or Z under retro rules', () => {
    const turnedTwice = PIECE_TYPES.map((type) =>
      after(fieldFrom('', { ruleset: 'retro' }, { queue: [type] }), 'rotate', 'rotate'),
    );
    assert.deepEqual(
      turnedTwice.map(({ active }) => active!.rotation),
      [0, 2, 2, 2, 0, 2, 0],
    );
  });

  it('is held once a piece, and comes back at the spawn in state 0', () => {
    const start = fieldFrom('', modern, { queue: ['T', 'I', 'S', 'Z'] });
    const held = after(start, 'rotate', 'slide_left', 'hold');
    assert.equal(after(held, 'hold'), held);
    const back = after(held, 'hard_drop', 'hold');
    assert.deepEqual([back.active, back.hold], [start.active, 'S']);
  });
});

describe('gravity', () => {
  for (const [ruleset, frames] of [
    ['classic', 48],
    ['retro', 48],
    ['simple', 18],
  ] as const) {
    it(`takes a row every ${frames} frames under ${ruleset} rules, and locks on the tick that cannot`, () => {
      const start = fieldFrom('', { ruleset });
      assert.deepEqual(
        [frames - 1, frames].map((count) => waited(start, count).active!.y),
        [0, 1],
      );
      const resting = after(waited(start, 5), 'slide_down');
      assert.deepEqual(
        [frames - 6, frames - 5].map((count) => waited(resting, count).pieces),
        [0, 1],
      );
    });
  }

  it('follows the formula under modern rules', () => {
    const speeds = Array.from({ length: 20 }, (_, index) =>
      Math.round(65536 * Math.min(20, 1 / (60 * (0.8 - 0.007 * index) ** index))),
    );
    assert.deepEqual(RULESETS.modern.gravity, {
      kind: 'flow',
      speeds,
      lockDelay: { frames: 30, restarts: 15 },
    });
  });

  it('rises a level every 30 s against rivals, and never under classic rules', () => {
    const levels = (ruleset) =>
      [1798, 1799].map((frame) => waited(fieldFrom('', { ruleset }, { frame }), 1).level);
    assert.deepEqual(
      [levels('modern'), levels('classic')],
      [
        [1, 2],
        [1, 1],
      ],
    );
  });
});

describe('the lock delay', () => {
  const resting = after(fieldFrom('', modern), 'slide_down');
  const wiggled = (field, moves: number) =>
    Array.from({ length: moves }).reduce(
      (now, _, index) => after(waited(now, 20), index % 2 ? 'move_left' : 'move_right'),
      field,
    );

  it('locks a resting piece after 30 frames', () => {
    assert.deepEqual(
      [29, 30].map((frames) => waited(resting, frames).pieces),
      [0, 1],
    );
  });

  it('restarts with each move, and locks at once when all 15 are used', () => {
    assert.equal(waited(wiggled(resting, 14), 29).pieces, 0);
    assert.equal(waited(wiggled(resting, 15), 1).pieces, 1);
  });

  it('refills on a new lowest row', () => {
    const tired = wiggled(fieldFrom('oo........ oo........ ###.......', modern), 12);
    const lower = after(tired, 'move_right', 'move_right', 'move_right', 'soft_drop');
    assert.equal(waited(wiggled(lower, 14), 29).pieces, 0);
  });
});

describe('solid penalties', () => {
  it('enter when due, lift the stack and the piece, and never clear', () => {
    const field = withPenalty(fieldFrom('oo........ oo........ ##........'), penalty(2, 20));
    assert.equal(waited(field, 20).received, 0);
    const lifted = waited(field, 21);
    assert.equal(
      stackOf(after(lifted, 'hard_drop')),
      '##........ ##........ ##........ XXXXXXXXXX XXXXXXXXXX',
    );
    assert.deepEqual(spectrumOf(lifted.board), [3, 3, 2, 2, 2, 2, 2, 2, 2, 2]);
  });

  it('cannot be cancelled', () => {
    const field = after(
      withPenalty(fieldFrom('########oo ########oo'), penalty(3, 99)),
      'hard_drop',
    );
    assert.deepEqual([pendingRows(field), rowsSentBy(field)], [3, 1]);
  });
});

describe('garbage', () => {
  const quad = '#########i '.repeat(4) + '.#########';

  it('enters after a lock that clears nothing, eight rows at most, each attack with its own hole', () => {
    const field = after(
      [penalty(2, 0, 1), penalty(7, 0, 3)].reduce(withPenalty, fieldFrom('', modern)),
      'hard_drop',
    );
    assert.equal(
      stackOf(field),
      column(2) + column(2, '#.########') + column(6, '###.######').trim(),
    );
    assert.equal(pendingRows(field), 1);
  });

  it('waits while it is not due, and while the player clears', () => {
    assert.equal(
      after(withPenalty(fieldFrom('', modern), penalty(2, 30)), 'hard_drop').received,
      0,
    );
    assert.equal(after(withPenalty(fieldFrom(quad, modern), penalty(9)), 'hard_drop').received, 0);
  });

  it('is cancelled oldest first, and only the rest of the attack is sent', () => {
    const cancel = (...penalties) =>
      after(penalties.reduce(withPenalty, fieldFrom(quad, modern)), 'hard_drop');
    const outnumbered = cancel(penalty(3, 5, 1), penalty(3, 9, 2));
    assert.deepEqual(
      [outnumbered.pending, rowsSentBy(outnumbered), outnumbered.attack],
      [[penalty(2, 9, 2)], 0, 4],
    );
    assert.deepEqual([cancel(penalty(1)).pending, rowsSentBy(cancel(penalty(1)))], [[], 3]);
  });

  it('is cancelled by two attacks on one frame, each in turn', () => {
    const field = withPenalty(
      fieldFrom('########oo ########oo ########.. ########.. .#########', modern),
      penalty(1, 50),
    );
    const twice = after(field, 'hard_drop', 'slide_right', 'hard_drop');
    assert.deepEqual(
      [twice.frame, twice.lines, twice.pending, twice.attack, rowsSentBy(twice)],
      [0, 4, [], 2, 1],
    );
  });
});

describe('a field tops out', () => {
  const table = {
    'on a blocked spawn': () => after(fieldFrom(column(17)), 'hard_drop'),
    'on a lock above row 0, even one that would clear': () =>
      after(
        fieldFrom(
          column(1, '#########.') + column(19, '.........#').replace('', ''),
          {},
          { queue: ['O', 'O'] },
        ),
        'hard_drop',
      ),
    'when solid rows push blocks above row 0': () =>
      waited(withPenalty(fieldFrom(column(19, '#.........')), penalty(2)), 1),
    'on a blocked spawn above a modern field': () =>
      after(fieldFrom(column(20), modern), 'hard_drop'),
    'when garbage pushes blocks out of the hidden rows': () =>
      after(withPenalty(fieldFrom(column(38, '#.........'), modern), penalty(3)), 'hard_drop'),
  };
  for (const [name, play] of Object.entries(table)) {
    it(name, () => assert.deepEqual([play().ending?.reason, play().active], ['topout', null]));
  }

  it('not on a lock in the hidden rows of a modern field', () => {
    assert.equal(
      after(fieldFrom(column(20, '#########.'), modern), 'slide_left', 'hard_drop').ending,
      null,
    );
  });
});

describe('a solo goal', () => {
  const solo = (goal) => ({ mode: 'solo', goal }) as const;
  const double = '########oo ########oo .#########';

  it('is reached at 40 lines in a sprint and 150 in a marathon, where the level rises', () => {
    const play = (goal, lines) => after(fieldFrom(double, solo(goal), { lines }), 'hard_drop');
    assert.deepEqual(
      [play('sprint', 37).ending, play('sprint', 38).ending?.reason],
      [null, 'goal'],
    );
    assert.deepEqual(
      [play('marathon', 38).level, play('sprint', 37).level, play('marathon', 148).ending?.reason],
      [5, 1, 'goal'],
    );
  });

  it('is reached after two minutes of ultra', () => {
    assert.deepEqual(waited(fieldFrom('', solo('ultra'), { frame: 7190 }), 20).ending, {
      reason: 'goal',
      frame: 7200,
    });
  });

  it('shows 9 of 18 rows to dig, refills them, and is reached with the last', () => {
    const opening = openingField(setupFor(settingsFrom('solo', { goal: 'dig' })), [1, 2, 3, 4]);
    assert.deepEqual([stackOf(opening).split(' ').length, digRowsLeft(opening)], [9, 18]);
    const dug = (buried) =>
      after(fieldFrom('........oo GGGGGGGGoo', solo('dig'), { buried }), 'hard_drop');
    assert.deepEqual(
      [stackOf(dug([2])), dug([]).ending?.reason],
      ['........## ##.#######', 'goal'],
    );
  });
});
