import type { FieldView } from '../field/field.ts';
import type { EndRule } from './mode.ts';

type Standing = Pick<FieldView, 'score' | 'ending'>;

export function hasDeparted({ ending }: Standing): boolean {
  return ending?.reason === 'left' || ending?.reason === 'timeout';
}

/** More is better. */
function meritOf(rule: EndRule, field: Standing): number {
  if (rule === 'survival') return field.ending?.frame ?? Infinity;
  return hasDeparted(field) ? -1 : field.score;
}

/** Each seat's place, from 1. Equals share theirs. */
export function placesOf(rule: EndRule, fields: readonly Standing[]): number[] {
  const merits = fields.map((field) => meritOf(rule, field));
  return merits.map((own) => 1 + merits.filter((other) => other > own).length);
}

/**
 * Whether nothing can change the result any more. Fields run on timelines of their own, so the
 * last one standing has only won once it has lived through the frame on which its last rival fell.
 */
export function isDecided<Rival extends Standing>(
  rule: EndRule,
  fields: readonly Rival[],
  hasPassed: (field: Rival, frame: number) => boolean,
): boolean {
  const [survivor, another] = fields.filter((field) => !field.ending);
  if (!survivor) return true;
  if (another || rule === 'score' || fields.length === 1) return false;
  return fields.every(({ ending }) => !ending || hasPassed(survivor, ending.frame));
}
