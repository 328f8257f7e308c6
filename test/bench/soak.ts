// Minutes of joins, drops, rematches and peer churn, after which nothing may be left over.

import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { pick, seededDice } from '../support/fuzz.ts';
import { nodePlatform, releaseWebRtc } from '../support/node-link.ts';
import { PackedClient } from '../support/packed-client.ts';
import { startBuiltServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import { childrenOf, metricsOf, ownResidentOf, probe, PROBED } from './probes.ts';

const minutes = Number(process.argv[2] ?? 10);
const dice = seededDice(1);
// Rooms whose people are only away stay for an hour, so the limit is what keeps their number level.
const server = await startBuiltServer({ env: PROBED, args: ['--max-rooms', '40'] });
const playing = new Set<PackedClient>();
const frames = setInterval(() => playing.forEach((client) => client.play(performance.now())), 16);

async function evening(roomId: string): Promise<void> {
  const [mode, seats] = pick(dice, [
    ['solo', 1],
    ['versus', 2],
    ['pontrix', 2],
    ['party', 3],
  ] as const);
  const enter = (seat: number, token?: string) => {
    const client = new PackedClient(
      server.socketUrl,
      nodePlatform({ webrtc: dice(4) > 0 }),
      roomId,
      { mode, playerName: `seat${seat}` },
    );
    if (token) client.messages.push({ event: 'room:joined', data: { token } });
    return (playing.add(client), client);
  };
  const hangUp = (client: PackedClient) => (client.link.close(), playing.delete(client));
  const clients = Array.from({ length: seats }, (_, seat) => enter(seat));
  const isSettled = () =>
    clients.every(
      (client) => client.all('room:state').length + client.all('room:error').length > 0,
    );
  await until(isSettled);
  if (mode === 'party' && dice(3) === 0)
    for (const client of clients) client.send('room:add_bot', { level: 1 });
  for (let turn = 0; turn < 20; turn++) {
    await delay(500);
    const [seat, chance] = [dice(seats), dice(12)];
    for (const client of clients) client.keepRoomGoing(seats);
    if (chance === 0) clients[seat].send('game:resign');
    if (chance !== 1 || clients[seat].all('room:joined').length === 0) continue;
    hangUp(clients[seat]);
    clients[seat] = enter(seat, clients[seat].token);
    await until(isSettled);
  }
  for (const client of clients) {
    client.send('room:leave');
    hangUp(client);
  }
}

let rooms = 0;
/** Plays for a while, waits for the server to fall quiet, and takes stock. */
async function stretch(ms: number) {
  const end = performance.now() + ms;
  await Promise.all(
    Array.from({ length: 10 }, async () => {
      while (performance.now() < end) await evening(`room${rooms++}`);
    }),
  );
  await until(async () => {
    const metrics = await metricsOf(server.url);
    return ['rooms', 'peers', 'connections{path="websocket"}'].every(
      (key) => metrics.get(key) === 0,
    );
  }, 90_000);
  // The metrics' own connection is kept alive for a few seconds.
  await delay(7000);
  const [peerProcess, ...others] = childrenOf(server.pid);
  const peerMemory = ownResidentOf(peerProcess) * 2 ** 20;
  const descriptors = [server.pid, peerProcess].map((pid) => readdirSync(`/proc/${pid}/fd`).length);
  const stock = { rooms, ...(await probe(server)), peerMemory, descriptors, others };
  console.log(JSON.stringify(stock));
  return stock;
}

try {
  const warm = await stretch(minutes * 20_000);
  const end = await stretch(minutes * 40_000);
  assert.deepEqual([end.timers, end.descriptors, end.others], [warm.timers, warm.descriptors, []]);
  assert.ok(
    end.heap < warm.heap * 1.1 && end.peerMemory < warm.peerMemory * 1.2,
    'memory has grown',
  );
  // In an event's name. Among the reasons, a send may well fail as its client hangs up.
  assert.deepEqual(
    server.log.filter((line) => /^[^=]*(fault|failed)/.test(line)),
    [],
  );
  console.log(
    `${server.log.filter((line) => line.includes('connection opened')).length} connections, and nothing is left over.`,
  );
} finally {
  clearInterval(frames);
  await Promise.all([server.stop(), releaseWebRtc()]);
}
