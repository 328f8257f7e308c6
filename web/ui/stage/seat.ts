import type { RoundSettings } from '../../../rules/round/settings.ts';
import {
  FRAMES_PER_FIGURE,
  type RoundView,
  type SeatView,
} from '../../../signalling/netcode/round-view.ts';

/** One seat with all that is drawn around its board. */
export interface Seat extends SeatView {
  readonly settings: RoundSettings;
  readonly isOwn: boolean;
  readonly isAhead: boolean;
  /** Frames played, coarsely. */
  readonly frame: number;
  /** Changes whenever the field does not follow from the last one drawn: a new round, or a seek. */
  readonly epoch: number;
}

/** What a lead is measured by. A score counts for nothing once a last standing is lost. */
export function standingOf({ field }: SeatView, { rule }: RoundSettings): number {
  return rule === 'survival' && field.ending ? 0 : 1 + field.score;
}

function leaderOf({ seats, settings }: RoundView): SeatView | undefined {
  const best = Math.max(...seats.map((seat) => standingOf(seat, settings)));
  const leaders = seats.filter((seat) => standingOf(seat, settings) === best);
  return seats.length > 1 && leaders.length === 1 ? leaders[0] : undefined;
}

/** A seat in which nothing has changed stays the same object, so that it is not drawn again. */
export function seatsOf(view: RoundView, before: readonly Seat[]): Seat[] {
  const leader = leaderOf(view);
  return view.seats.map((seat, index) => {
    const frame = seat.field.ending?.frame ?? view.frame - (view.frame % FRAMES_PER_FIGURE);
    const isAhead = seat === leader;
    const old = before[index];
    const isSame =
      old?.field === seat.field &&
      old.frame === frame &&
      old.isAhead === isAhead &&
      old.epoch === view.number;
    const isOwn = index === view.ownSeat;
    return isSame
      ? old
      : { ...seat, settings: view.settings, isOwn, isAhead, frame, epoch: view.number };
  });
}
