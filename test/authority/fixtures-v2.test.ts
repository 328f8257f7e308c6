import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { openReplay } from '../../signalling/protocol/replay-file.ts';
import { scratchFolder, serve } from '../support/in-process.ts';
import { connect } from '../support/plain-client.ts';
import { openService } from '../support/store.ts';

function folderWith(file: string): string {
  const folder = scratchFolder();
  copyFileSync(`test/fixtures/v2/${file}`, join(folder, file));
  return folder;
}

it('the records of version 2 open, with their match, replays and display names', (t) => {
  const { service, leaderboard } = openService(t, folderWith('records.sqlite'));
  const [{ players, rounds }] = service.recentMatches(1)!.value.results;
  assert.deepEqual(
    players.map(({ displayName, points }) => `${displayName} ${points}`),
    ['李明 38', 'Søren 34'],
  );
  const files = rounds.map(({ replayId }) => Buffer.from(service.replayFile(replayId!)!.value!));
  assert.deepEqual(
    files.map((file) => openReplay(file).kind),
    ['round', 'round', 'round'],
  );
  assert.deepEqual(leaderboard('ten'), ['1 Søren 67', '2 Zoë Ann 66']);
  assert.deepEqual(
    service.progress('Søren')!.value.boards[0].runs.map(({ score }) => score),
    [57, 67],
  );
});

it('the rooms’ file of that release opens, and its host comes back to the tally', async (t) => {
  // A saved room is kept only for a while, so it is the day on which the file was written.
  t.mock.method(Date, 'now', () => Date.parse('2026-12-25T18:07:00Z'));
  const { socketUrl } = await serve(t, [], folderWith('rooms.sqlite'));
  const token = 'd4fdba3db28678ca8250a22774c192f1';
  const host = await (await connect(socketUrl)).join('fixture', 'host', { token });
  assert.deepEqual(
    host.room.players.map(({ displayName, wins }) => `${displayName} ${wins}`),
    ['Søren 1', '李明 2'],
  );
});
