import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it, type TestContext } from 'node:test';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { roundEntry } from '../../authority/records/entry.ts';
import { RecordsFile } from '../../authority/records/records-file.ts';
import { roomSave, RoomsFile } from '../../authority/records/rooms-file.ts';
import { STORE_LIMITS } from '../../authority/records/store-service.ts';
import { Store } from '../../authority/records/store.ts';
import { Writer } from '../../authority/records/writer.ts';
import { scratchFolder } from '../support/in-process.ts';
import { soloRecord } from '../support/records.ts';
import { DATE, holdLock, openService, shortLog } from '../support/store.ts';
import { until } from '../support/until.ts';

describe('the store’s worker', () => {
  it('waits for a busy file without blocking its caller or readers, and stores all at a stop', async (t) => {
    const [folder, log] = [scratchFolder(), []];
    const store = await Store.open(folder, shortLog(log));
    const release = holdLock(join(folder, 'records.sqlite'));
    const order: string[] = [];
    const round = store.saveRound(soloRecord('ann', 9)).finally(() => order.push('round'));
    const room = store.saveRoom('room', '1').finally(() => order.push('room'));
    for (let read = 0; read < 3; read++) await store.duels(1);
    assert.deepEqual([order, await store.loadRooms()], [[], []]);
    release();
    assert.deepEqual([(await round)!.ranks, await room, log], [[1], true, []]);

    const last = store.saveRound(soloRecord('bob', 5));
    store.saveRoom('other', '2');
    store.removeRoom('room');
    await store.close();
    const { service, leaderboard } = openService(t, folder);
    assert.deepEqual(
      [(await last)!.ranks, leaderboard('classic'), service.loadRooms()],
      [[2], ['1 ann 9', '2 bob 5'], [{ id: 'other', json: '2' }]],
    );
  });

  it('reports that storing has resumed, and stores a round ahead of a crowd of readers', async (t) => {
    const blocker = join(scratchFolder(), 'blocker');
    writeFileSync(blocker, '');
    const store = await Store.open(join(blocker, 'data'), () => {});
    t.after(() => store.close());
    assert.equal(store.isStoring, false);
    const status = new Promise((resolve) => store.onStatus(resolve));
    rmSync(blocker);
    assert.deepEqual([await status, store.isStoring], [true, true]);

    let answered = 0;
    const crowd = Array.from({ length: 500 }, () =>
      store.recentRounds(999_999).then(() => answered++),
    );
    await nextTurn();
    await store.saveRound(soloRecord('ann', 9));
    assert.ok(answered < crowd.length / 2, `${answered} readers went first`);
    await Promise.all(crowd);
  });
});

describe('a file that stays busy', () => {
  it('lets play go on in the end, and still gets the round', async (t) => {
    const { save, leaderboard, log, file } = openService(t, scratchFolder(), { patienceMs: 1 });
    const release = holdLock(file);
    assert.equal(await save(soloRecord('ann', 9)), null);
    release();
    await until(() => log.length > 1);
    assert.match(log.join('\n'), /^store unavailable .*database is locked.*\nstore available 0$/);
    assert.deepEqual(leaderboard('classic'), ['1 ann 9']);
  });
});

