import { performance } from 'node:perf_hooks';

/** With fewer connections there is little to gather, and each is better answered at once. */
const CROWD = 40;
/** How much of a frame the event loop should still spend waiting, in ms: room for a busier one. */
const SPARE_MS = 2;

/** Nothing ever notifies it, so a wait on it is a sleep. */
const NEVER = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));

export interface Thread {
  /** For how long its event loop has waited with nothing to do, in all, in ms. */
  idleMs(): number;
  sleep(ms: number): void;
}

const THIS_THREAD: Thread = {
  idleMs: () => performance.nodeTiming.idleTime,
  sleep: (ms) => void Atomics.wait(NEVER, 0, 0, ms),
};

/**
 * Interrupt coalescing. Waking for one packet costs more than handling it, and no rival hears of it
 * before the next frame anyway. So a crowded server sleeps through the time that it had to spare in
 * the last frame, and then reads all that has come in one go. With no time to spare it never sleeps.
 */
export class Doze {
  private lengthMs = 0;
  private idleMs = 0;

  constructor(
    private readonly connections: () => number,
    private readonly thread = THIS_THREAD,
  ) {}

  /** Call it once after each frame, with the time until the next. */
  within(leftMs: number): void {
    const idledMs = this.thread.idleMs() - this.idleMs;
    this.idleMs += idledMs;
    const sparedMs = this.connections() < CROWD ? 0 : this.lengthMs + idledMs;
    this.lengthMs = Math.max(0, Math.min(sparedMs, leftMs) - SPARE_MS);
    if (this.lengthMs > 0) this.thread.sleep(this.lengthMs);
  }
}
