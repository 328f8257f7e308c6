import {
  clockStateAt,
  frameAt,
  freeFrameAt,
  withinPlay,
  type RoundClock,
} from '../../signalling/netcode/round-clock.ts';
import { FRAMES_AHEAD, PLAY_ON_FRAMES } from '../../signalling/netcode/time-window.ts';
import { framesToMs } from '../../rules/frame.ts';

/** A drop's or a party's pause is announced this far ahead, so every field stops on one frame. */
const NOTICE_FRAMES = 20;

/** A round's clock, through its countdowns and pauses. */
export class Stopwatch {
  clock: RoundClock;
  wasPaused = false;
  readonly countdownMs: number;
  /** How far a page may have played that was stalled when the clock last stopped. */
  private overrun = 0;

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

  /** The latest frame that a field may be on. */
  ceiling(now: number): number {
    return Math.max(this.overrun, withinPlay(this.clock, this.fastestFrame(now)));
  }

  /** Actions fall only into frames before this one: a countdown or a pause holds the later ones. */
  heldFrom(now: number): number {
    const { base, stopAt } = this.clock;
    // A page whose clock is fast ends its countdown early, so its first action may precede the start.
    const held = this.fastestFrame(now) < base ? base : (stopAt ?? Infinity);
    return Math.max(this.overrun, held);
  }

  /** For a pause that every page knows of. */
  stopOn(frame: number): void {
    this.wasPaused = true;
    this.clock = { ...this.clock, stopAt: withinPlay(this.clock, frame) };
  }

  stopSoon(now: number): void {
    this.interruptOn(Math.floor(freeFrameAt(this.clock, now)) + NOTICE_FRAMES);
  }

  /** Stops where the clock stood at an earlier time, as if the time since had not passed. */
  stopAsOf(then: number): void {
    this.interruptOn(this.frame(then));
  }

  /** Starts a countdown, unless the clock has yet to reach its stop: it never jumps. */
  resume(now: number): boolean {
    if (clockStateAt(this.clock, now) !== 'paused') return false;
    this.clock = this.countingDownTo(this.frame(now), now);
    return true;
  }

  /** A stalled page does not hear of the pause, and what it plays on beyond it must count. */
  private interruptOn(frame: number): void {
    this.stopOn(frame);
    const stop = withinPlay(this.clock, frame);
    this.overrun = Math.max(this.overrun, stop + FRAMES_AHEAD + PLAY_ON_FRAMES);
  }

  private fastestFrame(now: number): number {
    return Math.floor(freeFrameAt(this.clock, now)) + FRAMES_AHEAD;
  }

  private countingDownTo(base: number, now: number): RoundClock {
    return { base, startsAt: Math.floor(now + this.countdownMs), stopAt: null };
  }
}
