import { readdirSync, readFileSync } from 'node:fs';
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

/** CPU seconds that a process and its children have used. Linux counts them in hundredths. */
export function cpuOf(pid: number): number {
  const own = (each: number) =>
    readFileSync(`/proc/${each}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 13).map(Number);
  return [pid, ...childrenOf(pid)].flatMap(own).reduce((sum, ticks) => sum + ticks) / 100;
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
