// Reads what became of each frame from Chromium's own trace.

import type { Scene } from './scenes.ts';

export const FRAME_MS = 1000 / 60;
/** By then the effects and the sound have been fetched, and have each run once. */
const WARM_UP_SECONDS = 3;

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** In microseconds: the start, the length by the clock, and the thread's CPU time. */
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
}

export interface Frames {
  /** The display's refreshes, at 60 a second. */
  readonly due: number;
  /**
   * The refreshes at which the page began no frame, since its main thread was busy or its last
   * frame was still being painted. The trace's own verdicts are no use: with no GPU, it also calls
   * frames dropped that were handed in within 3 ms.
   */
  readonly dropped: number;
  /** For each frame that the main thread began, its CPU time in ms since the frame before. */
  readonly costs: readonly number[];
}

/** Plays a scene with the page's main thread slowed so many times, and closes it. */
export async function traceFrames(scene: Scene, seconds: number, slowdown = 1): Promise<Frames> {
  const { page } = scene;
  try {
    await page.emulateCPUThrottling(slowdown);
    await scene.play(WARM_UP_SECONDS);
    await page.tracing.start({
      categories: ['-*', 'toplevel', 'disabled-by-default-devtools.timeline.frame'],
    });
    await scene.play(seconds);
    return framesIn(JSON.parse(Buffer.from((await page.tracing.stop())!).toString()).traceEvents);
  } finally {
    await scene.close();
  }
}

function framesIn(events: readonly TraceEvent[]): Frames {
  const begins = events.filter(({ name }) => name === 'BeginMainThreadFrame');
  const { pid, tid } = begins[begins.length >> 1];
  const ofMainThread = events.filter((event) => event.pid === pid && event.tid === tid);
  const starts = ofMainThread
    .filter(({ name }) => name === 'BeginMainThreadFrame')
    .map(({ ts }) => ts)
    .sort((a, b) => a - b);

  const costs = starts.map(() => 0);
  for (const { name, ts, dur = 0, tdur = 0 } of ofMainThread) {
    if (name !== 'ThreadControllerImpl::RunTask') continue;
    const frame = starts.findLastIndex((start) => start <= ts + dur);
    if (frame > 0) costs[frame] += tdur / 1000;
  }

  const due = Math.round((starts.at(-1)! - starts[0]) / 1000 / FRAME_MS);
  return { due, dropped: Math.max(0, due - (starts.length - 1)), costs: costs.slice(1) };
}
