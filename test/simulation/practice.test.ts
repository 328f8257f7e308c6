import assert from 'node:assert/strict';
import { it } from 'node:test';
import { encoder, Field } from 'tetris-fumen';
import { playAction } from '../../rules/field/action.ts';
import { RULESET_NAMES } from '../../rules/field/ruleset.ts';
import {
  addGarbage,
  changeRuleset,
  currentPosition,
  emptyExercise,
  paint,
  setUp,
  type Exercise,
} from '../../rules/practice/exercise.ts';
import { parsePieces, type Position } from '../../rules/practice/position.ts';
import { describeFault, type Fault } from '../../web/screens/practice/faults.ts';
import { writeFumen } from '../../web/screens/practice/fumen.ts';
import { practicePath } from '../../web/screens/practice/link.ts';
import { readPasted, readQuery, type Opening } from '../../web/screens/practice/opening.ts';

const SEED = [1, 2, 3, 4] as const;
const POSITION: Position = {
  width: 10,
  rows: ['I.........', 'GGGTTT..ZZ'],
  hold: 'T',
  queue: ['S', 'O', 'L'],
};
const fumenOf = (comment: string) =>
  encoder.encode([{ field: Field.create('I_________XXXTTT__ZZ'), comment }]);
/** The remark makes it long enough to wrap, and gives it plus signs and slashes. */
const FUMEN = fumenOf('#Q=[T](S)OL;no quicker the try');
const pagesIn = (text: string) => (readPasted(text, 'modern') as Opening).pages;
const faultOf = (outcome: object) => describeFault(outcome as Fault);
const exerciseOf = (change: Partial<Position> = {}) =>
  setUp('modern', SEED, { ...POSITION, ...change }) as Exercise;

it('finds a fumen in whatever people paste', () => {
  assert.ok(
    ['+', '/', '?'].every((sign) => FUMEN.includes(sign)),
    FUMEN,
  );
  const forms = [
    FUMEN,
    ` ${FUMEN}\r\n`,
    FUMEN.replace('v', 'V'),
    FUMEN.replaceAll('?', '?\n'),
    FUMEN.replaceAll('?', '').replaceAll(/.{30}/g, '$& '),
    `https://fumen.zui.jp/?${FUMEN}#english.js`,
    `<https://harddrop.com/fumen/?${FUMEN.replace('v', 'm')}>`,
    `https://knewjade.github.io/fumen-for-mobile/#?d=${encodeURIComponent(FUMEN)}&screen=edit`,
    `try [this](https://fumen.zui.jp/?${FUMEN}), it’s good`,
    `Look: ${FUMEN}. Can you do it?`,
    `http://localhost:8000/-/practice?fumen=${FUMEN}`,
    fumenOf('#Q=[T](S)OL without a hold'),
  ];
  for (const form of forms) assert.deepEqual(pagesIn(form), [POSITION], form);
});

it('opens each page of a solution with the pieces that are still to be placed', () => {
  const fumen = encoder.encode([
    { operation: { type: 'I', rotation: 'spawn', x: 1, y: 0 } },
    { operation: { type: 'O', rotation: 'spawn', x: 8, y: 0 } },
  ]);
  assert.deepEqual(
    pagesIn(fumen).map(({ rows, queue }) => [rows, queue]),
    [
      [[], ['I', 'O']],
      [['IIII......'], ['O']],
    ],
  );
});

