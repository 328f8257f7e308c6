// Moving a match on, whatever its format.

import { MODES } from '../mode.ts';
import { conflictIn, type RoundSettings } from '../settings.ts';
import { cup, firstTo, single } from './all-play.ts';
import type { Fixture, Format, Match, MatchChoice, Placing, Plan } from './match.ts';
import { bracket, winnerStays } from './pairings.ts';
import type { Conflict } from '../conflict.ts';

const FORMATS = { single, firstTo, cup, bracket, winnerStays };

function formatOf({ plan }: Match): Format<Plan> {
  return FORMATS[plan.kind];
}

/** Why a room with these settings cannot play this match, or null if it can. */
export function conflictWith(settings: RoundSettings, choice: MatchChoice): Conflict | null {
  if (!MODES[settings.mode].matches.includes(choice.kind)) {
    return { kind: 'match', mode: settings.mode, match: choice.kind };
  }
  const first = nextFixtureOf(openMatch(choice, ['one', 'another']));
  return conflictIn({ ...settings, ...first?.settings });
}

/** `playerIds` come in the order of their seeding. */
export function openMatch(plan: Plan, playerIds: readonly string[]): Match {
  const scores = playerIds.map((playerId) => ({ playerId, points: 0 }));
  const match = { plan, played: 0, scores, activeIds: playerIds, lastWinnerIds: [], pairings: [] };
  return formatOf(match).open(match);
}

/** Null once the match is decided. */
export function nextFixtureOf(match: Match): Fixture | null {
  return formatOf(match).nextFixture(match);
}

export function scoreRound(match: Match, placings: readonly Placing[]): Match {
  const lastWinnerIds = placings.filter(({ hasWon }) => hasWon).map(({ playerId }) => playerId);
  return formatOf(match).score({ ...match, played: match.played + 1, lastWinnerIds }, placings);
}

export function walkOver(match: Match, absentIds: readonly string[]): Match {
  return formatOf(match).walkOver(match, absentIds);
}

/**
 * Takes out whoever has no seat any more, and enters newcomers where the format has room for them.
 * Someone who returns has their points again.
 */
export function followSeats(match: Match, seatedIds: readonly string[]): Match {
  const format = formatOf(match);
  const staying = match.activeIds.filter((id) => seatedIds.includes(id));
  // With nobody left to play against, the match is conceded, and a newcomer comes too late.
  const points = staying.length > 1 ? format.entryPoints(match) : null;
  const coming = points === null ? [] : seatedIds.filter((id) => !staying.includes(id));
  const newScores = coming
    .filter((id) => !match.scores.some(({ playerId }) => playerId === id))
    .map((playerId) => ({ playerId, points: points ?? 0 }));
  const scores = [...match.scores, ...newScores];
  return format.regroup({ ...match, scores, activeIds: [...staying, ...coming] });
}
