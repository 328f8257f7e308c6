// A match as a table of people, and the heats of a bracket.

import {
  isOpenPairing,
  isPlayedInPairs,
  pointsOf,
  type Pairing,
} from '../../../../rules/round/match/match.ts';
import { placesBy } from '../../../../rules/round/sides.ts';
import type { Contestant, MatchState } from '../../../../signalling/protocol/match.ts';

export interface Entry extends Contestant {
  /** From 1. Equals share theirs, and leave no gap, so the team behind the winners is second. */
  readonly place: number;
  readonly points: number;
}

export function contestantOf(
  { contestants }: MatchState,
  id: string | null,
): Contestant | undefined {
  return contestants.find((contestant) => contestant.id === id);
}

/**
 * The best first, and all champions level. A bracket goes by how far each has come, since a bye
 * earns no point.
 */
export function tableOf(match: MatchState): Entry[] {
  const { contestants, championIds } = match;
  const heats = match.kind === 'bracket' ? heatsOf(match.pairings) : null;
  const progressOf = (id: string): number =>
    heats?.findLastIndex((heat) => heat.some(({ playerIds }) => playerIds.includes(id))) ??
    pointsOf(match, id);
  const ranks = placesBy(
    contestants.map(({ id }) => (championIds.includes(id) ? [1, 0] : [0, progressOf(id)])),
  );
  const placeOf = (rank = 1): number => new Set(ranks.filter((each) => each <= rank)).size;
  return contestants
    .map((contestant, index) => ({
      ...contestant,
      place: placeOf(ranks[index]),
      points: pointsOf(match, contestant.id),
    }))
    .sort((a, b) => a.place - b.place);
}

/** Each heat has half the pairings of the one before, and the final comes last. */
export function heatsOf(pairings: readonly Pairing[]): (readonly Pairing[])[] {
  const size = (pairings.length + 1) / 2;
  return pairings.length === 0 ? [] : [pairings.slice(0, size), ...heatsOf(pairings.slice(size))];
}

/** While winner-stays goes on, everyone at their place in the line. Otherwise null. */
export function lineOf(match: MatchState): Entry[] | null {
  if (match.kind !== 'winnerStays' || match.stage !== 'playing') return null;
  const table = tableOf(match);
  return match.activeIds.flatMap((id, index) =>
    table.filter((entry) => entry.id === id).map((entry) => ({ ...entry, place: index + 1 })),
  );
}

/** The pairing that is being played or is next, and then those that are known to follow it. */
export function openPairingsOf(match: MatchState): Pairing[] {
  if (!isPlayedInPairs(match) || match.stage !== 'playing') return [];
  return match.pairings.filter(isOpenPairing);
}
