import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { runOperatorCommand } from '../../authority/cli/operator-commands.ts';
import { NAME_PATTERN } from '../../signalling/protocol/names.ts';
import { seek } from '../../rules/replay/playback.ts';
import { openReplay } from '../../signalling/protocol/replay-file.ts';
import { scratchFolder } from '../support/in-process.ts';
import { duelRecord, soloRecord } from '../support/records.ts';
import { changeFile, openService } from '../support/store.ts';
import { until } from '../support/until.ts';

const FIXTURES = 'test/fixtures/v1';

describe('a leaderboard', () => {
  it('holds each name’s best, the earlier of equals first, and gives each result its rank', async (t) => {
    const { ranksOf, leaderboard } = openService(t);
    const results = [
      ['ann', 500],
      ['bob', 900],
      ['cat', 500],
      ['ann', 100],
      ['bob', 400],
      ['cat', 950],
    ] as const;
    assert.deepEqual(
      await ranksOf(results.map(([name, score]) => soloRecord(name, score))),
      [1, 1, 3, 4, 4, 1],
    );
    assert.deepEqual(
      [leaderboard('classic'), leaderboard('modern')],
      [['1 cat 950', '2 bob 900', '3 ann 500'], []],
    );
  });

  it('ranks a run behind its own name’s best, also when it only equals that', async (t) => {
    const runs = [
      ['ann', 250],
      ['bob', 170],
      ['ann', 110],
      ['ann', 200],
      ['ann', 250],
      ['ann', 251],
    ] as const;
    assert.deepEqual(
      await openService(t).ranksOf(runs.map(([name, score]) => soloRecord(name, score))),
      [1, 2, 3, 2, 2, 1],
    );
  });

  it('ranks a sprint by time, and pages', async (t) => {
    const { service, saveAll } = openService(t);
    await saveAll(
      Array.from({ length: 25 }, (_, index) =>
        soloRecord(`name${index}`, 1, {
          goal: 'sprint',
          reason: 'goal',
          frames: 6000 - 60 * index,
        }),
      ),
    );
    const [first, second] = [1, 2].map((page) => service.scores('sprint', page)!.value);
    assert.deepEqual(
      [first.results[0].name, first.results[0].timeMs, first.hasMore],
      ['name24', 76_000, true],
    );
    assert.deepEqual(
      [second.results.map(({ rank }) => rank), second.hasMore],
      [[21, 22, 23, 24, 25], false],
    );
  });

  it('leaves out scripts, bots, pauses against the clock, unfinished races and inhuman speed', async (t) => {
    const { service, save, ranksOf, rounds } = openService(t);
    const unranked = [
      soloRecord('abc', 9, { driver: 'plain' }),
      ...(['sprint', 'ultra', 'dig'] as const).map((goal) =>
        soloRecord('abc', 9, { goal, reason: 'goal', wasPaused: true }),
      ),
      soloRecord('abc', 9, { goal: 'dig' }),
      soloRecord('abc', 9, { frames: 600, pieces: 101 }),
    ];
    assert.deepEqual(
      await ranksOf(unranked),
      unranked.map(() => null),
    );
    assert.deepEqual(
      await ranksOf([
        soloRecord('abc', 9, { goal: 'marathon', wasPaused: true, frames: 600, pieces: 100 }),
      ]),
      [1],
    );
    await save(duelRecord('abc', 'Bot1', 'bot'));
    assert.deepEqual([service.duels(1)!.value.results, rounds().results.length], [[], 8]);
  });
});

describe('the recent rounds', () => {
  it('are paged from the newest, as rounds are added and removed', async (t) => {
    const { save, saveAll, rounds, folder } = openService(t);
    const ends = (page: number) => {
      const { results, hasMore } = rounds(page);
      return [results[0]?.players[0].score, results.at(-1)?.players[0].score, hasMore];
    };
    const saved = await saveAll(
      Array.from({ length: 40 }, (_, index) => soloRecord('ann', index + 1)),
    );
    assert.deepEqual([1, 2, 999_999].map(ends), [
      [40, 21, true],
      [20, 1, false],
      [undefined, undefined, false],
    ]);
    await save(soloRecord('ann', 41));
    assert.deepEqual([1, 3].map(ends), [
      [41, 22, true],
      [1, 1, false],
    ]);
    runOperatorCommand(['remove-entry', saved[30]!.replayId], folder);
    assert.deepEqual([1, 2].map(ends), [
      [41, 21, true],
      [20, 1, false],
    ]);
  });
});

