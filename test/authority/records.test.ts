import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it, type TestContext } from 'node:test';
import { runOperatorCommand } from '../../authority/cli/operator-commands.ts';
import { replayFile } from '../../authority/records/archive.ts';
import { Database } from '../../authority/records/database.ts';
import { duels, recentRounds, scores } from '../../authority/records/leaderboards.ts';
import { Store } from '../../authority/records/store.ts';
import { seek } from '../../rules/replay/playback.ts';
import { openReplay } from '../../signalling/protocol/replay-file.ts';
import { scratchFolder } from '../support/in-process.ts';
import { duelRecord, soloRecord } from '../support/records.ts';

const FIXTURES = 'test/fixtures/v1';

function open(t: TestContext, folder = scratchFolder(), budget?: number) {
  const log: string[] = [];
  const store = new Store(
    folder,
    (event, details) => log.push(`${event}: ${details?.reason}`),
    budget,
  );
  t.after(() => store.close());
  const board = (name: string) =>
    scores(store.database, name, 1).results.map((row) => `${row.rank} ${row.name} ${row.score}`);
  return { store, log, folder, board, file: join(folder, 'records.sqlite') };
}

describe('a leaderboard', () => {
  it('holds each name’s best, the earlier of equals first, and gives each result its rank', (t) => {
    const { store, board } = open(t);
    const results = [
      ['ann', 500],
      ['bob', 900],
      ['cat', 500],
      ['ann', 100],
      ['bob', 400],
      ['cat', 950],
    ] as const;
    assert.deepEqual(
      results.map(([name, score]) => store.saveRound(soloRecord(name, score))!.ranks[0]),
      [1, 1, 3, 3, 3, 1],
    );
    assert.deepEqual(
      [board('classic'), board('modern')],
      [['1 cat 950', '2 bob 900', '3 ann 500'], []],
    );
  });

  it('ranks a sprint by time, and pages', (t) => {
    const { store } = open(t);
    for (let index = 0; index < 25; index++)
      store.saveRound(
        soloRecord(`name${index}`, 1, {
          goal: 'sprint',
          reason: 'goal',
          frames: 6000 - 60 * index,
        }),
      );
    const [first, second] = [1, 2].map((page) => scores(store.database, 'sprint', page));
    assert.deepEqual(
      [first.results[0].name, first.results[0].timeMs, first.hasMore],
      ['name24', 76_000, true],
    );
    assert.deepEqual(
      [second.results.map(({ rank }) => rank), second.hasMore],
      [[21, 22, 23, 24, 25], false],
    );
  });

  it('leaves out scripts, bots, pauses against the clock, unfinished races and inhuman speed', (t) => {
    const { store } = open(t);
    const unranked = [
      soloRecord('abc', 9, { driver: 'plain' }),
      ...(['sprint', 'ultra', 'dig'] as const).map((goal) =>
        soloRecord('abc', 9, { goal, reason: 'goal', wasPaused: true }),
      ),
      soloRecord('abc', 9, { goal: 'dig' }),
      soloRecord('abc', 9, { frames: 600, pieces: 101 }),
    ];
    assert.deepEqual(
      unranked.map((record) => store.saveRound(record)!.ranks),
      unranked.map(() => [null]),
    );
    assert.deepEqual(
      store.saveRound(
        soloRecord('abc', 9, { goal: 'marathon', wasPaused: true, frames: 600, pieces: 100 }),
      )!.ranks,
      [1],
    );
    store.saveRound(duelRecord('abc', 'Bot1', 'bot'));
    assert.deepEqual(
      [duels(store.database, 1).results, recentRounds(store.database, 1).results.length],
      [[], 8],
    );
  });
});

describe('the operator', () => {
  it('removes an entry, which the name’s next best replaces, or a whole name', (t) => {
    const { store, board, folder } = open(t);
    const [, cheated] = [100, 9999].map(
      (score) => store.saveRound(soloRecord('ann', score))!.replayId,
    );
    for (const record of [
      soloRecord('troll', 500),
      duelRecord('troll', 'ann'),
      duelRecord('ann', 'bob'),
    ])
      store.saveRound(record);
    assert.equal(
      runOperatorCommand(['remove-entry', `http://host/-/replay/${cheated}`], folder),
      'Removed 1 round.',
    );
    assert.equal(runOperatorCommand(['remove-name', 'troll'], folder), 'Removed 2 rounds.');
    assert.deepEqual(
      [board('classic'), replayFile(store.database, cheated)],
      [['1 ann 100'], undefined],
    );
    assert.deepEqual(duels(store.database, 1).results.map(Object.values), [
      [1, 'ann', 1, 0],
      [2, 'bob', 0, 1],
    ]);
    assert.throws(
      () => runOperatorCommand(['remove-name', 'nobody'], folder),
      /No round has the name nobody/,
    );
    assert.throws(
      () => runOperatorCommand(['remove-name', 'ann'], scratchFolder()),
      /no records in/,
    );
  });

  it('backs up a store that is in use', (t) => {
    const [{ store, folder }, elsewhere] = [open(t), scratchFolder()];
    store.saveRound(soloRecord('ann', 7));
    runOperatorCommand(['backup', join(elsewhere, 'records.sqlite')], folder);
    assert.deepEqual(open(t, elsewhere).board('classic'), ['1 ann 7']);
  });
});

