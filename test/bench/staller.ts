// One client that tries to stall the server, in a process of its own. It reports what it got done.

import { once } from 'node:events';
import { Agent, get } from 'node:http';
import { connect as connectTcp } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { connect as connectTls } from 'node:tls';
import { WebSocket } from 'ws';
import { encodeUpPacket } from '../../signalling/netcode/stream/up-packet.ts';
import { STREAM_VERSION } from '../../signalling/netcode/stream/version.ts';
import { connect } from '../support/plain-client.ts';
import { loopbackUrls } from '../support/server.ts';
import { until } from '../support/until.ts';

const { way, port, seconds } = JSON.parse(process.argv[2]);
const { url, socketUrl } = loopbackUrls(port);
const times = (count: number) => Array.from({ length: count }, (_, index) => index);

/** Calls `act` at a steady rate for the length of the run. */
async function repeat(perSecond: number, act: (turn: number) => unknown): Promise<void> {
  const began = performance.now();
  for (let turn = 0; turn < perSecond * seconds; await delay(2)) {
    const due = Math.min(seconds, (performance.now() - began) / 1000) * perSecond;
    while (turn < due) act(turn++);
  }
}

async function pipeline(sockets: number): Promise<string> {
  const requests = 'GET /-/health HTTP/1.1\r\nHost: bench\r\n\r\n'.repeat(2000);
  const open = times(sockets).map(() => connectTcp(port, '127.0.0.1').on('error', () => {}));
  let written = 0;
  await repeat(10, () => {
    for (const socket of open)
      if (!socket.writableNeedDrain) socket.write(requests, () => (written += 2000));
  });
  return `${written} requests written`;
}

async function ask(perSecond: number, pathOf: (turn: number) => string): Promise<string> {
  const agent = new Agent({ keepAlive: true, maxSockets: 64 });
  let answered = 0;
  await repeat(perSecond, (turn) =>
    get(url + pathOf(turn), { agent }, (response) => {
      if (response.resume().statusCode === 200) answered++;
    }).on('error', () => {}),
  );
  return `${answered} answered`;
}

/** It counts what it is sent and keeps none of it. */
async function watch(roomId: string, playerName: string, onMessage: () => void): Promise<void> {
  const socket = new WebSocket(socketUrl).on('message', onMessage);
  await once(socket, 'open');
  socket.send(JSON.stringify({ event: 'room:join', data: { roomId, playerName, watch: true } }));
}

async function mash(watchers: number): Promise<string> {
  const packed = { mode: 'versus', stream: 'packed', version: STREAM_VERSION };
  const masher = await (await connect(socketUrl)).join('mashed', 'masher', packed);
  const rival = await (await connect(socketUrl)).join('mashed', 'rival');
  let seen = 0;
  for (const index of times(watchers)) await watch('mashed', `watcher${index}`, () => seen++);
  rival.send('room:start');
  await until(() => masher.room.players[1]?.isReady);
  masher.send('room:start');
  const { stream } = await masher.next('game:stream');
  await rival.input('move_left');
  rival.socket.removeAllListeners('message');
  const actions = times(40).map((index) => ({
    action: index % 2 ? ('move_left' as const) : ('move_right' as const),
    frame: 0,
    piece: 0,
  }));
  const ack = { newest: 0, earlier: 0 };
  await repeat(280, (turn) =>
    masher.socket.send(
      encodeUpPacket({ stream, ack, reached: 0, acknowledged: turn * actions.length, actions }),
    ),
  );
  return `${Math.round(seen / watchers)} messages to each watcher, ${masher.all('room:error').length} refusals`;
}

async function churn(sockets: number): Promise<string> {
  const clients = await Promise.all(times(sockets).map(() => connect(socketUrl)));
  await repeat(140, () =>
    clients.forEach((client, index) => {
      client.roomId = `solo${index}`;
      client.send('room:join', { playerName: 'churner', mode: 'solo' });
      client.send('room:leave');
    }),
  );
  return `${clients.flatMap((client) => client.all('room:joined')).length} rooms joined`;
}

/** One client floods and comes back whenever it is thrown out. Another watches and never reads. */
async function flood(): Promise<string> {
  const deaf = await (await connect(socketUrl)).join('calm', 'deaf', { watch: true });
  deaf.socket.pause();
  let [flooder, sent] = [await connect(socketUrl), 0];
  for (const end = performance.now() + seconds * 1000; performance.now() < end; await delay(5)) {
    if (flooder.closeCode) flooder = await connect(socketUrl);
    deaf.socket.ping();
    for (let burst = 0; burst < 200 && flooder.socket.bufferedAmount < 1e6; burst++)
      flooder.send('game:input', { action: 'rotate', sequence: sent++ });
  }
  return `${sent} messages sent`;
}

async function shakeHands(): Promise<string> {
  let done = 0;
  await repeat(1, () => {
    for (const _ of times(300)) {
      const socket = connectTls(port, '127.0.0.1', { rejectUnauthorized: false }, () => {
        done++;
        socket.destroy();
      }).on('error', () => {});
    }
  });
  return `${done} handshakes`;
}

async function forwardOddly(): Promise<string> {
  const headers = { 'x-forwarded-for': '::1%a:b:c:d:e:f:g:h:i' };
  let opened = 0;
  await repeat(20, async () => {
    (await connect(socketUrl, { headers })).close();
    opened++;
  });
  return `${opened} sockets opened`;
}

const WAYS = {
  nothing: () => delay(seconds * 1000, 'nobody else'),
  pipeline: () => pipeline(1),
  pipelines: () => pipeline(100),
  mash: () => mash(8),
  mashBeforeCrowd: () => mash(32),
  churn: () => churn(16),
  lastPage: () => ask(120, () => '/-/api/rounds?page=999999'),
  qr: () => ask(120, (turn) => `/-/api/qr?text=${String(turn).padEnd(150, 'x')}`),
  figures: () => ask(300, (turn) => (turn % 2 ? '/-/metrics' : '/-/api/stats')),
  shakeHands,
  flood,
  forwardOddly,
};

export type Way = keyof typeof WAYS;

process.on('disconnect', () => process.exit());
process.send!(await WAYS[way as Way]());
