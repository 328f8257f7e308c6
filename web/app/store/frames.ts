// The time of a round that the page runs by itself: a practice board's, or a replay's.

/** No more time than this passes at once, so after a hidden tab all goes on from where it was. */
export const LONGEST_STEP_MS = 100;

/** Calls `tick` with the time of each animation frame, until `signal` is aborted. */
export function everyFrame(tick: (now: number) => void, signal: AbortSignal): void {
  requestAnimationFrame((now) => {
    if (signal.aborted) return;
    everyFrame(tick, signal);
    tick(now);
  });
}
