import type { Field } from '../../rules/field/field.ts';
import type { FinishReason } from '../../rules/round/record.ts';
import type { RoundSettings } from '../../rules/round/settings.ts';
import { hasDeparted, placesOf } from '../../rules/round/standings.ts';
import type { Departure } from '../../signalling/protocol/events.ts';

export interface Outcome {
  /** By seat, from 1. */
  readonly places: readonly number[];
  readonly winner: number | null;
  readonly reason: FinishReason;
}

/** The outcome of a round that was played out. */
export function outcomeOf({ rule }: RoundSettings, fields: readonly Field[]): Outcome {
  const places = placesOf(rule, fields);
  const isShared = places.indexOf(1) !== places.lastIndexOf(1);
  const winner = fields.length === 1 || isShared ? null : places.indexOf(1);
  if (rule === 'score' && fields.length > 1) return { places, winner, reason: 'score' };

  const [last] = fields.filter(({ ending }) => ending).sort(byLatestEnding);
  const reason = last?.ending?.reason ?? 'topout';
  return { places, winner, reason: reason === 'resigned' ? 'topout' : reason };
}

/** A duel goes to the one who stayed, whatever the boards say. */
export function forfeitBy(leaver: number, reason: Departure): Outcome {
  return { places: leaver === 0 ? [2, 1] : [1, 2], winner: 1 - leaver, reason };
}

function byLatestEnding(a: Field, b: Field): number {
  const later = (b.ending?.frame ?? 0) - (a.ending?.frame ?? 0);
  return later || Number(hasDeparted(a)) - Number(hasDeparted(b));
}
