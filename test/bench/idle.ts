import { setTimeout as delay } from 'node:timers/promises';
import { nodePlatform, releaseWebRtc } from '../support/node-link.ts';
import { PackedClient } from '../support/packed-client.ts';
import { startBuiltServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import { PATHS } from './duels.ts';
import { cpuRateOf, residentOf } from './probes.ts';
import { report } from './report.ts';

const SECONDS = 15;
/** V8 tidies up for a while after a start or a join, which is no part of being idle. */
const SETTLING_MS = 25_000;

const percentOfCore = async (pid: number) => (await cpuRateOf(pid, SECONDS)) / 10;

export async function idle(): Promise<void> {
  const server = await startBuiltServer();
  await server.waitForLog(/peer process started/);
  const started = residentOf(server.pid);
  await delay(SETTLING_MS);
  const empty = await percentOfCore(server.pid);
  const resident = residentOf(server.pid);
  report({
    figure: 'Resident memory, idle',
    measured: `${resident.toFixed(0)} MiB`,
    baseline: `${started.toFixed(0)} MiB just after the start`,
    target: '180 MiB',
    holds: resident <= 180,
  });

  for (const [path, webrtc] of Object.entries(PATHS)) {
    const people = ['host', 'guest'].map(
      (playerName) =>
        new PackedClient(server.socketUrl, nodePlatform({ webrtc }), `lobby${Number(webrtc)}`, {
          mode: 'party',
          playerName,
        }),
    );
    await until(() => people.every((each) => each.path === (webrtc ? 'webrtc' : 'websocket')));
    await delay(SETTLING_MS);
    const percent = await percentOfCore(server.pid);
    report({
      figure: `An idle server with a lobby of two on ${path}`,
      measured: `${percent.toFixed(2)} % of a core`,
      baseline: `${empty.toFixed(2)} % with nobody`,
      target: '0.5 %',
      holds: percent < 0.5,
    });
    for (const each of people) each.link.close();
  }
  await Promise.all([server.stop(), releaseWebRtc()]);
}
