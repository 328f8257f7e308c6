// Every expected value here is worked out from the league's rules as docs/rules.md words them.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import type { Action } from '../../rules/field/action.ts';
import { openingField } from '../../rules/field/dealer.ts';
import { rowsPerFrame } from '../../rules/field/gravity.ts';
import { cellsOf, ROTATIONS } from '../../rules/field/piece.ts';
import { RULESETS } from '../../rules/field/ruleset.ts';
import { advanceTo } from '../../rules/field/journal.ts';
import { turnPiece } from '../../rules/field/turn.ts';
import { settingsFrom, setupFor } from '../../rules/round/settings.ts';
import {
  after,
  eventsOf,
  fieldFrom,
  rowsSentBy,
  waited,
  withPenalty,
} from '../support/pictures.ts';

const league = { ruleset: 'league' } as const;
const at = (minutes: number, seconds = 0) => (minutes * 60 + seconds) * 60;

const clearOf = (field) => eventsOf(field).find(({ kind }) => kind === 'clear');
const attacksOf = (field) =>
  eventsOf(field).flatMap((event) => (event.kind === 'attack' ? event.rows : []));

/** An upright I that clears this many rows of `mark`, and leaves a block behind. */
function clearing(lines: number, mark = '#'): string {
  const row = (index: number) => (index >= 4 - lines ? mark : '.').repeat(9) + 'i';
  return `${[0, 1, 2, 3].map(row).join(' ')} .#########`;
}

function dropped(picture: string, extras = {}, mode = 'versus') {
  return after(fieldFrom(picture, { ...league, mode }, extras), 'hard_drop');
}

describe('the league’s I kicks', () => {
  const table = [
    [0, 1, '1,0 -2,0 -2,1 1,-2'],
    [1, 0, '-1,0 2,0 -1,2 2,-1'],
    [1, 2, '-1,0 2,0 -1,-2 2,1'],
    [2, 1, '-2,0 1,0 -2,-1 1,2'],
    [2, 3, '2,0 -1,0 2,-1 -1,2'],
    [3, 2, '1,0 -2,0 1,-2 -2,1'],
    [3, 0, '1,0 -2,0 1,2 -2,-1'],
    [0, 3, '-1,0 2,0 2,1 -1,-2'],
  ] as const;
  const ten = Array.from({ length: 10 }, (_, index) => index);
  for (const [from, to, offsets] of table) {
    it(`from ${from} to ${to} are ${offsets}, in that order`, () => {
      for (const [kick, offset] of `0,0 ${offsets}`.split(' ').entries()) {
        const [dx, dy] = offset.split(',').map(Number);
        const piece = { type: 'I', rotation: ROTATIONS[to], x: 3 + dx, y: 3 + dy } as const;
        const free = cellsOf(piece).map(String);
        const rows = ten.map((y) =>
          ten.map((x) => (free.includes(`${x},${y}`) ? '.' : 'G')).join(''),
        );
        const start = { type: 'I', rotation: from, x: 3, y: 3 } as const;
        const board = { width: 10, hidden: 0, rows };
        assert.deepEqual(turnPiece(RULESETS.league, board, start, (to + 4 - from) % 4), {
          piece,
          kick,
        });
      }
    });
  }
});

