import { msToFrames } from '../../rules/frame.ts';

/** Maps the authority's time to a round's frames. A resume makes a new one. */
export interface RoundClock {
  /** The frame on which this stretch of play begins. */
  readonly base: number;
  /** When its countdown ends, in ms on the authority's clock. */
  readonly startsAt: number;
  /** The frame on which a pause stops every field, before any action falls into it. */
  readonly stopAt: number | null;
}

/** The frame that the clock would show, with its fraction, if no countdown or pause held it. */
export function freeFrameAt(clock: RoundClock, now: number): number {
  return clock.base + msToFrames(now - clock.startsAt);
}

/** Holds a frame between the clock's start and its stop. */
export function withinPlay(clock: RoundClock, frame: number): number {
  return Math.max(clock.base, Math.min(clock.stopAt ?? Infinity, frame));
}

export function frameAt(clock: RoundClock, now: number): number {
  return withinPlay(clock, Math.floor(freeFrameAt(clock, now)));
}

export function clockStateAt(clock: RoundClock, now: number): 'countdown' | 'running' | 'paused' {
  if (frameAt(clock, now) === clock.stopAt) return 'paused';
  return now < clock.startsAt ? 'countdown' : 'running';
}
