// Real TCP and real data channels through a wire with a 50 ms round trip and 5 % loss each way.

import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { FieldView } from '../../rules/field/field.ts';
import { createNativePeer } from '../../signalling/server/native-peer.ts';
import { makeNamespaces, shell } from '../network/namespaces.ts';
import { scratchFolder } from '../support/in-process.ts';
import { nodePlatform, releaseWebRtc } from '../support/node-link.ts';
import { PackedClient } from '../support/packed-client.ts';
import { connect } from '../support/plain-client.ts';
import { startBuiltServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import { percentile, report } from './report.ts';

const SECONDS = 40;
const URL = 'ws://10.77.0.2:4242/-/ws';

makeNamespaces('server');
const hubPath = join(scratchFolder(), 'hub');
shell(
  'ip tuntap add near mode tap; ip tuntap add far mode tap; ip link set near address 02:00:00:00:00:01; ip link set far address 02:00:00:00:00:02',
);
const hub = spawn('vde_switch', ['--hub', '--tap', 'near', '--sock', hubPath]);
await until(() => existsSync(join(hubPath, 'ctl')));
const wire = spawn('wirefilter', ['-v', `${hubPath}:tap://far`, '-d', '25', '-l', '5']);
await delay(500);
shell(`ip link set far netns server
  ip addr add 10.77.0.1/24 dev near; ip link set near up; ip neigh add 10.77.0.2 lladdr 02:00:00:00:00:02 dev near
  ip -n server addr add 10.77.0.2/24 dev far; ip -n server link set far up
  ip -n server neigh add 10.77.0.1 lladdr 02:00:00:00:00:01 dev far`);
const server = await startBuiltServer({
  launcher: ['ip', 'netns', 'exec', 'server'],
  args: ['--host', '10.77.0.2', '--port', '4242'],
});

const poseOf = ({ pieces, active }: FieldView) => `${pieces} ${active?.rotation} ${active?.x}`;

/** Times each of an actor's keys until the rival has its effect, or that of a later one. */
function timeKeys(actor: PackedClient, rival: PackedClient, ages: number[]): void {
  const unseen: { pose: string; at: number }[] = [];
  actor.onAction = () =>
    unseen.push({ pose: poseOf(actor.round!.view()!.own!), at: performance.now() });
  rival.onPacket = () => {
    const field = rival.round?.view()?.seats.find(({ id }) => id === actor.id)?.field;
    const seen = field ? unseen.findIndex(({ pose }) => pose === poseOf(field)) : -1;
    for (const { at } of unseen.splice(0, seen + 1)) ages.push(performance.now() - at);
  };
}

async function measure(name: string, webrtc: boolean, rooms: number, seats: number) {
  const platform = { ...nodePlatform(), loadPeer: webrtc ? async () => createNativePeer : null };
  const choices = { mode: seats === 2 ? 'versus' : 'party', ruleset: 'modern', rule: 'score' };
  const clients = Array.from(
    { length: rooms * seats },
    (_, index) =>
      new PackedClient(URL, platform, `${name}${Math.floor(index / seats)}`, {
        ...choices,
        playerName: `seat${index}`,
      }),
  );
  await until(
    () => clients.every(({ path }) => path === (webrtc ? 'webrtc' : 'websocket')),
    120_000,
  );
  const timers = [
    setInterval(() => clients.forEach((client) => client.play(performance.now())), 1000 / 60),
    setInterval(() => clients.forEach((client) => client.keepRoomGoing(seats)), 500),
  ];
  await until(() => clients.every(({ round }) => round?.fieldAt(0)));
  const plain = await (await connect(URL)).join(`${name}0`, 'watcher', { watch: true });
  const ages: number[] = [];
  if (seats === 2) clients.forEach((client, index) => timeKeys(client, clients[index ^ 1], ages));
  plain.messages.length = 0;
  for (const client of clients) client.bytesDown = 0;
  await delay(SECONDS * 1000);

  timers.forEach(clearInterval);
  for (const client of clients) client.link.close();
  plain.close();
  const packed = clients.reduce((sum, { bytesDown }) => sum + bytesDown, 0) / clients.length;
  const json = plain.messages.reduce((sum, message) => sum + JSON.stringify(message).length, 0);
  return {
    ageMs: percentile(ages, 99),
    medianMs: percentile(ages, 50),
    packed: packed / SECONDS / 1000,
    plain: json / SECONDS / 1000,
  };
}

try {
  const [socket, channel, party] = [
    await measure('socket', false, 4, 2),
    await measure('channel', true, 4, 2),
    await measure('party', true, 1, 16),
  ];
  const ratio = channel.ageMs / socket.ageMs;
  const times = ({ ageMs, medianMs }) => `${ageMs.toFixed(0)} ms (median ${medianMs.toFixed(0)})`;
  report({
    figure: 'Key to the rival at 50 ms and 5 % loss, p99',
    measured: `${times(channel)}, ${ratio.toFixed(2)}×`,
    baseline: times(socket),
    target: '0.6×',
    holds: ratio <= 0.6,
  });
  for (const [what, { packed, plain }, target] of [
    ['that duel', channel, 0.6],
    ['a party of 16', party, 2.2],
  ] as const) {
    report({
      figure: `Payload down a player in ${what}`,
      measured: `${packed.toFixed(2)} kB/s`,
      baseline: `${plain.toFixed(1)} kB/s`,
      target: `${target} kB/s`,
      holds: packed <= target,
    });
  }
} finally {
  for (const child of [wire, hub]) child.kill();
  await Promise.all([server.stop(), releaseWebRtc()]);
}