describe('the store', () => {
  it('prunes the oldest replays beyond its budget, but none that a leaderboard shows', (t) => {
    const { store } = open(t, scratchFolder(), 3000);
    const ids = Array.from(
      { length: 30 },
      (_, index) => store.saveRound(soloRecord('ann', 1000 - index))!.replayId,
    );
    const kept = ids.map((id) => replayFile(store.database, id) ?? '');
    assert.ok(kept[0] && !kept[1] && kept[29] && kept.join('').length <= 3000);
    assert.equal(recentRounds(store.database, 2).results.at(-2)!.replayId, null);
  });

  it('says that a round was not saved when the disk is full, and saves again when it is not', (t) => {
    const { store, log, board } = open(t);
    store.database.execute('PRAGMA max_page_count = 1');
    const saved = Array.from({ length: 30 }, (_, index) =>
      store.saveRound(soloRecord(`name${index}`, 5)),
    );
    assert.deepEqual([saved.at(-1), log[0]], [null, 'round not saved: database or disk is full']);
    store.database.execute('PRAGMA max_page_count = 100000');
    assert.ok(store.saveRound(soloRecord('ann', 9)));
    assert.equal(board('classic').length, 1 + saved.filter(Boolean).length);
  });

  const spoilers = {
    'is damaged .* Restore a backup': (file: string) =>
      writeFileSync(file, 'not a database, '.repeat(99)),
    'is damaged': (file: string) =>
      writeFileSync(file, readFileSync(`${FIXTURES}/records.sqlite`).fill(7, 8192, 20_000)),
    'is from a newer Red Tetris. Upgrade': (file: string) => {
      copyFileSync(`${FIXTURES}/records.sqlite`, file);
      new Database(file).execute('PRAGMA user_version = 99');
    },
    'belongs to another program': (file: string) =>
      new Database(file).execute('CREATE TABLE recipes (name)'),
  };
  for (const [message, spoil] of Object.entries(spoilers)) {
    it(`leaves alone a file that ${message.replace('.* ', '')}`, (t) => {
      const folder = scratchFolder();
      spoil(join(folder, 'records.sqlite'));
      const before = readFileSync(join(folder, 'records.sqlite'));
      const { store, log, file } = open(t, folder);
      assert.equal(store.saveRound(soloRecord('ann', 1)), null);
      assert.match(log[0], new RegExp(`records.sqlite ${message}`));
      assert.deepEqual(readFileSync(file), before);
    });
  }

  it('does without a folder that cannot be made', (t) => {
    assert.match(
      open(t, join(process.execPath, 'data')).log[0],
      /cannot be opened .* choose one with --data/,
    );
  });
});

describe('what version 1 stored', () => {
  it('opens whole: the database', (t) => {
    const folder = scratchFolder();
    copyFileSync(`${FIXTURES}/records.sqlite`, join(folder, 'records.sqlite'));
    const { store, board } = open(t, folder);
    assert.deepEqual(
      [board('sprint'), board('ten'), duels(store.database, 1).results[0].wins],
      [['1 seat0 10394'], ['1 puzzler 226'], 4],
    );
    const replays = recentRounds(store.database, 1).results.map(
      ({ replayId }) => openReplay(Buffer.from(replayFile(store.database, replayId!)!)).kind,
    );
    assert.deepEqual(replays, Array(6).fill('round'));
  });

  for (const [name, boards] of Object.entries(
    JSON.parse(readFileSync(`${FIXTURES}/final-boards.json`, 'utf8')),
  )) {
    it(`opens whole: the ${name} replay`, () => {
      const opened = openReplay(readFileSync(`${FIXTURES}/${name}.json`));
      assert.ok(opened.kind === 'round');
      assert.deepEqual(
        opened.tracks.map((track) => seek(track, track.frames).field.board.rows.join(' ')),
        boards,
      );
    });
  }
});

describe('a replay file', () => {
  const text = readFileSync(`${FIXTURES}/modern.json`, 'utf8');
  const edited = (change: object) => JSON.stringify({ ...JSON.parse(text), ...change });

  it('opens after an editor has saved it again', () => {
    const resaved = `\uFEFF${JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n')}\r\n`;
    for (const encoding of ['utf8', 'utf16le'] as const)
      assert.deepEqual(openReplay(Buffer.from(resaved, encoding)), openReplay(Buffer.from(text)));
  });

  const faults = {
    'is empty': ' ',
    'is not JSON': 'GIF89a',
    'not a Red Tetris replay': '{"a":1}',
    'cut off': text.slice(0, 400),
    'too large': text.padEnd(17 * 2 ** 20),
    'newer Red Tetris': edited({ version: 2, seats: 'another layout' }),
    '"seed" is missing': edited({ seed: undefined }),
    'do not give the recorded score': edited({ seed: [1, 2, 3, 4] }),
  };
  for (const [cause, file] of Object.entries(faults)) {
    it(`is refused with its cause: ${cause}`, () => {
      const opened = openReplay(Buffer.from(file));
      assert.ok(
        opened.kind === 'refused' && opened.reason.includes(cause),
        JSON.stringify(opened).slice(0, 200),
      );
    });
  }
});
