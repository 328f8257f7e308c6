import assert from 'node:assert/strict';
import { join } from 'node:path';
import { it } from 'node:test';
import { tenEntry } from '../../authority/records/entry.ts';
import { openDatabase } from '../../authority/records/open-database.ts';
import { RECORDS } from '../../authority/records/schemas.ts';
import { TenGames } from '../../authority/records/ten-games.ts';
import { WriteQueue } from '../../authority/records/write-queue.ts';
import { openReplay } from '../../signalling/protocol/replay-file.ts';
import { scratchFolder, serve } from '../support/in-process.ts';
import { openService } from '../support/store.ts';
import { carelessMove } from '../support/ten.ts';

const POST = { method: 'POST' };

function routeOf(game): string {
  const { slot, x, y } = carelessMove(game);
  return `ten/play/${game.id}/${game.step}/${slot}/${x}/${y}`;
}

it('plays a game through a restart, repeats no move, and counts its score once', async (t) => {
  const first = await serve(t);
  const opening = await first.api('ten/new-game', POST);
  let game = await first.api(routeOf(opening), POST);
  assert.deepEqual((await first.api('ten/active-sessions')).list, [{ step: 1, score: game.score }]);
  await first.stop();

  const { api } = await serve(t, [], first.dataFolder);
  assert.deepEqual(
    [await api(`ten/get/${game.id}`), await api(routeOf(opening), POST)],
    [game, game],
  );
  let lastRoute = '';
  while (!game.ended) game = await api((lastRoute = routeOf(game)), POST);
  assert.deepEqual(
    [await api(lastRoute, POST), (await api(routeOf(opening), POST)).err],
    [game, 'finished game'],
  );

  const entry = await api(`ten/highscore/${game.id}/puzzler`, POST);
  assert.deepEqual(
    [entry.score, entry.rank, await api(`ten/highscore/${game.id}/another`, POST)],
    [game.score, 1, entry],
  );
  assert.deepEqual(
    (await api('ten/highscores')).results.map(({ name, replayId }) => [name, replayId]),
    [['puzzler', entry.replayId]],
  );
  const opened = openReplay(Buffer.from(JSON.stringify(await api(`replays/${entry.replayId}`))));
  assert.deepEqual(opened.kind === 'ten' && opened.games.at(-1)!.grid, game.m);
});

it('files a score under a display name, and answers a repeat with the rank as it is now', async (t) => {
  const dataFolder = scratchFolder();
  const { api } = await serve(t, [], dataFolder);
  let game = await api('ten/new-game', POST);
  while (!game.ended) game = await api(routeOf(game), POST);
  const enter = () => api(`ten/highscore/${game.id}/guest7?displayName=%20Jose%CC%81%20李`, POST);
  const first = await enter();
  const replay = await api(`replays/${first.replayId}`);
  const opened = openReplay(Buffer.from(JSON.stringify(replay)));
  assert.deepEqual(
    [first.rank, opened.replay.name, opened.replay.displayName],
    [1, 'guest7', 'José 李'],
  );

  await openService(t, dataFolder).service.saveRound(
    tenEntry({ ...replay, displayName: 'rival', score: game.score + 1 }),
  );
  assert.deepEqual(await enter(), { ...first, rank: 2 });
  assert.deepEqual(
    (await api('ten/highscores')).results.map(({ displayName }) => displayName),
    ['rival', 'José 李'],
  );
});

it('names the first fault of a request', async (t) => {
  const { api } = await serve(t);
  const opening = await api('ten/new-game', POST);
  const { id, slots } = await api(routeOf(opening), POST);
  const [used, unused] = [slots.indexOf(null), slots.findIndex((slot) => slot !== null)];
  const table = {
    'play/nope/0/3/0/0': 'invalid arguments',
    'play/nope/0/0/x/0': 'invalid arguments',
    'play/nope/0': 'invalid arguments',
    'play/nope/0/0/0/0': 'inactive session',
    [`play/${id}/5/${used}/0/0`]: 'wrong step',
    [`play/${id}/1/${used}/99/0`]: 'no piece found',
    [`play/${id}/1/${unused}/10/0`]: 'piece did not fit',
    'highscore/nope/a b': 'invalid arguments',
    'highscore/nope/abc?displayName=%E2%80%AEevil': 'invalid arguments',
    'highscore/nope/abc?displayName=': 'invalid arguments',
    'highscore/nope/abc': 'inactive session',
    [`highscore/${id}/abc`]: 'unfinished game',
  };
  for (const [route, err] of Object.entries(table))
    assert.equal((await api(`ten/${route}`, POST)).err, err, route);
  assert.deepEqual((await api('ten/pieces')).list[1], {
    cells: [
      [0, 0],
      [1, 0],
    ],
  });
});

it('lets abandoned games expire, and at the cap drops one that was never begun', async () => {
  let now = 0;
  const writes = new WriteQueue(() => {}, Infinity);
  const database = openDatabase(join(scratchFolder(), RECORDS.fileName), RECORDS, 0);
  const submit = (write) => {
    const isStored = writes.add(write);
    writes.commit(database);
    return isStored;
  };
  const games = new TenGames({ submit }, () => now, 2);
  const [begun, untouched] = [await games.create(), await games.create()];
  await games.play(begun.id, 0, carelessMove(begun));
  await games.create();
  assert.equal(database.value('SELECT count(*) FROM ten_games'), 2);
  database.close();
  assert.deepEqual(
    [typeof games.get(begun.id), games.get(untouched.id)],
    ['object', 'inactive_session'],
  );
  now += 8 * 86_400_000;
  assert.deepEqual([games.get(begun.id), games.active], ['inactive_session', []]);
});

it('is played without a store, and then says that the score was not saved', async (t) => {
  const { api } = await serve(t, [], join(process.execPath, 'data'));
  let game = await api('ten/new-game', POST);
  while (!game.ended) game = await api(routeOf(game), POST);
  assert.deepEqual(
    [
      (await api(`ten/highscore/${game.id}/abc`, POST)).replayId,
      (await api('ten/highscores')).status,
    ],
    [null, 503],
  );
});
