import { framesToMs } from '../rules/frame.ts';

const FRAME_MS = framesToMs(1);

/**
 * Calls `tick` once a frame without drifting, and reports how long after it was due each one was
 * done. Missed frames are not made up for: rounds go by the clock. Gives the function that stops it.
 */
export function startFrameLoop(tick: () => void, report: (latenessMs: number) => void): () => void {
  let dueAt = performance.now();
  let timer: NodeJS.Timeout;
  const run = (): void => {
    try {
      tick();
      report(Math.max(0, performance.now() - dueAt));
    } finally {
      // The process outlives a frame that throws, so the frames must too.
      const now = performance.now();
      dueAt += FRAME_MS * Math.max(1, Math.ceil((now - dueAt) / FRAME_MS));
      timer = setTimeout(run, Math.ceil(dueAt - now));
    }
  };
  run();
  return () => clearTimeout(timer);
}
