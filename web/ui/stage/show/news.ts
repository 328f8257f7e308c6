import type { FieldView } from '../../../../rules/field/field.ts';
import { EventCursor, type RoundEvent } from '../../../../signalling/netcode/event-log.ts';
import type { RoundView } from '../../../../signalling/netcode/round-view.ts';
import type { Seat } from '../seat.ts';

/** The first views after a tab's return carry what happened as it went to the background. */
const SETTLING_MS = 200;

let shownAt = -Infinity;
document.addEventListener('visibilitychange', () => (shownAt = performance.now()));

export function isWatched(): boolean {
  return !document.hidden && performance.now() - shownAt > SETTLING_MS;
}

/** Tells an effect what has happened to a seat or a view since it last looked, and no backlog. */
export class News<Subject extends { readonly events: readonly RoundEvent[] }> {
  private readonly cursor = new EventCursor();
  private last?: { subject: Subject; log: unknown };

  /** `log` names the events' source. Null if there is nothing to compare with, or nobody looking. */
  read(subject: Subject, log: unknown): { before: Subject; events: RoundEvent[] } | null {
    const { last } = this;
    this.last = { subject, log };
    const events = this.cursor.read(subject.events, log);
    return last && last.log === log && isWatched() ? { before: last.subject, events } : null;
  }
}

/** Whether a stack has reached the top, for good or only until its player is back. */
export function isTopOut(event: RoundEvent['event']): boolean {
  return event.kind === 'knockout' || (event.kind === 'end' && event.reason === 'topout');
}

/** For a property's `hasChanged`. Most views only move a piece, and that sets off no effect. */
export function isEventfulView(view: RoundView, before?: RoundView): boolean {
  return (
    view.number !== before?.number ||
    view.clock.state !== before.clock.state ||
    view.seats.some(({ field }, seat) => isEventful(field, before.seats[seat]?.field))
  );
}

/** Like `isEventfulView`. */
export function isEventfulSeat(seat: Seat, before?: Seat): boolean {
  return (
    seat.id !== before?.id || seat.epoch !== before.epoch || isEventful(seat.field, before.field)
  );
}

function isEventful({ board, pending, ending }: FieldView, before?: FieldView): boolean {
  return board !== before?.board || pending !== before.pending || ending !== before.ending;
}