describe('a display name', () => {
  const NAMES = ['Jo', 'Mary Jane', 'José', '李明', 'محمد', "O'Brien <b>", '👨‍👩‍👧', 'plain_name'];

  it('is whole in every row, beside a name of its own that matches the name pattern', async (t) => {
    const { service, saveAll, rounds } = openService(t);
    await saveAll(
      NAMES.flatMap((name, index) => [soloRecord(name, 100 - index), duelRecord(name, 'loser')]),
    );
    const scores = service.scores('classic', 1)!.value.results;
    const names = scores.map(({ name, displayName }) => [name, displayName]);
    assert.deepEqual(
      scores.map(({ displayName }) => displayName),
      NAMES,
    );
    assert.equal(
      new Set(scores.map(({ name }) => name).filter((name) => NAME_PATTERN.test(name))).size,
      NAMES.length,
    );
    assert.deepEqual(names.at(-1), ['plain_name', 'plain_name']);

    const winners = service.duels(1)!.value.results.filter(({ wins }) => wins > 0);
    assert.deepEqual(
      winners.map(({ name, displayName }) => [name, displayName]).sort(),
      names.toSorted(),
    );
    const duels = rounds()
      .results.filter(({ winner }) => winner)
      .reverse();
    assert.deepEqual(
      duels.map(({ winner, winnerDisplayName }) => [winner, winnerDisplayName]),
      names,
    );
    assert.deepEqual(
      duels.map(({ players: [{ name, displayName }] }) => [name, displayName]),
      names,
    );
  });

  it('is removed by the operator in any normal form', async (t) => {
    const { saveAll, leaderboard, folder } = openService(t);
    await saveAll([soloRecord('José María', 9), soloRecord('Jose Maria', 8)]);
    runOperatorCommand(['remove-name', ' José María'.normalize('NFD')], folder);
    assert.deepEqual(leaderboard('classic'), ['1 Jose Maria 8']);
  });
});

describe('the operator', () => {
  it('removes an entry, which the name’s next best replaces, or a whole name', async (t) => {
    const { service, saveAll, leaderboard, folder } = openService(t);
    const [, cheat] = await saveAll([
      soloRecord('ann', 100),
      soloRecord('ann', 9999),
      soloRecord('troll', 500),
      duelRecord('troll', 'ann'),
      duelRecord('ann', 'bob'),
    ]);
    assert.equal(
      runOperatorCommand(['remove-entry', `http://host/-/replay/${cheat!.replayId}`], folder),
      'Removed 1 round.',
    );
    assert.equal(runOperatorCommand(['remove-name', 'troll'], folder), 'Removed 2 rounds.');
    assert.deepEqual(
      [leaderboard('classic'), service.replayFile(cheat!.replayId)!.value],
      [['1 ann 100'], undefined],
    );
    assert.deepEqual(service.duels(1)!.value.results.map(Object.values), [
      [1, 'ann', 'ann', 1, 0],
      [2, 'bob', 'bob', 0, 1],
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
});

describe('the store', () => {
  it('prunes the oldest replays beyond its budget, but none that a leaderboard shows', async (t) => {
    const { service, saveAll, rounds } = openService(t, scratchFolder(), {
      replayBudgetBytes: 3000,
    });
    const saved = await saveAll(
      Array.from({ length: 30 }, (_, index) => soloRecord('ann', 1000 - index)),
    );
    const kept = saved.map((round) => service.replayFile(round!.replayId)!.value ?? '');
    assert.ok(kept[0] && !kept[1] && kept[29] && kept.join('').length <= 3000);
    assert.equal(rounds(2).results.at(-2)!.replayId, null);
  });

  const spoilers = {
    'is damaged .* Restore a backup': (file: string) =>
      writeFileSync(file, 'not a database, '.repeat(99)),
    'is damaged': (file: string) =>
      writeFileSync(file, readFileSync(`${FIXTURES}/records.sqlite`).fill(7, 8192, 20_000)),
    'is from a newer Red Tetris. Upgrade': (file: string) => {
      copyFileSync(`${FIXTURES}/records.sqlite`, file);
      changeFile(file, 'PRAGMA user_version = 99');
    },
    'belongs to another program': (file: string) => changeFile(file, 'CREATE TABLE recipes (name)'),
  };
  for (const [message, spoil] of Object.entries(spoilers)) {
    it(`leaves alone a file that ${message.replace('.* ', '')}, until it is moved away`, async (t) => {
      const folder = scratchFolder();
      spoil(join(folder, 'records.sqlite'));
      const before = readFileSync(join(folder, 'records.sqlite'));
      const { service, save, leaderboard, log, file } = openService(t, folder);
      assert.equal(await save(soloRecord('ann', 1)), null);
      assert.equal(await service.saveRoom({ id: 'room', json: '{}' }), true);
      assert.match(log[0], new RegExp(`records.sqlite ${message}`));
      assert.deepEqual(readFileSync(file), before);

      rmSync(file);
      await until(() => log.length > 1);
      assert.deepEqual(
        [log.slice(1), leaderboard('classic')],
        [['store available 0'], ['1 ann 1']],
      );
    });
  }

  it('does without a folder that cannot be made', (t) => {
    assert.match(
      openService(t, join(process.execPath, 'data')).log[0],
      /cannot be written .*ENOTDIR.* choose another folder with --data/,
    );
  });
});

describe('what version 1 stored', () => {
  it('opens whole: the database', (t) => {
    const folder = scratchFolder();
    copyFileSync(`${FIXTURES}/records.sqlite`, join(folder, 'records.sqlite'));
    const { service, leaderboard, rounds } = openService(t, folder);
    assert.deepEqual(
      [leaderboard('sprint'), leaderboard('ten'), service.duels(1)!.value.results[0].wins],
      [['1 seat0 10394'], ['1 puzzler 226'], 4],
    );
    const replays = rounds().results.map(
      ({ replayId }) => openReplay(Buffer.from(service.replayFile(replayId!)!.value!)).kind,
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
