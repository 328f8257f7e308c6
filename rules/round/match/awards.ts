// Something true to say of everyone who was in a match.

import type { Totals } from './totals.ts';

/** More is better in each, and 0 earns nothing. The rarer honours come first. */
const MEASURES = {
  knockouts: ({ knockouts }) => knockouts,
  attack: ({ attack }) => attack,
  lines: ({ lines }) => lines,
  pace: ({ pieces, timeMs }) => (timeMs > 0 ? (pieces * 1000) / timeMs : 0),
  score: ({ score }) => score,
  tidiness: ({ lines, pieces }) => (pieces > 0 ? lines / pieces : 0),
  falls: ({ falls }) => falls,
  time: ({ timeMs }) => timeMs,
  patience: ({ pieces, timeMs }) => (pieces > 0 ? timeMs / 1000 / pieces : 0),
} satisfies Record<string, (totals: Totals) => number>;

const RECORDS = Object.keys(MEASURES) as RecordName[];
const DEEDS = ['knockouts', 'attack', 'lines', 'pieces'] as const;

export type RecordName = keyof typeof MEASURES;
export type DeedName = (typeof DEEDS)[number] | 'rounds';

/** A `record` is more than anyone else has. A `deed` claims nothing but the player's own figure. */
export type Award = { readonly figure: number } & (
  | { readonly kind: 'record'; readonly name: RecordName }
  | { readonly kind: 'deed'; readonly name: DeedName }
);

export function awardFor(playerId: string, everyone: readonly Totals[]): Award {
  const own = everyone.find((totals) => totals.playerId === playerId);
  if (!own) return { kind: 'deed', name: 'rounds', figure: 0 };
  const others = everyone.filter((totals) => totals !== own);
  const record = RECORDS.find(
    (name) => MEASURES[name](own) > Math.max(0, ...others.map(MEASURES[name])),
  );
  if (record) return { kind: 'record', name: record, figure: MEASURES[record](own) };

  // Everyone places pieces, so that is the last thing to be praised for.
  const shareOf = (name: (typeof DEEDS)[number]): number =>
    name === 'pieces' ? 0 : own[name] / Math.max(...everyone.map((totals) => totals[name]));
  const [deed = 'rounds'] = DEEDS.filter((name) => own[name] > 0).sort(
    (a, b) => shareOf(b) - shareOf(a),
  );
  return { kind: 'deed', name: deed, figure: own[deed] };
}
