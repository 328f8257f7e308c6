import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { Archive } from '../../authority/records/archive.ts';
import type { Database } from '../../authority/records/database.ts';
import { roundEntry } from '../../authority/records/entry.ts';
import { scores } from '../../authority/records/leaderboards.ts';
import { openDatabase } from '../../authority/records/open-database.ts';
import { RecentRounds } from '../../authority/records/recent-rounds.ts';
import { RECORDS } from '../../authority/records/schemas.ts';
import { STORE_LIMITS } from '../../authority/records/store-service.ts';
import { seededDice } from '../support/fuzz.ts';
import { scratchFolder } from '../support/in-process.ts';
import { connect, type PlainClient } from '../support/plain-client.ts';
import { soloRecord } from '../support/records.ts';
import { startBuiltServer, type ServerOptions } from '../support/server.ts';
import { latenessBetween, metricsOf } from './probes.ts';
import { percentile, report } from './report.ts';

const ROUNDS = 100_000;
const SYNC_MS = 300;
const WATCH_MS = 6000;
const LONGEST_WAIT_MS = 100;

const SLOW_SYNC = `
  #include <sys/syscall.h>
  #include <unistd.h>
  int fsync(int file) { usleep(${SYNC_MS * 1000}); return syscall(SYS_fsync, file); }
  int fdatasync(int file) { return fsync(file); }`;

/** Compiles a library that makes each real sync of a process slow, and gives its path. */
function slowSyncLibrary(): string {
  const path = join(scratchFolder(), 'slow-sync.so');
  execFileSync('cc', ['-shared', '-fPIC', '-x', 'c', '-o', path, '-'], { input: SLOW_SYNC });
  return path;
}

/** Fills the records so that their replays are just over the budget: the next round prunes. */
function fill(database: Database): void {
  const [archive, dice] = [new Archive(database, Infinity), seededDice(1)];
  const replayBytes = Math.ceil(STORE_LIMITS.replayBudgetBytes / ROUNDS);
  database.transaction(() => {
    for (let round = 0; round < ROUNDS; round++) {
      const record = soloRecord(`name${dice(10_000)}`, 1 + dice(1e6));
      const entry = roundEntry(record, new Date().toISOString());
      archive.add({ ...entry, replayFile: entry.replayFile.padEnd(replayBytes) });
    }
  });
}

function reportPages(figure: string, read: (run: number) => unknown): void {
  const times = Array.from({ length: 500 }, (_, run) => {
    const began = performance.now();
    read(run);
    return performance.now() - began;
  });
  const p99 = percentile(times, 99);
  report({ figure, measured: `${p99.toFixed(1)} ms`, target: '10 ms', holds: p99 < 10 });
}

/** The ms from a message to its answer. */
function timeAnswer(client: PlainClient, send: () => void, isAnswer: (message) => boolean) {
  const began = performance.now();
  return new Promise<number>((resolve) => {
    client.socket.on('message', function check() {
      if (!isAnswer(client.messages.at(-1))) return;
      client.socket.off('message', check);
      resolve(performance.now() - began);
    });
    send();
  });
}

/** Moves left and right, and gives the longest wait for the state that a move leads to. */
async function watchMoves(player: PlainClient, isOver: () => boolean): Promise<number> {
  let longest = 0;
  for (let sequence = 1000; !isOver(); sequence++) {
    const action = sequence % 2 ? 'move_left' : 'move_right';
    const wait = await timeAnswer(
      player,
      () => player.send('game:input', { action, sequence }),
      ({ data }) => data.state?.lastSequence === sequence,
    );
    longest = Math.max(longest, wait);
    await delay(20);
  }
  return longest;
}

/** Plays one piece a round, and gives each round's wait from its end to its stored result. */
async function finishRounds(player: PlainClient): Promise<number[]> {
  const waits: number[] = [];
  for (const end = performance.now() + WATCH_MS; performance.now() < end;) {
    await player.input('hard_drop');
    const resign = () => player.send('game:resign');
    waits.push(await timeAnswer(player, resign, ({ event }) => event === 'game:finished'));
    if (!player.all('game:finished').at(-1).replayId) throw new Error('A round was not stored.');
    await delay(500);
    const restart = () => player.send('room:restart');
    await timeAnswer(player, restart, ({ event }) => event === 'game:started');
  }
  return waits;
}

/** One room plays on while another's rounds are stored. */
async function measure(options: ServerOptions, meanwhile = async (_url: string) => {}) {
  const server = await startBuiltServer({
    ...options,
    args: ['--no-webrtc'],
    quickCountdowns: true,
  });
  const [watched, busy] = await Promise.all(
    ['watched', 'busy'].map(async (name) =>
      (await connect(server.socketUrl)).join(name, name, { mode: 'solo' }),
    ),
  );
  await watched.input('move_left');
  const before = await metricsOf(server.url);
  let isOver = false;
  const [longestWait, saves] = await Promise.all([
    watchMoves(watched, () => isOver),
    finishRounds(busy).finally(() => (isOver = true)),
    meanwhile(server.url),
  ]);
  const { p99Ms } = latenessBetween(before, await metricsOf(server.url));
  for (const client of [watched, busy]) client.close();
  await server.stop();
  const text =
    `a move waits at most ${longestWait.toFixed(0)} ms, frames p99 under ${p99Ms} ms late; ` +
    `a result waits ${Math.max(...saves).toFixed(0)} ms`;
  return { text, saves, holds: longestWait < LONGEST_WAIT_MS && p99Ms <= 17 };
}

/** Asks for the last page, and for one far past it, from 16 connections. */
async function askForDeepPages(url: string): Promise<void> {
  const end = performance.now() + WATCH_MS;
  const ask = async (_: unknown, index: number) => {
    for (; performance.now() < end; await delay(50)) {
      const page = index % 2 ? 999_999 : ROUNDS / 20;
      const response = await fetch(`${url}/-/api/rounds?page=${page}`);
      if (!response.ok) throw new Error(`A page was refused: ${await response.text()}`);
      await response.arrayBuffer();
    }
  };
  await Promise.all(Array.from({ length: 16 }, ask));
}

export async function store(): Promise<void> {
  const dataFolder = scratchFolder();
  const database = openDatabase(join(dataFolder, RECORDS.fileName), RECORDS, 1000);
  fill(database);
  database.pragma('wal_checkpoint(TRUNCATE)');
  const recent = new RecentRounds(database);
  reportPages('A leaderboard page among 100,000 rounds, p99', (run) =>
    scores(database, 'classic', run + 1),
  );
  reportPages('A page of the recent rounds among them, p99', (run) => recent.page(run * 10 + 1));

  const calm = await measure({});
  const reportBeside = (what: string, { text, holds }: typeof calm) =>
    report({
      figure: `A room beside ${what}`,
      measured: text,
      baseline: calm.text,
      target: `${LONGEST_WAIT_MS} ms, 17 ms`,
      holds,
    });

  const slow = await measure({ env: { LD_PRELOAD: slowSyncLibrary() } });
  if (Math.min(...slow.saves) < SYNC_MS) throw new Error('A result did not wait for its sync.');
  reportBeside(`a disk that takes ${SYNC_MS} ms to sync`, slow);

  const pruning = await measure({ dataFolder });
  const pruned = ROUNDS - database.value<number>('SELECT count(*) FROM replays')!;
  if (pruned < 1000) throw new Error('The replays were not pruned.');
  reportBeside('the pruning of 100,000 rounds', pruning);

  reportBeside('requests for their last pages', await measure({ dataFolder }, askForDeepPages));
  database.close();
}