describe('a full disk', () => {
  /** The records may not grow until `makeRoom`, and each round needs more pages than are free. */
  function fullDisk(t: TestContext, limits = {}) {
    const [folder, lines, statuses] = [scratchFolder(), [] as string[], [] as boolean[]];
    const log = shortLog(lines);
    const records = new RecordsFile(folder, Infinity, () => {});
    const rooms = new RoomsFile(folder, log);
    const writer = new Writer(
      { records, rooms, log, onStatus: (isStoring) => statuses.push(isStoring) },
      { ...STORE_LIMITS, ...limits },
    );
    writer.flush();
    t.after(() => writer.close());
    const { database } = records.opened!;
    database.pragma('max_page_count = 1');
    const save = (name: string) => {
      const entry = { ...roundEntry(soloRecord(name, 5), DATE), replayFile: 'x'.repeat(10_000) };
      return writer.submit('records', records.additionOf(entry));
    };
    const makeRoom = () => database.pragma('max_page_count = 100000');
    const stored = () => database.all('SELECT name FROM results').map(({ name }) => name);
    return { writer, rooms, lines, statuses, save, makeRoom, stored };
  }

  it('is logged once, keeps rooms behind their rounds, and gets all once it has room', async (t) => {
    const { writer, rooms, lines, statuses, save, makeRoom, stored } = fullDisk(t, { retryMs: 1 });
    const saveRoom = (json: string) => writer.submit('rooms', roomSave({ id: 'room', json }));
    assert.deepEqual(
      [await save('ann'), await saveRoom('1'), await save('bob'), await saveRoom('2')],
      [false, false, false, false],
    );
    assert.deepEqual([stored(), rooms.load(), statuses], [[], [], [false]]);
    makeRoom();
    await until(() => statuses.length > 1);
    assert.deepEqual(
      [stored().sort(), rooms.load(), statuses],
      [['ann', 'bob'], [{ id: 'room', json: '2' }], [false, true]],
    );
    assert.match(lines.join('\n'), /^store unavailable .*disk is full.*\nstore available 0$/);
  });

  it('keeps the newest rounds that the backlog has room for, and counts the others', async (t) => {
    const { writer, lines, save, makeRoom, stored } = fullDisk(t, { backlogBytes: 25_000 });
    for (const name of ['ann', 'bob', 'cat', 'dan', 'eve']) await save(name);
    makeRoom();
    writer.flush();
    assert.deepEqual([stored().sort(), lines.at(-1)], [['dan', 'eve'], 'store available 3']);
  });

  it('says at a stop what could not be stored', async (t) => {
    const { writer, lines, save } = fullDisk(t);
    await save('ann');
    await writer.close();
    assert.equal(lines.at(-1), 'writes lost 1');
  });
});

it('drops a write that can never succeed, and stores those around it', async (t) => {
  const { service, save, leaderboard, log } = openService(t);
  const entry = roundEntry(soloRecord('ann', 9), DATE);
  await service.saveRound(entry);
  const [again, other] = await Promise.all([service.saveRound(entry), save(soloRecord('bob', 5))]);
  assert.deepEqual([again, other!.rank, leaderboard('classic')], [null, 2, ['1 ann 9', '2 bob 5']]);
  assert.match(log.join('\n'), /^write fault UNIQUE constraint failed[^\n]*$/);
});

describe('saved rooms', () => {
  it('are set aside if their file is damaged, and stop nothing', async (t) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'rooms.sqlite'), 'not a database, '.repeat(99));
    const { service, save, log } = openService(t, folder);
    assert.deepEqual(service.loadRooms(), []);
    assert.ok(await save(soloRecord('ann', 9)));
    assert.ok(await service.saveRoom({ id: 'room', json: '{}' }));
    assert.match(log.join('\n'), /^saved rooms set aside .*rooms.sqlite is damaged[^\n]*$/);
    assert.match(readFileSync(join(folder, 'rooms.sqlite.damaged'), 'utf8'), /^not a database/);
  });

  it('hold up no round while their file cannot be written, and are saved once it can', async (t) => {
    const folder = scratchFolder();
    mkdirSync(join(folder, 'rooms.sqlite'));
    const { service, save, log } = openService(t, folder);
    assert.equal(await service.saveRoom({ id: 'room', json: '{}' }), false);
    assert.ok(await save(soloRecord('ann', 9)));
    rmSync(join(folder, 'rooms.sqlite'), { recursive: true });
    await until(() => log.length > 1);
    assert.deepEqual(service.loadRooms(), [{ id: 'room', json: '{}' }]);
  });
});
