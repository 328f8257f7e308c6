import assert from 'node:assert/strict';
import { join } from 'node:path';
import { it } from 'node:test';
import { setTimeout as delay } from 'node:timers/promises';
import { Database } from '../../authority/records/database.ts';
import { seededDice } from '../support/fuzz.ts';
import { scratchFolder } from '../support/in-process.ts';
import { connect, type PlainClient } from '../support/plain-client.ts';
import { sampleSize } from '../support/sample-size.ts';
import { startBuiltServer } from '../support/server.ts';
import { until } from '../support/until.ts';

const NAMES = ['ann', 'bob', 'cat'];
const KILLS = sampleSize(8, 50);

/** Plays rounds as fast as they can be stored, so that a kill is likely to fall into a write. */
function playOn(script: PlainClient, seat: number): void {
  const act = () => {
    const { event, data } = script.messages.at(-1)!;
    if (event !== 'room:state') return;
    const me = data.players.find(({ id }) => id === script.id);
    const areOthersReady = data.players.every((player) => player === me || player.isReady);
    if (data.phase === 'running') {
      if (me.isAlive && data.round % NAMES.length !== seat) script.send('game:resign');
    } else if (me.id === data.hostPlayerId ? areOthersReady : !me.isReady)
      script.send('room:start');
  };
  script.socket.on('message', act);
  script.send('room:unready');
}

it(`keeps every announced result and tally through ${KILLS} kills of the server`, async (t) => {
  const [dataFolder, dice] = [scratchFolder(), seededDice(1)];
  const tokens: string[] = [];
  const replayIds: string[] = [];
  let told = { revision: -1, wins: [0, 0, 0] };

  for (let life = 0; life <= KILLS; life++) {
    const server = await startBuiltServer({ dataFolder, args: ['--no-webrtc'] });
    t.after(() => server.stop());
    const scripts: PlainClient[] = [];
    for (const [seat, name] of NAMES.entries()) {
      const choices = life === 0 ? { mode: 'party' } : { token: tokens[seat] };
      scripts.push(await (await connect(server.socketUrl)).join('evening', name, choices));
      tokens[seat] = scripts[seat].token;
    }
    const { players } = scripts[2].room;
    const gained = players.map(({ wins }, seat) => wins - told.wins[seat]).toSorted();
    // One more result may have been stored that the kill kept from being announced.
    assert.match(gained.join(), /^0,0,[01]$/, `life ${life}`);
    assert.ok(scripts[0].messages[0].data.revision > told.revision, `life ${life}`);
    for (const id of life === KILLS ? replayIds : replayIds.slice(-3)) {
      const { status } = await fetch(`${server.url}/-/api/replays/${id}`, { method: 'HEAD' });
      assert.equal(status, 200, `life ${life}`);
    }

    scripts.forEach(playOn);
    if (life % 4 !== 1) await scripts[0].next('game:finished');
    await delay(dice(80));
    await server.kill('SIGKILL');
    await until(() => scripts.every(({ closeCode }) => closeCode));
    const revisionOf = ({ messages }: PlainClient) => messages.at(-1)!.data.revision;
    const [bestTold] = scripts.toSorted((a, b) => revisionOf(b) - revisionOf(a));
    const results = bestTold.all('game:finished');
    const winsOf = ({ id, wins }) =>
      wins + results.filter(({ winnerPlayerId }) => winnerPlayerId === id).length;
    told = { revision: revisionOf(bestTold), wins: players.map(winsOf) };
    replayIds.push(...results.map(({ replayId }) => replayId));
  }

  const verdicts = ['records.sqlite', 'rooms.sqlite'].map((file) => {
    const database = new Database(join(dataFolder, file));
    t.after(() => database.close());
    return database.value('PRAGMA integrity_check');
  });
  assert.deepEqual(verdicts, ['ok', 'ok']);
  assert.ok(Math.min(...told.wins) > 0);
  t.diagnostic(`${replayIds.length} results were announced`);
});
