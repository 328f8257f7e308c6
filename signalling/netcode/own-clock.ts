import { framesToMs } from '../../rules/frame.ts';
import { frameAt, type RoundClock } from './round-clock.ts';
import { CATCH_UP_PACE } from './time-window.ts';

/**
 * The clock that a page's own field runs on. A field is never taken back: one that has played
 * past a pause waits for the others, and one that was held runs fast until it has caught up.
 */
export class OwnClock {
  /** The authority's clock, or that one as `follow` and `stopOn` have adjusted it. */
  round: RoundClock;
  /** The field's frame and the round's when the field last fell behind. */
  private behind = { field: 0, round: 0 };

  constructor(clock: RoundClock, fieldFrame: number, now: number) {
    this.round = clock;
    this.follow(clock, fieldFrame, now);
  }

  /** Takes over a new clock of the authority's. */
  follow(clock: RoundClock, fieldFrame: number, now: number): void {
    this.round = fieldFrame > frameAt(clock, now) ? startingOn(fieldFrame, clock) : clock;
    this.catchUpFrom(fieldFrame, now);
  }

  /** For a solo pause, which the authority has yet to confirm. */
  stopOn(frame: number): void {
    this.round = { ...this.round, stopAt: Math.max(this.round.base, frame) };
  }

  catchUpFrom(fieldFrame: number, now: number): void {
    this.behind = { field: fieldFrame, round: frameAt(this.round, now) };
  }

  /** The frame that the own field should be on. */
  frameAt(now: number): number {
    const { field, round } = this.behind;
    const frame = frameAt(this.round, now);
    return Math.min(frame, field + Math.floor((frame - round) * CATCH_UP_PACE));
  }
}

/** The same clock, with a countdown that lasts until it shows `frame`. */
function startingOn(frame: number, { base, startsAt, stopAt }: RoundClock): RoundClock {
  return {
    base: frame,
    startsAt: startsAt + framesToMs(frame - base),
    stopAt: stopAt === null ? null : Math.max(stopAt, frame),
  };
}
