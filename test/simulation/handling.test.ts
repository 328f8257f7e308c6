import assert from 'node:assert/strict';
import { it } from 'node:test';
import type { Field } from '../../rules/field/field.ts';
import { spawnPosition } from '../../rules/field/spawn.ts';
import { DEFAULT_SETTINGS } from '../../web/app/settings/schema.ts';
import { ActionTimer } from '../../web/input/action-timer.ts';
import type { PlayControl } from '../../web/input/repeat.ts';
import { pick, seededDice } from '../support/fuzz.ts';
import { simulate } from '../support/simulation.ts';

/** A control, and when it goes down and up, in ms from the start of play. */
type Stroke = [control: PlayControl, down: number, up: number];

/** The field after some strokes, on a display that hands over its key events at each refresh. */
function played(
  strokes: Stroke[],
  untilMs: number,
  { hertz = 60, ruleset = 'classic', ...handling } = {},
): Field {
  const {
    world,
    pages: [page],
  } = simulate({
    seed: 5,
    settings: { mode: 'solo', ruleset: ruleset as 'classic' },
    network: { roundTripMs: 0 },
  });
  const { startsAt } = world.game.stopwatch.clock;
  let now = Math.min(0, ...strokes.map(([, down]) => down));
  const from = now;
  page.player = null;
  world.runUntil(() => world.now >= startsAt + from - 20);
  page.clock = () => startsAt + now;
  const timer = new ActionTimer(
    page.round!,
    () => ({ ...DEFAULT_SETTINGS, ...handling }),
    () => now,
  );
  const events = strokes
    .flatMap(([control, down, up], index) => [
      { at: down, happen: () => timer.press(`key${index}`, control, down) },
      { at: up, happen: () => timer.release(`key${index}`, up) },
    ])
    .sort((a, b) => a.at - b.at);
  for (let refresh = 1; now < untilMs; refresh++) {
    now = Math.min(untilMs, from + (refresh * 1000) / hertz);
    while (events[0]?.at <= now) events.shift()!.happen();
    timer.poll();
    world.runUntil(() => world.now >= startsAt + now);
  }
  return page.round!.fieldAt(0)!;
}

const START = played([], 1).active!.x;

it('gives the same field for the same keys at 30, 60, 144 and 240 Hz', () => {
  const controls: PlayControl[] = [
    'left',
    'right',
    'left',
    'right',
    'softDrop',
    'turnRight',
    'turnLeft',
    'hold',
    'hardDrop',
  ];
  for (let seed = 1; seed <= 12; seed++) {
    const dice = seededDice(seed);
    const strokes = Array.from({ length: 40 }, (_, index): Stroke => [
      pick(dice, controls),
      index * 110 + dice(100) + 0.3,
      index * 110 + 101.3 + dice(400),
    ]);
    const options = { ruleset: seed % 2 ? 'modern' : 'simple', arrMs: seed % 3 ? 33 : 0 };
    const [reference, ...others] = [60, 30, 144, 240].map((hertz) =>
      played(strokes, 5001, { ...options, hertz }),
    );
    assert.ok(reference.pieces > 0);
    for (const field of others) assert.deepEqual(field, reference, `seed ${seed}`);
  }
});

it('moves once, again after 150 ms, and then every 33 ms', () => {
  assert.deepEqual(
    [149, 151, 182, 184].map((ms) => START - played([['left', 0, 999]], ms).active!.x),
    [1, 2, 2, 3],
  );
});

it('soft-drops at 20 times gravity, or at once', () => {
  assert.deepEqual(
    [
      played([['softDrop', 0, 999]], 399),
      played([['softDrop', 0, 9]], 20, { softDropFactor: 0 }),
    ].map(({ active }) => active!.y >= 17 || active!.y - played([], 1).active!.y),
    [10, true],
  );
});

it('plays the keys of one frame in the order pressed', () => {
  const landing = (strokes: Stroke[]) => played(strokes, 16).lastLock!.piece.x;
  assert.deepEqual(
    [
      landing([
        ['left', 1, 5],
        ['hardDrop', 2, 5],
      ]),
      landing([
        ['hardDrop', 1, 5],
        ['left', 2, 5],
      ]),
    ],
    [START - 1, START],
  );
});

