// What grows with the round's time, so that two good players cannot hold out for ever.

import { FRAMES_PER_SECOND } from '../frame.ts';

/** A factor of 1, in the unit of `factorOn`. */
export const UNIT_FACTOR = 1000;

/** A factor that starts at 1, and grows with each whole second after the frame `from`. */
export interface Ramp {
  readonly from: number;
  /** In thousandths. */
  readonly perSecond: number;
}

export interface Ramps {
  /** Of flowing gravity's speed. */
  readonly gravity: Ramp;
  /** Of the rows that a clear sends. */
  readonly attack: Ramp;
}

/** In thousandths. */
export function factorOn(frame: number, ramp: Ramp | undefined): number {
  return UNIT_FACTOR + (ramp ? ramp.perSecond * secondsInto(ramp, frame) : 0);
}

export function nextRiseAfter(frame: number, ramp: Ramp): number {
  return ramp.from + (secondsInto(ramp, frame) + 1) * FRAMES_PER_SECOND;
}

function secondsInto({ from }: Ramp, frame: number): number {
  return Math.max(0, Math.floor((frame - from) / FRAMES_PER_SECOND));
}
