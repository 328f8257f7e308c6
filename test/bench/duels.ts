// Puts a server under a load of duels, and reads what they cost it.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { loopbackUrls, startBuiltServer } from '../support/server.ts';
import { cpuRateOf, latenessBetween, metricsOf, probe, PROBED, residentOf } from './probes.ts';

const SECONDS = 15;
/** Until then much of a server's time goes to compiling its hot code. */
const WARM_UP_MS = 20_000;

export const PATHS = { sockets: false, 'data channels': true };

export const ms = (cpu: number) => `${cpu.toFixed(2)} ms/s`;

async function withLoad<Result>(options: object, work: () => Promise<Result>): Promise<Result> {
  const load = fork('.cache/load.js', [JSON.stringify(options)]);
  await once(load, 'message');
  await delay(WARM_UP_MS);
  return work().finally(() => load.kill('SIGKILL'));
}

/** `cpu` is in ms a second and `heap` in kB, both for one duel. `up` and `down` are for one player. */
export async function measureGame(duels: number, webrtc: boolean) {
  const server = await startBuiltServer({ args: ['--max-per-address', '10000'], env: PROBED });
  await server.waitForLog(/peer process started/);
  // A first request in the midst of the load would have V8 compile its streams' code anew.
  await metricsOf(server.url);
  const idle = await probe(server);
  const figures = await withLoad({ url: server.socketUrl, duels, webrtc }, async () => {
    const before = await metricsOf(server.url);
    const cpu = (await cpuRateOf(server.pid, SECONDS)) / duels;
    const resident = residentOf(server.pid);
    const after = await metricsOf(server.url);
    const [up, down] = ['in', 'out']
      .map((way) => `packets_total{direction="${way}"}`)
      .map((key) => (after.get(key)! - before.get(key)!) / SECONDS / duels / 2);
    return {
      cpu,
      resident,
      up,
      down,
      onPath: after.get(`players{path="${webrtc ? 'webrtc' : 'websocket'}"}`)!,
      ...latenessBetween(before, after),
      heap: ((await probe(server)).heap - idle.heap) / duels / 1000,
    };
  });
  await server.stop();
  return figures;
}

/** The link layer alone, moving as many packets. */
export async function measureBare(duels: number, webrtc: boolean, { up, down }) {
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
      const cpu = (await cpuRateOf(server.pid!, SECONDS)) / duels;
      return { cpu, resident: residentOf(server.pid!), p99Ms: await latenessSoFar() };
    },
  );
  server.kill();
  return figures;
}
