import type { BoardSize } from '../../../rules/field/board.ts';
import { talliesOf } from '../../../rules/round/verdict.ts';
import type { RoundEvent } from '../../../signalling/netcode/event-log.ts';
import {
  FRAMES_PER_FIGURE,
  type RoundView,
  type SeatView,
} from '../../../signalling/netcode/round-view.ts';

/** One seat with all that is drawn around its board. */
export interface Seat extends SeatView {
  readonly isOwn: boolean;
  /** How well it is doing under the round's end rule, and whether no rival does as well. */
  readonly lead: number;
  readonly isAhead: boolean;
  /** The round's recent events that are this seat's. */
  readonly events: readonly RoundEvent[];
  /** Frames played, coarsely. */
  readonly frame: number;
  /** Changes whenever the field does not follow from the last one drawn: a new round, or a seek. */
  readonly epoch: number;
}

/** A seat in which nothing has changed stays the same object, so that it is not drawn again. */
export function seatsOf(view: RoundView, before: readonly Seat[]): Seat[] {
  const tallies = talliesOf(view.settings.rule, view.seats);
  return view.seats.map((seat, index) => {
    const frame = seat.field.ending?.frame ?? view.frame - (view.frame % FRAMES_PER_FIGURE);
    const { lead = 0, isAhead = false } = tallies[index] ?? {};
    const old = before[index];
    // A seat's events come with a new field.
    const isSame =
      old?.field === seat.field &&
      old.frame === frame &&
      old.stall === seat.stall &&
      old.lead === lead &&
      old.isAhead === isAhead &&
      old.epoch === view.number;
    if (isSame) return old;
    return {
      ...seat,
      isOwn: index === view.ownSeat,
      lead,
      isAhead,
      events: view.events.filter((entry) => entry.seat === index),
      frame,
      epoch: view.number,
    };
  });
}

/** The room that any of these seats' boards fits in. */
export function largestBoardOf(seats: readonly Seat[]): Pick<BoardSize, 'width' | 'height'> {
  return {
    width: Math.max(...seats.map(({ setup }) => setup.ruleset.width)),
    height: Math.max(...seats.map(({ setup }) => setup.ruleset.height)),
  };
}
