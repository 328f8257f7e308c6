import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import type { BuiltServer } from '../support/server.ts';
import { until } from '../support/until.ts';

/** Makes a server answer SIGUSR2 with a collection, and a line about its heap and timers. */
export const PROBED = {
  NODE_OPTIONS: `--expose-gc --import=data:text/javascript,${encodeURIComponent(
    `process.on('SIGUSR2',()=>{gc();console.log('probe',process.memoryUsage().heapUsed,process.getActiveResourcesInfo().filter((kind)=>kind==='Timeout').length)})`,
  )}`,
};

export async function probe(server: BuiltServer) {
  const { length } = server.log;
  process.kill(server.pid, 'SIGUSR2');
  const [, heap, timers] = (
    await until(() => server.log.slice(length).find((line) => line.startsWith('probe')))
  )
    .split(' ')
    .map(Number);
  return { heap, timers };
}

export function childrenOf(pid: number): number[] {
  const parentOf = (name: string) => {
    try {
      return Number(readFileSync(`/proc/${name}/stat`, 'utf8').split(') ')[1].split(' ')[1]);
    } catch {
      return 0;
    }
  };
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name) && parentOf(name) === pid)
    .map(Number);
}

/** The ms of CPU that each thread of a process and its children has used. */
function threadTimesOf(pid: number): Map<string, number> {
  const threads = [pid, ...childrenOf(pid)].flatMap((each) =>
    readdirSync(`/proc/${each}/task`).map((thread) => `/proc/${each}/task/${thread}/schedstat`),
  );
  return new Map(threads.map((file) => [file, parseInt(readFileSync(file, 'utf8')) / 1e6]));
}

/** Watches a process and its children for a while, and gives their CPU time in ms a second. */
export async function cpuRateOf(pid: number, seconds: number): Promise<number> {
  const [before, began] = [threadTimesOf(pid), performance.now()];
  await delay(seconds * 1000);
  const spent = [...threadTimesOf(pid)].map(([thread, ms]) => ms - (before.get(thread) ?? 0));
  return (spent.reduce((sum, ms) => sum + ms) * 1000) / (performance.now() - began);
}

/** In MiB. */
export function ownResidentOf(pid: number): number {
  return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024;
}

/** Of a process and its children, in MiB. Pages that they share are counted in each. */
export function residentOf(pid: number): number {
  return [pid, ...childrenOf(pid)].map(ownResidentOf).reduce((sum, each) => sum + each);
}

export async function metricsOf(url: string): Promise<Map<string, number>> {
  const lines = (await (await fetch(`${url}/-/metrics`)).text())
    .split('\n')
    .filter((line) => line.startsWith('red_tetris_'));
  return new Map(
    lines.map((line) => [
      line.slice('red_tetris_'.length, line.lastIndexOf(' ')),
      Number(line.split(' ').at(-1)),
    ]),
  );
}

/** The bound of the histogram's bucket that holds the 99th percentile of the frames in between. */
export function latenessBetween(before: Map<string, number>, after: Map<string, number>) {
  const grown = (key: string) => after.get(key)! - before.get(key)!;
  const frames = grown('frame_lateness_seconds_count');
  const bucket = [...after.keys()].find(
    (key) => key.includes('_bucket') && grown(key) >= 0.99 * frames,
  )!;
  return { frames, p99Ms: Number(/le="(.*)"/.exec(bucket)![1]) * 1000 || Infinity };
}
