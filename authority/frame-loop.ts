import { framesToMs } from '../rules/frame.ts';

const FRAME_MS = framesToMs(1);
/** However little there is to do, the clock is read this often: a long silence means a gap in it. */
const LONGEST_REST_MS = 500;

export interface FrameWork {
  /** Plays a frame, and says for how many ms there is no need of another. */
  tick(): number;
  /** How long after it was due a frame was done. */
  report(latenessMs: number): void;
  /** Between two frames in a row, once all that the first has sent is on its way. */
  between(leftMs: number): void;
}

/** Plays frames without drifting. Missed ones are not made up for: rounds go by the clock. */
export class FrameLoop {
  /** When the latest frame was due, and when the next one is. */
  private wasDueAt = performance.now();
  private dueAt = this.wasDueAt;
  private isResting = false;
  private timer = setTimeout(() => this.run());

  constructor(private readonly work: FrameWork) {}

  /** Ends a rest: the next frame is played. */
  wake(): void {
    if (!this.isResting) return;
    clearTimeout(this.timer);
    this.schedule(0);
  }

  stop(): void {
    this.isResting = false;
    clearTimeout(this.timer);
  }

  private run(): void {
    this.wasDueAt = this.dueAt;
    this.isResting = false;
    let restMs = 0;
    try {
      restMs = Math.min(this.work.tick(), LONGEST_REST_MS);
      this.work.report(Math.max(0, performance.now() - this.wasDueAt));
    } finally {
      // The process outlives a frame that throws, so the frames must too.
      this.schedule(Math.max(0, restMs));
    }
    if (restMs < FRAME_MS) setImmediate(() => this.work.between(this.dueAt - performance.now()));
  }

  private schedule(restMs: number): void {
    const now = performance.now();
    const frames = Math.max(1, Math.ceil((now + restMs - this.wasDueAt) / FRAME_MS));
    this.dueAt = this.wasDueAt + frames * FRAME_MS;
    this.isResting = this.dueAt - now > FRAME_MS;
    this.timer = setTimeout(() => this.run(), Math.ceil(this.dueAt - now));
  }
}