it('ignores a hard drop for 100 ms after a piece has locked by itself', () => {
  // The piece rests at once, and locks on the gravity tick at 800 ms.
  const piecesAfter = (ms: number) =>
    played(
      [
        ['softDrop', 0, 9],
        ['hardDrop', ms, ms + 5],
      ],
      1000,
      { softDropFactor: 0 },
    ).pieces;
  assert.deepEqual([810, 890, 920].map(piecesAfter), [1, 1, 2]);
});

it('drops one piece for a key that bounces, unless the setting is off or a move lies between', () => {
  const drops = (gapMs: number): Stroke[] => [
    ['hardDrop', 10, 12],
    ['hardDrop', 10 + gapMs, 12 + gapMs],
  ];
  assert.deepEqual(
    [
      played(drops(5), 200),
      played(drops(50), 200),
      played(drops(70), 200),
      played(drops(5), 200, { dropDebounceMs: 0 }),
      played([...drops(30), ['left', 20, 25]], 200),
    ].map(({ pieces }) => pieces),
    [1, 1, 2, 2, 2],
  );
});

const DROP_AT_200: Stroke = ['hardDrop', 200, 210];
const columnsMoved = ({ active, setup }: Field) =>
  spawnPosition(setup.ruleset, active!.type).x - active!.x;

it('carries a held direction over to the next piece, unless it is to end with its piece', () => {
  const strokes: Stroke[] = [['left', 0, 300], DROP_AT_200];
  const moved = (handling, more: Stroke[] = []) =>
    columnsMoved(played([...strokes, ...more], 400, handling));
  assert.deepEqual(
    [
      moved({}),
      moved({ shiftEndsWithPiece: true }),
      moved({ shiftEndsWithPiece: true, arrMs: 0 }),
      moved({ shiftEndsWithPiece: true }, [['left', 320, 330]]),
    ],
    [3, 0, 0, 1],
  );
});

it('ends a held soft drop with its piece, also with one that locks by itself', () => {
  const isAtTop = (strokes: Stroke[], handling) =>
    played([['softDrop', 0, 999], ...strokes], 900, { softDropFactor: 0, ...handling }).active!.y <
    3;
  const ends = { softDropEndsWithPiece: true };
  assert.deepEqual(
    [isAtTop([], {}), isAtTop([], ends), isAtTop([DROP_AT_200], ends)],
    [false, true, true],
  );
});

it('holds a direction back for the DAS cut delay, on a new piece and after a turn', () => {
  const handling = { dasCutMs: 100 };
  const onNewPiece = (ms: number, arrMs: number) =>
    columnsMoved(played([['left', 0, 999], DROP_AT_200], ms, { ...handling, arrMs }));
  const afterTurn = (ms: number) =>
    columnsMoved(
      played(
        [
          ['left', 0, 999],
          ['turnRight', 140, 145],
        ],
        ms,
        { ...handling, ruleset: 'modern' },
      ),
    );
  assert.deepEqual(
    [onNewPiece(299, 33), onNewPiece(301, 33), onNewPiece(299, 0), afterTurn(239), afterTurn(241)],
    [0, 1, 0, 1, 2],
  );
});

it('plays a held turn or hold on each piece as it appears, and on the first after the countdown', () => {
  const both = { ruleset: 'modern', initialTurn: true, initialHold: true };
  const outcome = (strokes: Stroke[], handling = both) => {
    const { active, holdUsed } = played(strokes, 300, handling);
    return `${active!.rotation} ${holdUsed}`;
  };
  const inCountdown: Stroke[] = [
    ['turnLeft', -200, 100],
    ['hold', -100, 100],
  ];
  assert.deepEqual(
    [
      outcome(inCountdown),
      outcome(inCountdown, { ...both, initialTurn: false, initialHold: false }),
      outcome([['turnRight', 100, 250], DROP_AT_200]),
      outcome([['turnRight', 100, 150], DROP_AT_200]),
      outcome([['hold', 100, 250], DROP_AT_200]),
      outcome([['turnRight', 0.5, 250]]),
    ],
    ['3 true', '0 false', '1 false', '0 false', '0 true', '1 false'],
  );
});

it('keeps a direction that was charged in the countdown, whatever ends with a piece', () => {
  const handling = { shiftEndsWithPiece: true, dasCutMs: 200, arrMs: 0 };
  assert.equal(played([['left', -300, 99]], 50, handling).active!.x, 0);
});
