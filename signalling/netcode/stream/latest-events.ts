// Packets get lost, so the stream carries state, never a one-off message. Events travel as state
// too: the latest one of each kind, whose serial tells a page whether it has shown it yet.

import { constant, record, uint, type Codecs } from './codec.ts';
import type { Part } from './section.ts';

interface Numbered {
  readonly kind: string;
  readonly serial: number;
}

export type Latest<Event extends Numbered> = { readonly [Kind in Event['kind']]?: Event };

export function withLatest<Event extends Numbered>(
  latest: Latest<Event>,
  events: readonly Event[],
): Latest<Event> {
  return events.reduce((all, event) => ({ ...all, [event.kind]: event }), latest);
}

export function eventsIn<Event extends Numbered>(latest: Latest<Event>): Event[] {
  return Object.values(latest);
}

/** Makes the part that holds the latest event of one kind. */
export function latestOf<
  Event extends Numbered,
  State extends { readonly latest: Latest<Event> },
>(): <Kind extends Event['kind']>(
  kind: Kind,
  details: Codecs<Omit<Extract<Event, { kind: Kind }>, keyof Numbered>>,
) => Part<State> {
  return (kind, details) => {
    const codecs: object = { kind: constant(kind), serial: uint, ...details };
    const codec = record(codecs as Codecs<Event>);
    return {
      members: ['latest'],
      isSame: (a, b) => a.latest[kind] === b.latest[kind],
      // A part is written only once it has changed, and an event is never taken away again.
      write: (out, { latest }) => codec.write(out, latest[kind] as Event),
      read: (input, { latest }) =>
        ({ latest: withLatest(latest, [codec.read(input)]) }) as Partial<State>,
    };
  };
}
