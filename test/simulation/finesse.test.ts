import assert from 'node:assert/strict';
import { it } from 'node:test';
import { playAction, type Action } from '../../rules/field/action.ts';
import { EventLog } from '../../signalling/netcode/event-log.ts';
import type { RoundView } from '../../signalling/netcode/round-view.ts';
import { splitPassed, areUnbroken } from '../../web/app/effects/splits.ts';
import { NOTHING_SAVED } from '../../web/app/store/saved.ts';
import type { Control } from '../../web/input/bindings.ts';
import { PressCounter } from '../../web/input/press-counter.ts';
import { fieldFrom } from '../support/pictures.ts';

const PRESSES: Record<string, [Control, Action]> = {
  l: ['left', 'move_left'],
  r: ['right', 'move_right'],
  L: ['left', 'slide_left'],
  D: ['softDrop', 'slide_down'],
  c: ['turnRight', 'rotate'],
  h: ['hold', 'hold'],
  x: ['hardDrop', 'hard_drop'],
};

function faultsOf(presses: string, picture = '', source = 'key') {
  const [counter, log] = [new PressCounter(), new EventLog()];
  let own = fieldFrom(picture, { ruleset: 'modern' });
  const show = () =>
    counter.follow({ number: 1, ownSeat: 0, own, events: log.recent } as RoundView);
  show();
  for (const [control, action] of presses.split('').map((letter) => PRESSES[letter])) {
    const { field, events } = playAction(own, action);
    own = field;
    log.add(0, events);
    show();
    counter.count(source, control);
  }
  return counter.technique!.faults;
}

for (const [title, found, expected] of [
  ['holding to the wall is no fault', faultsOf('Lx'), 0],
  ['tapping to the wall is a fault for each piece', faultsOf('llllxllllxx'), 2],
  ['a drag to the wall is no fault', faultsOf('llllx', '', 'gesture'), 0],
  ['a soft drop that was not needed hides no fault', faultsOf('lrDx'), 1],
  ['presses before a hold are forgotten', faultsOf('lrhx'), 0],
  ['a tuck is not judged', faultsOf('lrDlx', '####...... .......... ..........'), 0],
  ['a spin is not judged', faultsOf('ccccx', '...#t..... ...ttt.... ...#.#....'), 0],
] as const) {
  it(title, () => assert.equal(found, expected));
}

const BESTS = { 'modern/sprint': 4000 };
for (const [title, lines, splits, expected] of [
  [
    'is passed by a clear that goes beyond it',
    [18, 22],
    [900, 2100, 3000, 4000],
    { lines: 20, frames: 2000, gap: -100 },
  ],
  ['is passed once', [20, 21], [900, 2100, 3000, 4000], null],
  [
    'has no gap to a best without splits',
    [9, 10],
    undefined,
    { lines: 10, frames: 2000, gap: null },
  ],
  [
    'has no gap to the splits of a beaten best',
    [9, 10],
    [1, 2, 3, 4100],
    { lines: 10, frames: 2000, gap: null },
  ],
  [
    'at the finish has a gap to any best',
    [39, 41],
    undefined,
    { lines: 40, frames: 2000, gap: -2000 },
  ],
] as const) {
  it(`a split ${title}`, () => {
    const settings = { mode: 'solo', ruleset: 'modern', goal: 'sprint' } as const;
    const lastLock = {
      frame: 2000,
      dropped: 1,
      piece: { type: 'O', rotation: 0, x: 0, y: 0 },
    } as const;
    const [before, after] = lines;
    const own = fieldFrom('', settings, { lines: after, lastLock });
    const saved = { ...NOTHING_SAVED, bests: BESTS, splits: { 'modern/sprint': splits } };
    assert.deepEqual(splitPassed(after - before, { own, settings } as RoundView, saved), expected);
  });
}

it('splits with one missing are not fit to keep', () => {
  const runs = [[10, 20, 30, 40], [10, 30, 40], []].map((run) => run.map((lines) => ({ lines })));
  assert.deepEqual(runs.map(areUnbroken), [true, false, false]);
});
