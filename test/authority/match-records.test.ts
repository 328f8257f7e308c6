import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { runOperatorCommand } from '../../authority/cli/operator-commands.ts';
import { scratchFolder, serve } from '../support/in-process.ts';
import { connect } from '../support/plain-client.ts';
import { until } from '../support/until.ts';

function folderWith(fixture: string): string {
  const folder = scratchFolder();
  copyFileSync(`test/fixtures/${fixture}/records.sqlite`, join(folder, 'records.sqlite'));
  return folder;
}

const outline = ({ match, players, rounds }) => [
  match.kind,
  players.map(({ displayName, points, isChampion }) => [displayName, points, isChampion]),
  rounds.map(({ replayId }) => replayId),
];

it('a match is stored with its rounds, beside the records of version 1, until a player’s name is removed', async (t) => {
  const folder = folderWith('v1');
  const { socketUrl, api } = await serve(t, [], folder);
  const before = (await api('rounds')).results;
  const enter = async (name: string, displayName: string) =>
    (await connect(socketUrl)).join('room', name, { mode: 'party', displayName });
  const [host, guest] = [await enter('host', 'host'), await enter('guest', '李明')];
  host.send('room:configure', { match: { kind: 'cup', rounds: 3 } });
  await until(() => guest.room.match);
  for (const loser of [host, guest, host]) {
    guest.send('room:start');
    await until(() => host.room.players[1].isReady);
    host.send('room:start');
    await loser.next('game:started');
    await (loser === host ? guest : host).next('game:started');
    loser.send('game:resign');
    await Promise.all([host.next('game:finished'), guest.next('game:finished')]);
  }
  const [match] = await until(async () => {
    const { results } = await api('matches');
    return results.length > 0 && results;
  });
  assert.deepEqual(outline(match), [
    'cup',
    [
      ['李明', 38, true],
      ['host', 34, false],
    ],
    host.all('game:finished').map(({ replayId }) => replayId),
  ]);
  assert.deepEqual((await api('rounds')).results.slice(3), before);

  runOperatorCommand(['remove-name', 'host'], folder);
  assert.deepEqual((await api('matches')).results, []);
});
