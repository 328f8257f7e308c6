import type { BoardSize } from '../../../rules/field/board.ts';
import type { Referee } from '../../../rules/round/end-rules.ts';
import type { EndRule } from '../../../rules/round/mode.ts';
import { talliesOf, type Tally } from '../../../rules/round/tally.ts';
import type { RoundEvent } from '../../../signalling/netcode/event-log.ts';
import {
  FRAMES_PER_FIGURE,
  isPlayedHere,
  type RoundView,
  type SeatView,
} from '../../../signalling/netcode/round-view.ts';

/** One seat with all that is drawn around its board. */
export interface Seat extends SeatView, Tally {
  readonly isOwn: boolean;
  /** The end rule's name, to word it by. */
  readonly rule: EndRule;
  readonly referee: Referee;
  /** Who is credited with its latest fall. */
  readonly knockedOutBy: SeatView | null;
  /** Its pending rows, oldest first, each with its sender. */
  readonly threats: readonly { readonly rows: number; readonly from: SeatView | undefined }[];
  /** How many seats the round has, and how many of them still play. */
  readonly entrants: number;
  readonly living: number;
  /** The round's recent events that are this seat's. */
  readonly events: readonly RoundEvent[];
  /** Those of its rivals that are knockouts to its credit. */
  readonly credits: readonly RoundEvent[];
  /** Frames played, coarsely. */
  readonly frame: number;
  /** Changes whenever the field does not follow from the last one drawn: a new round, or a seek. */
  readonly epoch: number;
}

/** A seat in which nothing has changed stays the same object, so that it is not drawn again. */
export function seatsOf(view: RoundView, before: readonly Seat[]): Seat[] {
  const { referee } = view.rules;
  const living = view.seats.filter(({ field }) => !field.ending).length;
  return talliesOf(referee, view.seats).flatMap((tally, index) => {
    const seat = view.seats[index];
    if (!seat) return [];
    const frame = seat.field.ending?.frame ?? view.frame - (view.frame % FRAMES_PER_FIGURE);
    const old = before[index];
    // A seat's events come with a new field.
    const isSame =
      old?.field === seat.field &&
      old.frame === frame &&
      old.stall === seat.stall &&
      old.living === living &&
      hasSameTally(old, tally) &&
      old.epoch === view.number &&
      old.isOwn === isPlayedHere(view, index);
    if (isSame) return old;
    return {
      ...seat,
      ...tally,
      isOwn: isPlayedHere(view, index),
      rule: view.settings.rule,
      referee,
      knockedOutBy: view.seats[seat.field.falls.at(-1)?.by ?? -1] ?? null,
      threats: seat.field.pending.map(({ rows, sender }) => ({ rows, from: view.seats[sender] })),
      entrants: view.seats.length,
      living,
      events: view.events.filter((entry) => entry.seat === index),
      credits: view.events.filter(({ event }) => event.kind === 'knockout' && event.by === index),
      frame,
      epoch: view.number,
    };
  });
}

export function hasSameTally(a: Tally, b: Tally): boolean {
  return (
    a.lead === b.lead && a.points === b.points && a.place === b.place && a.isAhead === b.isAhead
  );
}

/** Under Last standing the score decides nothing, so the best one earns no crown. */
export function wearsCrown({ isAhead, referee, living }: Seat): boolean {
  return isAhead && (referee.counts !== null || living < 2);
}

/** The room that any of these seats' boards fits in. */
export function largestBoardOf(seats: readonly Seat[]): Pick<BoardSize, 'width' | 'height'> {
  return {
    width: Math.max(...seats.map(({ setup }) => setup.ruleset.width)),
    height: Math.max(...seats.map(({ setup }) => setup.ruleset.height)),
  };
}
