import {
  clockStateAt,
  frameAt,
  freeFrameAt,
  withinPlay,
  type RoundClock,
} from '../../signalling/netcode/round-clock.ts';
import { framesToMs } from '../../rules/frame.ts';

/** A pause for a dropped seat is announced this far ahead, so every field stops on one frame. */
const NOTICE_FRAMES = 20;

/** A round's clock, through its countdowns and pauses. */
export class Stopwatch {
  clock: RoundClock;
  wasPaused = false;
  readonly countdownMs: number;

  constructor(countdownFrames: number, now: number) {
    this.countdownMs = framesToMs(countdownFrames);
    this.clock = this.countingDownTo(0, now);
  }

  /** Whether a pause is announced or in force. */
  get isStopping(): boolean {
    return this.clock.stopAt !== null;
  }

  frame(now: number): number {
    return frameAt(this.clock, now);
  }

  isRunning(now: number): boolean {
    return !this.isStopping && now >= this.clock.startsAt;
  }

  stopOn(frame: number): void {
    this.wasPaused = true;
    this.clock = { ...this.clock, stopAt: withinPlay(this.clock, frame) };
  }

  stopSoon(now: number): void {
    this.stopOn(Math.floor(freeFrameAt(this.clock, now)) + NOTICE_FRAMES);
  }

  /** Starts a countdown, unless the clock has yet to reach its stop: it never jumps. */
  resume(now: number): boolean {
    if (clockStateAt(this.clock, now) !== 'paused') return false;
    this.clock = this.countingDownTo(this.frame(now), now);
    return true;
  }

  private countingDownTo(base: number, now: number): RoundClock {
    return { base, startsAt: Math.floor(now + this.countdownMs), stopAt: null };
  }
}
