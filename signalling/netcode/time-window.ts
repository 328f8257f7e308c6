import { freeFrameAt, withinPlay, type RoundClock } from './round-clock.ts';

/** How far a field's own timeline may stray from the round's clock. */
const FRAMES_AHEAD = 6;
const FRAMES_BEHIND = 60;

/** The frames on which a field may be at one moment. */
export interface TimeWindow {
  readonly floor: number;
  readonly ceiling: number;
  /** Actions fall only into frames before this one: a countdown or a pause holds the later ones. */
  readonly heldFrom: number;
}

export function windowAt(clock: RoundClock, now: number): TimeWindow {
  const frame = Math.floor(freeFrameAt(clock, now));
  const stopAt = clock.stopAt ?? Infinity;
  return {
    floor: Math.min(stopAt, frame - FRAMES_BEHIND),
    ceiling: withinPlay(clock, frame + FRAMES_AHEAD),
    heldFrom: frame + FRAMES_AHEAD < clock.base ? clock.base : stopAt,
  };
}

export function clampToWindow({ floor, ceiling }: TimeWindow, stamp: number): number {
  return Math.max(floor, Math.min(ceiling, stamp));
}
