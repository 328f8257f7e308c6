// The formats in which everyone plays every round.

import { lookUp, type Table } from '../../table.ts';
import {
  award,
  leadersOf,
  pointsOf,
  type CupChoice,
  type FirstToChoice,
  type Fixture,
  type Format,
  type Match,
  type Plan,
} from './match.ts';

const CUP_POINTS: Table<number> = [10, 8, 6, 5, 4, 3, 2, 1];
const LAST_ROUND_FACTOR = 2;
const MIXED_RULES = ['knockouts', 'race', 'survival'] as const;

const unchanged = <Chosen extends Plan>(match: Match<Chosen>): Match<Chosen> => match;
const inEveryRound = { open: unchanged, regroup: unchanged, walkOver: unchanged };

function forAll({ activeIds }: Match, isRematch: boolean): Fixture | null {
  return activeIds.length > 1 ? { playerIds: activeIds, settings: {}, isRematch } : null;
}

export const single: Format<{ readonly kind: 'single' }> = {
  ...inEveryRound,
  nextFixture: ({ played, activeIds }) =>
    played === 0 ? { playerIds: activeIds, settings: {}, isRematch: false } : null,
  score: unchanged,
  entryPoints: () => null,
};

export const firstTo: Format<FirstToChoice> = {
  ...inEveryRound,
  nextFixture: (match) => (isWon(match) ? null : forAll(match, true)),
  score: (match) => award(match, (id) => Number(match.lastWinnerIds.includes(id))),
  entryPoints: () => 0,
};

/** Teammates win their rounds together, so the lead is measured against everyone else. */
function isWon(match: Match<FirstToChoice>): boolean {
  const { plan, activeIds, lastWinnerIds } = match;
  const leaders = leadersOf(match);
  const points = pointsOf(match, leaders[0] ?? '');
  if (points < plan.wins) return false;
  const isTeam = leaders.every((id) => lastWinnerIds.includes(id));
  const side = isTeam ? lastWinnerIds : leaders.slice(0, 1);
  const rivals = activeIds.filter((id) => !side.includes(id));
  return !plan.byTwo || rivals.every((id) => pointsOf(match, id) <= points - 2);
}

export const cup: Format<CupChoice> = {
  ...inEveryRound,
  nextFixture(match) {
    const { played, plan } = match;
    const fixture = played < plan.rounds ? forAll(match, false) : null;
    const rule = MIXED_RULES[played % MIXED_RULES.length];
    return fixture && plan.mix && rule ? { ...fixture, settings: { rule } } : fixture;
  },
  score(match, placings) {
    const factor = match.played === match.plan.rounds ? LAST_ROUND_FACTOR : 1;
    const lastPlace = Math.max(...placings.map(({ place }) => place));
    return award(match, (id) => {
      const place = placings.find(({ playerId }) => playerId === id)?.place;
      if (place === undefined && !match.activeIds.includes(id)) return 0;
      return factor * lookUp(CUP_POINTS, (place ?? lastPlace) - 1);
    });
  },
  entryPoints: (match) => Math.min(...match.activeIds.map((id) => pointsOf(match, id))),
};