it('names what is wrong with a fumen, a queue or a link', () => {
  const cases: [string, RegExp][] = [
    ['hello', /starts with v115@/],
    ['https://example.com/abc', /short link/],
    ['v105@7eEfAA', /version 105/],
    ['v115@', /nothing follows/],
    [FUMEN.slice(0, 20), /cut off/],
    ['v115@vh*AgH', /“\*” cannot be part/],
    ['v115@////AgH', /damaged/],
    [`v115@${`vh/${'AgH'.repeat(64)}`.repeat(50)}`, /500 pages/],
    [`v115@${'vh/AgH'.repeat(100_000)}`, /10000 characters/],
    ['/-/practice?queue=tix', /“x” is no piece/],
    [`/-/practice?queue=${'t'.repeat(1001)}`, /too long/],
    ['/-/practice?ruleset=chess', /ruleset is none of classic/],
    ['/-/practice?board=GGGG-GG', /differ in length/],
    ['/-/practice?board=GG', /4 to 12 wide/],
    ['/-/practice?board=GG7G', /“7” is no cell/],
    ['/-/practice?combo=many', /damaged at “combo”/],
    ['/-/practice?pending=4x', /damaged at “pending”/],
  ];
  for (const [text, cause] of cases) assert.match(faultOf(readPasted(text, 'modern')), cause);
  const tall = { ...POSITION, rows: Array(21).fill('G.........') };
  assert.match(faultOf(setUp('classic', SEED, tall)), /21 rows, and this ruleset’s board only 20/);
  assert.match(faultOf(writeFumen({ ...POSITION, width: 12 }) as object), /10 wide/);
});

it('reads a queue in either case, and lets it replace a fumen’s but not its hold', () => {
  assert.deepEqual(['t, I j', '[o]T', '[]z'].map(parsePieces), [
    { queue: ['T', 'I', 'J'] },
    { hold: 'O', queue: ['T'] },
    { hold: null, queue: ['Z'] },
  ]);
  const { pages } = readQuery(`?fumen=${FUMEN}&queue=zz`, 'modern') as Opening;
  assert.deepEqual(pages, [{ ...POSITION, queue: ['Z', 'Z'] }]);
});

it('copies out the position that it was given, as a fumen and under every ruleset as a link', () => {
  assert.equal(writeFumen(currentPosition(exerciseOf())), fumenOf('#Q=[T](S)OL'));
  for (const ruleset of RULESET_NAMES) {
    const position = currentPosition(
      addGarbage(changeRuleset(exerciseOf(), ruleset) as Exercise, 2),
    );
    assert.equal(position.rows.length, 4);
    assert.deepEqual(readPasted(practicePath(ruleset, position), 'modern'), {
      ruleset,
      pages: [position],
    });
  }
});

it('carries a round’s combo, chain and pending rows in a link, and plays on with them', () => {
  const momentum = { streak: 2, difficultClears: 3, pending: [{ rows: 9, hole: 7 }] };
  const position = {
    ...POSITION,
    rows: ['G.........', 'GGG....GGG'],
    queue: ['I', 'O'],
    momentum,
  } as const;
  const [opened] = pagesIn(practicePath('modern', currentPosition(exerciseOf(position))));
  assert.deepEqual(opened, position);
  const cleared = playAction(exerciseOf(opened).field, 'hard_drop');
  assert.equal(cleared.events.find((event) => event.kind === 'clear')?.combo, 2);
  assert.equal(playAction(cleared.field, 'hard_drop').field.board.rows.at(-1), 'GGGGGGG.GG');
  const classic = setUp('classic', SEED, position) as Exercise;
  assert.equal(classic.field.received, 9);
});

it('keeps a 4-wide board under another ruleset', () => {
  const narrow = exerciseOf({ width: 4, rows: ['GGG.'] });
  assert.deepEqual(currentPosition(changeRuleset(narrow, 'league') as Exercise).rows, ['GGG.']);
});

it('deals a whole bag after the given pieces', () => {
  assert.equal(exerciseOf().field.queue.slice(2, 9).toSorted().join(''), 'IJLOSTZ');
});

it('adds garbage of the ruleset’s kind', () => {
  const rowsUnder = (ruleset) =>
    currentPosition(addGarbage(emptyExercise(ruleset, SEED), 2)).rows.join(' ');
  assert.match(rowsUnder('modern'), /^(G*\.G*) \1$/);
  assert.equal(rowsUnder('classic'), 'XXXXXXXXXX XXXXXXXXXX');
});

it('paints no cell where the piece starts, and revives a field whose way is cleared', () => {
  const classic = setUp('classic', SEED, { ...POSITION, queue: ['O'] }) as Exercise;
  assert.equal(paint(classic, [4, 0], 'G'), classic);
  const blocked = exerciseOf({ rows: ['....G.....', ...Array(20).fill('G.........')] });
  assert.equal(blocked.field.active, null);
  assert.equal(paint(blocked, [4, -1], '.').field.active?.type, 'S');
});
