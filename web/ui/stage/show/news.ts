import { EventCursor, type RoundEvent } from '../../../../signalling/netcode/event-log.ts';

/** The first views after a tab's return carry what happened as it went to the background. */
const SETTLING_MS = 200;

let shownAt = -Infinity;
document.addEventListener('visibilitychange', () => (shownAt = performance.now()));

function isWatched(): boolean {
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
