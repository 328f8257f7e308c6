import { freeFrameAt, withinPlay, type RoundClock } from './round-clock.ts';

/** A page's estimate of the clock may run a little fast. Any more would let it play the future. */
const FRAMES_AHEAD = 6;
/** How late an action may come and still count on its own frame: the reach of lag compensation. */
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
    // Counted from a clock that runs on through a pause, so that a silent field still reaches the
    // stop. Counted from the held clock, it would wait a second short of it for ever.
    floor: Math.min(stopAt, frame - FRAMES_BEHIND),
    ceiling: withinPlay(clock, frame + FRAMES_AHEAD),
    // A page whose clock is fast ends its countdown early, and its first action may come before the
    // start. Within `FRAMES_AHEAD` it counts; any earlier, it is left over from before the pause.
    heldFrom: frame + FRAMES_AHEAD < clock.base ? clock.base : stopAt,
  };
}

/** A stamp outside the window is moved, not refused: the action is late, but is not lost. */
export function clampToWindow({ floor, ceiling }: TimeWindow, stamp: number): number {
  return Math.max(floor, Math.min(ceiling, stamp));
}
