import { openingField } from '../../rules/field/dealer.ts';
import type { FieldEvent } from '../../rules/field/events.ts';
import { advanceTo, playEntry } from '../../rules/field/journal.ts';
import type { RoundRecord } from '../../rules/round/record.ts';
import type { RoundEvent } from '../../signalling/netcode/event-log.ts';

function placementsIn(events: readonly RoundEvent['event'][]): string[] {
  return events.flatMap((event) => {
    if (event.kind !== 'lock') return [];
    const { type, rotation, x, y } = event.piece;
    return `${event.serial}: ${type} ${rotation} ${x} ${y}`;
  });
}

/** Where a screen showed each of a seat's pieces when it first showed it as placed. */
export function placementsShown(events: readonly RoundEvent[], seat: number): string[] {
  return placementsIn(events.filter((entry) => entry.seat === seat).map(({ event }) => event));
}

/** Plays a seat's journal from the seed, as a replay does. */
export function playBack({ seed, seats }: RoundRecord, seat: number) {
  const { journal, field: last } = seats[seat];
  const events: FieldEvent[] = [];
  let field = openingField(last.setup, seed);
  for (const entry of journal) {
    const step = playEntry(field, entry, seed);
    events.push(...step.events);
    field = step.field;
  }
  const end = advanceTo(field, last.frame, seed);
  return { field: end.field, placements: placementsIn([...events, ...end.events]) };
}