describe('a spin in the league', () => {
  /** The piece is drawn where it locks. */
  // prettier-ignore
  const table = [
    ['a T-spin single', '..#....... #.ttt##### ###t######', 'full', 800, 2],
    ['a T-spin double', '..#....... ##ttt##### ###t######', 'full', 1200, 4],
    ['a T-spin triple', '..#....... ##t####### #tt####### ##t#######', 'full', 1600, 6],
    ['a T with three corners that points at one', 't......... tt........ t#########', 'mini', 200, 0],
    ['a stuck T with two corners', '.#........ .t........ ttt#######', 'mini', 200, 0],
    ['a free T with two corners', '.t........ ttt#######', 'none', 100, 0],
    ['a stuck Z that clears nothing', '.##zz##### .###zz####', 'mini', 100, 0],
    ['a stuck S single', '.###ss#### ###ss#####', 'mini', 200, 0],
    ['a stuck S double', '#......... ####ss#### ###ss#####', 'mini', 400, 1],
    ['a stuck L single', '..#....... ##lll##### .#l#######', 'mini', 200, 0],
    ['a stuck J triple', '#......... ####j##### ####j##### ###jj#####', 'mini', 800, 2],
    ['a stuck O double', '....#..... ####oo#### ####oo####', 'mini', 400, 1],
    ['a stuck I quad', '#......... i######### i######### i######### i#########', 'mini', 800, 4],
    ['an I that can move up', '##iiii#### .#########', 'none', 100, 0],
    ['an I that can move left', '..#....... #.iiii####', undefined, 0, 0],
    ['an I that can move right', '..#....... ##iiii.###', undefined, 0, 0],
  ] as const;
  for (const [name, picture, spin, points, rows] of table) {
    it(`by ${name} pays ${points} and sends ${rows}`, () => {
      const field = dropped(picture, { lastMove: 'turn' });
      assert.deepEqual(
        [clearOf(field)?.spin, field.score, rowsSentBy(field)],
        [spin, points, rows],
      );
    });
  }

  const BEFORE_S_SPIN = '#..s...... ###ss##### ##..s#####';
  const sSpin = (settings, ...actions: Action[]) =>
    after(fieldFrom(BEFORE_S_SPIN, settings), ...actions, 'hard_drop');

  it('is made by a real turn, names its piece and starts a chain', () => {
    const field = sSpin(league, 'rotate');
    const { type, spin } = clearOf(field);
    assert.deepEqual([type, spin, field.difficultClears], ['S', 'mini', 1]);
  });

  it('is none under modern rules, or without a turn', () => {
    assert.equal(clearOf(sSpin({ ruleset: 'modern' }, 'rotate')).spin, 'none');
    assert.equal(clearOf(dropped('.###ss#### ###ss#####')).spin, 'none');
  });
});

describe('the rows that a league clear sends', () => {
  // prettier-ignore
  const table = [
    ['a quad that continues a chain', 4, { difficultClears: 1 }, 5],
    ['a quad late in a chain', 4, { difficultClears: 9 }, 5],
    ['a double as a combo’s clear 3', 2, { streak: 3 }, 1],
    ['a double as a combo’s clear 4', 2, { streak: 4 }, 2],
    ['a triple as a combo’s clear 2', 3, { streak: 2 }, 3],
    ['a quad as a combo’s clear 1', 4, { streak: 1 }, 5],
    ['a chained quad as a combo’s clear 3', 4, { streak: 3, difficultClears: 1 }, 8],
    ['a quad at 3:31, when the factor is 1.248', 4, { frame: at(3, 32) - 1 }, 4],
    ['a quad at 3:32, when the factor is 1.256', 4, { frame: at(3, 32) }, 5],
    ['1.75 rows times 1.2, rounded only once', 2, { streak: 3, frame: at(3, 25) }, 2],
    ['a combo’s least, times 2', 1, { streak: 6, frame: at(5, 5) }, 4],
  ] as const;
  for (const [name, lines, extras, rows] of table) {
    it(`are ${rows} for ${name}`, () => {
      assert.deepEqual(attacksOf(dropped(clearing(lines), extras)), [rows]);
    });
  }

  it('are at least 1 from a combo’s clear 2, 2 from 6 and 3 from 16', () => {
    const steps = [0, 1, 2, 5, 6, 15, 16, 40];
    const rows = steps.map((streak) => rowsSentBy(dropped(clearing(1), { streak })));
    assert.deepEqual(rows, [0, 0, 1, 1, 2, 2, 3, 3]);
  });

  it('are 1 more, after every factor, for a quad or a spin that clears garbage', () => {
    const fields = [
      dropped(clearing(4, 'G')),
      dropped(clearing(4, 'G'), { streak: 4, frame: at(5, 5) }),
      dropped('.###ss#### GGGssGGGGG', { lastMove: 'turn' }),
      dropped(clearing(3, 'G')),
      dropped(`${clearing(4)} G.GGGGGGGG`),
    ];
    assert.deepEqual(fields.map(rowsSentBy), [5, 17, 1, 2, 4]);
  });

  it('are 5 more, times the factor, for a perfect clear, which is difficult', () => {
    const perfect = (extras) => dropped('########oo ########oo', extras);
    const fields = [{}, { difficultClears: 6 }, { frame: at(3, 25) }].map(perfect);
    assert.deepEqual(fields.map(attacksOf), [[6], [7], [7]]);
    assert.deepEqual(
      fields.map(({ difficultClears }) => difficultClears),
      [1, 7, 1],
    );
    assert.equal(fields[0].score, 300 + 1200);
  });

  it('have no factor in solo', () => {
    assert.equal(rowsSentBy(dropped(clearing(4), { frame: at(9) }, 'solo')), 4);
  });
});

