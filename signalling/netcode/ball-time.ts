import { ARENA } from '../../rules/pong/arena.ts';
import type { PongSnapshot } from './stream/round-layout.ts';

/** In cells from the own wall: up to here the ball is drawn now, and from there on in the past. */
const RAMP = { from: 7, to: 16 };
const LONGEST_DELAY_FRAMES = 24;
const LAG_SMOOTHING = 0.1;
/** While it falls back in time, the ball still flies at this share of its speed. */
const SLOWEST_PACE = 0.4;
const SNAPSHOTS_KEPT = 12;

/**
 * Picks the frame at which the ball is drawn. At the own paddle that is the page's own frame. But a
 * rival's pieces and paddle are only known a round trip late, and a forecast among them is often
 * wrong. So the ball slips back in time as it crosses over, and meets them as they are drawn.
 */
export class BallTime {
  frame = 0;
  private snapshots: readonly PongSnapshot[] = [];
  private pageFrame = 0;
  /** How many frames old a snapshot is when it arrives. */
  private lag = 0;

  constructor(private readonly seat: number | null) {}

  /** How far the ball is from the own wall, in cells. A watcher has none. */
  distanceOf(x: number): number {
    if (this.seat === null) return Infinity;
    return this.seat === 0 ? x : ARENA.width - x;
  }

  /** Gives the last snapshot from before the ball's frame. `x` is where the ball was last drawn. */
  advance(pageFrame: number, newest: PongSnapshot, x: number): PongSnapshot {
    if (newest !== this.snapshots.at(-1)) {
      this.snapshots = [...this.snapshots.slice(-SNAPSHOTS_KEPT), newest];
      const lag = Math.min(LONGEST_DELAY_FRAMES, pageFrame - newest.frame);
      this.lag += (lag - this.lag) * LAG_SMOOTHING;
    }
    const share = Math.max(
      0,
      Math.min(1, (this.distanceOf(x) - RAMP.from) / (RAMP.to - RAMP.from)),
    );
    const slowest = this.frame + (pageFrame - this.pageFrame) * SLOWEST_PACE;
    this.frame = Math.min(pageFrame, Math.max(slowest, pageFrame - this.lag * share));
    this.pageFrame = pageFrame;
    return this.snapshots.findLast(({ frame }) => frame <= this.frame) ?? newest;
  }
}
