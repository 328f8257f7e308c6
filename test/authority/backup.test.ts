import assert from 'node:assert/strict';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { dirname, join } from 'node:path';
import { describe, it, type TestContext } from 'node:test';
import { runOperatorCommand } from '../../authority/cli/operator-commands.ts';
import { Database } from '../../authority/records/database.ts';
import { scratchFolder } from '../support/in-process.ts';
import { soloRecord } from '../support/records.ts';
import { changeFile, crashedFolder, openService } from '../support/store.ts';

const V1 = 'test/fixtures/v1/records.sqlite';

const leaderboardsIn = (t: TestContext, folder: string) =>
  ['classic', 'sprint'].map(openService(t, folder).leaderboard);

describe('a backup', () => {
  it('copies records that are in use, and no room', async (t) => {
    const [{ service, save, folder }, elsewhere] = [openService(t), scratchFolder()];
    await save(soloRecord('ann', 7));
    await service.saveRoom({ id: 'secretcode', json: '{}' });
    const copy = join(elsewhere, 'records.sqlite');
    runOperatorCommand(['backup', copy], folder);
    assert.deepEqual(fs.readdirSync(elsewhere), ['records.sqlite']);
    assert.ok(!fs.readFileSync(copy).includes('secretcode'));
    assert.deepEqual(openService(t, elsewhere).leaderboard('classic'), ['1 ann 7']);
    assert.throws(() => runOperatorCommand(['backup', copy], folder), /exists already/);
    assert.throws(() => runOperatorCommand(['backup', `${copy}.d/a`], folder), /no folder/);
  });
});

describe('a restore', () => {
  it('is not spoilt by the log that a crash left, and keeps all of the old records', async (t) => {
    const folder = await crashedFolder(t);
    const [, kept] = /kept as (.*)\.$/.exec(runOperatorCommand(['restore', V1], folder))!;
    assert.deepEqual(leaderboardsIn(t, folder), [[], ['1 seat0 10394']]);

    const another = join(scratchFolder(), 'new');
    assert.equal(
      runOperatorCommand(['restore', kept], another),
      `Restored the records in ${another} from ${kept}.`,
    );
    for (const each of [another, dirname(kept)])
      assert.deepEqual(leaderboardsIn(t, each), [['1 ann 7'], []]);
  });

  it('replaces damaged records from a read-only backup', (t) => {
    const [folder, backup] = [scratchFolder(), join(scratchFolder(), 'my copy #1?.db')];
    for (const name of ['records.sqlite', 'records.sqlite-wal'])
      fs.writeFileSync(join(folder, name), 'damaged '.repeat(999));
    fs.writeFileSync(backup, fs.readFileSync(V1), { mode: 0o444 });
    runOperatorCommand(['restore', backup], folder);
    assert.ok(fs.statSync(join(folder, 'records.sqlite')).mode & 0o200);
    assert.deepEqual(leaderboardsIn(t, folder)[1], ['1 seat0 10394']);
  });

  it(
    'by root leaves files that the folder’s owner can write',
    { skip: process.getuid?.() !== 0 },
    () => {
      const [folder, owner] = [scratchFolder(), 65_534];
      fs.chownSync(folder, owner, owner);
      runOperatorCommand(['restore', V1], folder);
      assert.deepEqual(
        fs.readdirSync(folder).map((name) => `${name} ${fs.statSync(join(folder, name)).uid}`),
        [`records.sqlite ${owner}`, `server.lock ${owner}`],
      );
    },
  );

  it('is refused while a server runs, even one without records, or the file is open', async (t) => {
    const [damaged, open] = [scratchFolder(), await crashedFolder(t)];
    fs.writeFileSync(join(damaged, 'records.sqlite'), 'damaged '.repeat(999));
    const server = openService(t, damaged);
    const reader = new Database(join(open, 'records.sqlite'), 0);
    for (const folder of [damaged, open])
      assert.throws(() => runOperatorCommand(['restore', V1], folder), /A server is using .* Stop/);
    await server.close();
    reader.close();
    for (const folder of [damaged, open]) runOperatorCommand(['restore', V1], folder);
  });

  it('leaves the old records or the new ones, wherever it is killed, and never loses the old', async (t) => {
    const folder = await crashedFolder(t);
    const moments: string[] = [];
    let isCopying = false;
    // What a kill would leave is the folder as it is between two changes.
    for (const change of ['copyFileSync', 'renameSync', 'rmSync'] as const) {
      const original = fs[change];
      t.mock.method(fs, change, (...args) => {
        if (!isCopying) {
          isCopying = true;
          fs.cpSync(folder, moments[moments.push(scratchFolder()) - 1], { recursive: true });
          isCopying = false;
        }
        return original(...args);
      });
    }
    syncBuiltinESMExports();
    runOperatorCommand(['restore', V1], folder);
    t.mock.restoreAll();
    syncBuiltinESMExports();

    const outcomes = moments.map((moment) => {
      const aside = fs.readdirSync(moment).filter((name) => name.startsWith('replaced-'));
      return ['.', ...aside].flatMap((each) => leaderboardsIn(t, join(moment, each)).flat()).join();
    });
    assert.deepEqual(
      [...new Set(outcomes)],
      ['1 ann 7', '1 ann 7,1 ann 7', '1 seat0 10394,1 ann 7'],
    );
  });

  const whole = fs.readFileSync(V1);
  const withScript = (script: string) => (file: string) => {
    fs.writeFileSync(file, whole);
    changeFile(file, script);
  };
  const faults: [RegExp, (file: string) => void][] = [
    [/There is no file/, () => {}],
    [/is not a file/, (file) => fs.mkdirSync(file)],
    [/holds no records/, (file) => fs.writeFileSync(file, '')],
    [/is damaged \(file is not a database/, (file) => fs.writeFileSync(file, '{}'.repeat(999))],
    [/is damaged/, (file) => fs.writeFileSync(file, whole.subarray(0, whole.length / 2))],
    [/is cut off/, (file) => fs.writeFileSync(file, whole.subarray(0, -1))],
    [/is from a newer Red Tetris/, withScript('PRAGMA user_version = 99')],
    [/belongs to another program/, withScript('PRAGMA application_id = 1')],
  ];
  it('refuses a file that is not a whole backup of ours, and changes nothing', async (t) => {
    const folder = await crashedFolder(t);
    const contents = () =>
      fs
        .readdirSync(folder)
        .filter((name) => name !== 'server.lock')
        .map((name) => [name, fs.readFileSync(join(folder, name))]);
    const before = contents();
    for (const [cause, make] of faults) {
      const file = join(scratchFolder(), 'backup');
      make(file);
      assert.throws(() => runOperatorCommand(['restore', file], folder), cause);
      assert.deepEqual(contents(), before);
    }
  });

  it('leaves no folder behind when it refuses a file', () => {
    const parent = scratchFolder();
    for (const [cause, make] of faults) {
      const file = join(scratchFolder(), 'backup');
      make(file);
      assert.throws(() => runOperatorCommand(['restore', file], join(parent, 'mis/typed')), cause);
      assert.deepEqual(fs.readdirSync(parent), []);
    }
  });
});