describe('a surge', () => {
  const withCount = (count: number, extras = {}) => ({ difficultClears: count + 1, ...extras });
  const table = [
    ['a count of 3', 1, withCount(3), []],
    ['a count of 4', 1, withCount(4), [1, 1, 2]],
    ['a count of 5', 1, withCount(5), [2, 2, 1]],
    ['a count of 9, and the triple’s own rows', 3, withCount(9), [3, 3, 3, 2]],
    ['a count of 6 times 2', 1, withCount(6, { frame: at(5, 5) }), [4, 4, 4]],
    ['a lock that clears nothing', 0, withCount(9), []],
  ] as const;
  for (const [name, lines, extras, attacks] of table) {
    it(`sends ${attacks.join(', ') || 'nothing'} for ${name}`, () => {
      assert.deepEqual(attacksOf(dropped(clearing(lines), extras)), attacks);
    });
  }

  it('comes after five quads, whose counts are 0 to 4', () => {
    let difficultClears = 0;
    const clears = [4, 4, 4, 4, 4, 1, 1].map((lines) => {
      const field = dropped(clearing(lines), { difficultClears });
      ({ difficultClears } = field);
      return `${clearOf(field).chain}/${clearOf(field).surge}`;
    });
    assert.equal(clears.join(' '), '0/0 1/0 2/0 3/0 4/0 0/4 0/0');
  });

  it('cancels pending rows first', () => {
    const field = fieldFrom(clearing(1), league, withCount(9));
    const threatened = withPenalty(field, { rows: 4, due: 20, sender: 1, hole: 0 });
    assert.deepEqual(attacksOf(after(threatened, 'hard_drop')), [2, 3]);
  });

  it('tells of all that its parts cancel in one event', () => {
    const field = fieldFrom(clearing(1), league, withCount(9));
    const threatened = withPenalty(field, { rows: 4, due: 20, sender: 1, hole: 0 });
    const cancels = eventsOf(after(threatened, 'hard_drop')).filter(
      ({ kind }) => kind === 'cancel',
    );
    assert.deepEqual(cancels, [{ kind: 'cancel', serial: 1, rows: 4 }]);
  });

  it('is announced with the rows of all its parts, and of no other attack', () => {
    const parts = [
      [1, 1],
      [3, 2],
      [3, 2],
    ].map(([rows, sender]) => ({ rows, sender, due: 20, hole: 0 }));
    const warned = parts.reduce(withPenalty, fieldFrom(clearing(1), league));
    assert.deepEqual(eventsOf(warned).at(-1), { kind: 'warning', serial: 3, rows: 6, sender: 2 });
  });

  it('is unknown to modern rules', () => {
    const field = fieldFrom(clearing(1), { ruleset: 'modern' }, withCount(9));
    assert.deepEqual(attacksOf(after(field, 'hard_drop')), []);
  });
});

describe('the league’s gravity', () => {
  const speedOn = (frame: number, mode = 'versus', edge = 0) => {
    const setup = setupFor(settingsFrom(mode, league), { edge });
    return rowsPerFrame({ setup, level: 1, frame }).toFixed(4);
  };

  it('is 0.02 rows a frame, and against rivals 0.0035 more each second after 2 minutes', () => {
    const frames = [0, at(2, 1) - 1, at(2, 1), at(2, 10), at(300)];
    assert.deepEqual(
      frames.map((frame) => speedOn(frame)),
      ['0.0200', '0.0200', '0.0235', '0.0550', '20.0000'],
    );
    assert.equal(speedOn(at(9), 'solo'), '0.0200');
  });

  it('grows at half the pace for a beginner', () => {
    assert.equal(speedOn(at(2, 10), 'versus', 3), '0.0275');
  });

  it('moves a piece the same in long steps as frame by frame, and leaves the level at 1', () => {
    const seed = [1, 2, 3, 4] as const;
    const start = {
      ...openingField(setupFor(settingsFrom('versus', league)), seed),
      frame: at(2) - 7,
    };
    const [leapt, walked] = [advanceTo(start, start.frame + 400, seed).field, waited(start, 400)];
    assert.deepEqual(leapt, walked);
    // 67 × 0.02 + 60 × (0.0235 + 0.027 + 0.0305 + 0.034 + 0.0375) + 33 × 0.041 = 11.8
    assert.deepEqual([leapt.active.y - start.active.y, leapt.level], [11, 1]);
  });
});
