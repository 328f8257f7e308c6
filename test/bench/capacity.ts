import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { loopbackUrls, startBuiltServer } from '../support/server.ts';
import { cpuOf, latenessBetween, metricsOf, probe, PROBED } from './probes.ts';
import { report } from './report.ts';

const SECONDS = 15;

async function withLoad<Result>(options: object, work: () => Promise<Result>): Promise<Result> {
  const load = fork('.cache/load.js', [JSON.stringify(options)]);
  await once(load, 'message');
  return work().finally(() => load.kill('SIGKILL'));
}

/** In ms of CPU for each second and duel. */
async function cpuPerDuel(pid: number, duels: number): Promise<number> {
  const [before, began] = [cpuOf(pid), performance.now()];
  await delay(SECONDS * 1000);
  return ((cpuOf(pid) - before) * 1e6) / (performance.now() - began) / duels;
}

async function measureGame(duels: number, webrtc: boolean) {
  const server = await startBuiltServer({
    args: ['--max-per-address', '10000'],
    env: PROBED,
  });
  await server.waitForLog(/peer process started/);
  const idle = await probe(server);
  const figures = await withLoad({ url: server.socketUrl, duels, webrtc }, async () => {
    const before = await metricsOf(server.url);
    const cpu = await cpuPerDuel(server.pid, duels);
    const after = await metricsOf(server.url);
    const [up, down] = ['in', 'out']
      .map((way) => `packets_total{direction="${way}"}`)
      .map((key) => (after.get(key)! - before.get(key)!) / SECONDS / duels / 2);
    const onPath = after.get(`players{path="${webrtc ? 'webrtc' : 'websocket'}"}`)!;
    return {
      cpu,
      up,
      down,
      onPath,
      ...latenessBetween(before, after),
      heap: ((await probe(server)).heap - idle.heap) / duels / 1000,
    };
  });
  await server.stop();
  return figures;
}

async function measureBare(duels: number, webrtc: boolean, { up, down }) {
  const server = fork('.cache/bare-server.js', [`${down}`]);
  const [port] = await once(server, 'message');
  const latenessSoFar = async (): Promise<number> => {
    server.send('lateness');
    return (await once(server, 'message'))[0];
  };
  const figures = await withLoad(
    { url: loopbackUrls(port).socketUrl, duels, webrtc, barePacketsPerSecond: up },
    async () => {
      await latenessSoFar();
      return { cpu: await cpuPerDuel(server.pid!, duels), p99Ms: await latenessSoFar() };
    },
  );
  server.kill();
  return figures;
}

export async function capacity(): Promise<void> {
  const ms = (cpu: number) => `${cpu.toFixed(2)} ms/s`;
  for (const [path, webrtc, duels] of [
    ['sockets', false, 300],
    ['data channels', true, 100],
  ] as const) {
    const game = await measureGame(duels, webrtc);
    const bare = await measureBare(duels, webrtc, game);
    const packets = `${(2 * (game.up + game.down)).toFixed(0)} packets/s`;
    report({
      figure: `Server CPU a duel on ${path}`,
      measured: `${ms(game.cpu)} for ${packets}, ${(game.cpu / bare.cpu).toFixed(2)}×`,
      baseline: ms(bare.cpu),
      target: '1.5×',
      holds: game.cpu <= 1.5 * bare.cpu,
    });
    report({
      figure: `Frame lateness with ${duels} duels on ${path}, p99`,
      measured: `under ${game.p99Ms} ms, ${game.onPath} players on that path`,
      baseline: `${bare.p99Ms.toFixed(0)} ms`,
      target: '17 ms',
      holds: game.p99Ms <= 17 && game.onPath >= 2 * duels,
    });
    if (webrtc) continue;
    report({
      figure: 'Packets a second in a duel, both ways',
      measured: packets,
      target: '45',
      holds: 2 * (game.up + game.down) <= 45,
    });
    const few = await measureGame(30, false);
    report({
      figure: 'CPU a duel among 300',
      measured: ms(game.cpu),
      baseline: `${ms(few.cpu)} among 30`,
      target: 'no higher',
      holds: game.cpu <= few.cpu,
    });
    report({
      figure: 'Heap a duel among 300',
      measured: `${game.heap.toFixed(0)} kB`,
      baseline: `${few.heap.toFixed(0)} kB among 30`,
      target: '100 kB',
      holds: game.heap < 100,
    });
  }
}
