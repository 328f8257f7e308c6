import type { FieldEvent } from '../../rules/field/events.ts';
import type { PongEvent } from '../../rules/pong/events.ts';

/** Something to show or to sound. */
export interface RoundEvent {
  /** Counts from 1 in each log. */
  readonly id: number;
  /** Null for the ball. */
  readonly seat: number | null;
  readonly event: FieldEvent | PongEvent;
}

/** More than sixteen seats raise between two renders. */
const EVENTS_KEPT = 64;

/** The recent events of a round, each of them once, however often it is predicted or told. */
export class EventLog {
  /** Oldest first. It stays the same array until there is a new one. */
  recent: readonly RoundEvent[] = [];
  private readonly highestSerials = new Map<string, number>();

  /** Says whether any of them was new. */
  add(seat: number | null, events: readonly RoundEvent['event'][]): boolean {
    const fresh = events.filter((event) => this.markSeen(seat, event));
    if (fresh.length === 0) return false;
    const firstId = (this.recent.at(-1)?.id ?? 0) + 1;
    const entries = fresh.map((event, index) => ({ id: firstId + index, seat, event }));
    this.recent = [...this.recent, ...entries].slice(-EVENTS_KEPT);
    return true;
  }

  /** Like `add`, for events that are too old to be shown. */
  skip(seat: number | null, events: readonly RoundEvent['event'][]): boolean {
    return events.filter((event) => this.markSeen(seat, event)).length > 0;
  }

  private markSeen(seat: number | null, event: RoundEvent['event']): boolean {
    if (!('serial' in event)) return true;
    const key = `${seat} ${event.kind}`;
    if (event.serial <= (this.highestSerials.get(key) ?? 0)) return false;
    this.highestSerials.set(key, event.serial);
    return true;
  }
}

/** One reader's place in a log. Renders are batched, so a reader may miss views, but no event. */
export class EventCursor {
  private place: { readonly log: unknown; readonly id: number } | null = null;

  /** The events since the last call. `log` names their source: a new one is read from its end. */
  read(recent: readonly RoundEvent[], log: unknown): RoundEvent[] {
    const { place } = this;
    this.place = { log, id: recent.at(-1)?.id ?? 0 };
    return place && place.log === log ? recent.filter(({ id }) => id > place.id) : [];
  }
}
