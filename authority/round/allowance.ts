import { FRAMES_PER_SECOND } from '../../rules/frame.ts';
import { CATCH_UP_PACE, FRAMES_BEHIND } from '../../signalling/netcode/time-window.ts';

/** Enough for a stall of 6 s, a new socket after it, and a margin. */
const FULL_FRAMES = 8 * FRAMES_PER_SECOND;
/** For each frame that a field keeps up. */
const REFILL = 0.1;

/** How long a field may yet keep the round waiting. It counts the round's frames, so a pause is free. */
export class Allowance {
  private left = FULL_FRAMES;
  private countedTo = 0;
  private earliest = -FRAMES_BEHIND;

  get isSpent(): boolean {
    return this.left <= 0;
  }

  /**
   * The earliest frame that the field may be on. Once the allowance is spent, it closes in on the
   * round's clock at the pace at which a page catches up: it never overtakes one that does.
   */
  get floor(): number {
    return Math.floor(this.earliest);
  }

  /** Accounts for the time up to the round's `frame`, all of which the field spent on `fieldFrame`. */
  countTo(frame: number, fieldFrame: number, isIgnoringPenalty: boolean): void {
    // A solo pause sets the clock back to the page's stamp.
    const passed = Math.max(0, frame - this.countedTo);
    const behind = Math.max(0, Math.min(passed, frame - fieldFrame - FRAMES_BEHIND));
    const charged = isIgnoringPenalty ? passed : behind;
    const left = Math.min(FULL_FRAMES, this.left + (passed - charged) * REFILL) - charged;
    const trailing = fieldFrame - FRAMES_BEHIND;
    const closing = left > 0 ? trailing : Math.max(trailing, this.earliest) - left * CATCH_UP_PACE;
    this.earliest = Math.min(frame - FRAMES_BEHIND, closing);
    this.left = Math.max(0, left);
    this.countedTo = frame;
  }
}
