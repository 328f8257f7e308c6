import { fork } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { connect, type PlainClient } from '../support/plain-client.ts';
import { removeFolder, startBuiltServer, temporaryFolder } from '../support/server.ts';
import { until } from '../support/until.ts';
import { ownResidentOf } from './probes.ts';
import { report } from './report.ts';
import type { Way } from './staller.ts';

const SECONDS = 6;
const INPUT_EVERY_MS = 20;
const TARGET_MS = 100;
const TARGET_GROWTH_MIB = 64;

const FIGURES: Record<Exclude<Way, 'nothing'>, string> = {
  pipeline: 'pipelined requests that are never read',
  pipelines: 'such requests on 100 connections',
  mash: '280 packets a second of 40 actions, 8 plain watchers',
  mashBeforeCrowd: 'such packets with 32 plain watchers',
  churn: '16 sockets that join and leave solo rooms',
  lastPage: '`rounds?page=999999` of 100,000 rounds, 120 a second',
  qr: '120 QR codes a second',
  figures: 'metrics and stats, 300 a second',
  shakeHands: '300 TLS handshakes at once, each second',
  flood: 'a flood, and a watcher that never reads',
  forwardOddly: 'a forwarded address with colons in its zone',
};

/** The first version's records, which every server opens, with one round copied many times. */
function fillStore(folder: string): void {
  const path = join(folder, 'records.sqlite');
  copyFileSync('test/fixtures/v1/records.sqlite', path);
  const database = new Sqlite(path);
  database.exec(`
    WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 100000)
    INSERT INTO rounds (replay_id, date, summary)
    SELECT 'copy' || n, date, summary
    FROM copies, (SELECT date, summary FROM rounds WHERE summary IS NOT NULL LIMIT 1)`);
  database.close();
}

async function startDuel(url: string): Promise<PlainClient> {
  const host = await (await connect(url)).join('calm', 'host', { mode: 'versus' });
  const guest = await (await connect(url)).join('calm', 'guest');
  guest.send('room:start');
  await until(() => host.room.players[1]?.isReady);
  host.send('room:start');
  await host.input('move_left');
  return host;
}

/** Presses keys while `meanwhile` lasts, and gives the longest time that one took to be confirmed. */
async function longestWait(player: PlainClient, meanwhile: Promise<unknown>): Promise<number> {
  const { id } = player;
  const sentAt = new Map<number, number>();
  let [sequence, longest] = [player.field().lastSequence, 0];
  player.socket.on('message', () => {
    const { data } = player.messages.at(-1)!;
    const confirmed = data.playerId === id ? data.state?.lastSequence : undefined;
    longest = Math.max(longest, performance.now() - (sentAt.get(confirmed) ?? Infinity));
    sentAt.delete(confirmed);
  });
  const keys = setInterval(() => {
    sentAt.set(++sequence, performance.now());
    player.send('game:input', { action: sequence % 2 ? 'move_left' : 'move_right', sequence });
  }, INPUT_EVERY_MS);
  await meanwhile.finally(() => clearInterval(keys));
  await until(() => sentAt.size === 0 || player.closeCode);
  return sentAt.size === 0 ? longest : Infinity;
}

async function measure(way: Way) {
  const dataFolder = temporaryFolder();
  if (way === 'lastPage') fillStore(dataFolder);
  const args = ['--no-webrtc', ...(way === 'forwardOddly' ? ['--trust-proxy'] : [])];
  const server = await startBuiltServer({ args, dataFolder });
  const player = await startDuel(server.socketUrl);
  const before = ownResidentOf(server.pid);
  const order = JSON.stringify({ way, port: server.port, seconds: SECONDS });
  const staller = fork('.cache/staller.js', [order]);
  try {
    const done = Promise.race([
      once(staller, 'message').then(([what]) => what as string),
      once(staller, 'exit').then(() => 'the staller failed'),
    ]);
    const waitMs = await longestWait(player, done);
    const hasRun = staller.exitCode === null;
    const grownMiB = player.closeCode ? NaN : ownResidentOf(server.pid) - before;
    return { waitMs, grownMiB, hasRun, done: await done };
  } finally {
    staller.kill();
    await server.stop();
    removeFolder(dataFolder);
  }
}

export async function stalls(): Promise<void> {
  const calm = await measure('nothing');
  for (const [way, figure] of Object.entries(FIGURES)) {
    const { waitMs, grownMiB, hasRun, done } = await measure(way as Way);
    report({
      figure: `A duel's longest wait beside ${figure}`,
      measured: `${waitMs.toFixed(0)} ms (${done})`,
      baseline: `${calm.waitMs.toFixed(0)} ms`,
      target: `${TARGET_MS} ms`,
      holds: hasRun && waitMs <= TARGET_MS,
    });
    if (!way.startsWith('pipeline')) continue;
    report({
      figure: `Growth of the server's memory beside ${figure}`,
      measured: `${grownMiB.toFixed(0)} MiB`,
      baseline: `${calm.grownMiB.toFixed(0)} MiB`,
      target: `${TARGET_GROWTH_MIB} MiB`,
      holds: hasRun && grownMiB <= TARGET_GROWTH_MIB,
    });
  }
}
