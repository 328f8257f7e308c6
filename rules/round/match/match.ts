// A match as plain data, and what every format has in common. Players are known by their ids.

import type { RoundSettings } from '../settings.ts';

export const MATCH_LIMITS = {
  firstToWins: { min: 2, max: 15 },
  cupRounds: { min: 3, max: 20 },
  pairingWins: { min: 1, max: 7 },
} as const;

export interface FirstToChoice {
  readonly kind: 'firstTo';
  readonly wins: number;
  readonly byTwo?: boolean;
}

export interface CupChoice {
  readonly kind: 'cup';
  readonly rounds: number;
  readonly mix?: boolean;
}

export interface PairingsChoice {
  readonly kind: 'bracket' | 'winnerStays';
  /** Of one pairing. */
  readonly wins: number;
  readonly pontrix?: boolean;
}

export type MatchChoice = FirstToChoice | CupChoice | PairingsChoice;

/** A lone round is the trivial match. */
export type Plan = MatchChoice | { readonly kind: 'single' };

/** Whether two play while the rest watch. Teams then count for nothing. */
export function isPlayedInPairs(plan: Pick<Plan, 'kind'> | null): boolean {
  return plan?.kind === 'bracket' || plan?.kind === 'winnerStays';
}

export interface Score {
  readonly playerId: string;
  readonly points: number;
}

/** Two who meet in a bracket or at winner-stays. Null is a bye, or a winner who is not known yet. */
export interface Pairing {
  readonly playerIds: readonly [string | null, string | null];
  readonly wins: readonly [number, number];
  readonly winnerId: string | null;
}

/** Whether it has both its players, and no winner yet. The first such pairing is played next. */
export function isOpenPairing({ playerIds, winnerId }: Pairing): boolean {
  return !winnerId && !playerIds.includes(null);
}

export interface Match<Chosen extends Plan = Plan> {
  readonly plan: Chosen;
  /** How many rounds have a result. */
  readonly played: number;
  /** Of everyone who has been in the match, in the order of their entry. */
  readonly scores: readonly Score[];
  /** Those who are in it now. At winner-stays this is the line, and its first two play. */
  readonly activeIds: readonly string[];
  /** Who won the latest round. Only a team has several. */
  readonly lastWinnerIds: readonly string[];
  /** A bracket's, heat by heat with the final last. Winner-stays has the one being played. */
  readonly pairings: readonly Pairing[];
}

/** A finished match, as the records keep it. */
export interface MatchRecord {
  readonly id: string;
  readonly match: MatchChoice;
  readonly ruleset: RoundSettings['ruleset'];
  /** The champions first, and then by points. */
  readonly players: readonly {
    readonly displayName: string;
    readonly points: number;
    readonly isChampion: boolean;
  }[];
  /** Of its rounds. */
  readonly replayIds: readonly string[];
}

/** The round that a match wants played next. */
export interface Fixture {
  readonly playerIds: readonly string[];
  /** Where it differs from what the room plays. */
  readonly settings: Partial<RoundSettings>;
  /** The same players go straight on, with no standings to study first. */
  readonly isRematch: boolean;
}

export interface Placing {
  readonly playerId: string;
  readonly place: number;
  readonly hasWon: boolean;
}

export interface Format<Chosen extends Plan> {
  /** Prepares a match that has its players, the strongest first. */
  open(match: Match<Chosen>): Match<Chosen>;
  /** Null once the match is decided. */
  nextFixture(match: Match<Chosen>): Fixture | null;
  /** `placings` leave out whoever missed the round. */
  score(match: Match<Chosen>, placings: readonly Placing[]): Match<Chosen>;
  /** The points with which a newcomer enters, or null if the match takes none. */
  entryPoints(match: Match<Chosen>): number | null;
  /** Brings the pairings up to date after a change to `activeIds`. */
  regroup(match: Match<Chosen>): Match<Chosen>;
  /** Gives the next fixture to whoever is there for it, when too few are to play it. */
  walkOver(match: Match<Chosen>, absentIds: readonly string[]): Match<Chosen>;
}

export function pointsOf({ scores }: Pick<Match, 'scores'>, id: string): number {
  return scores.find(({ playerId }) => playerId === id)?.points ?? 0;
}

export function award<Chosen extends Plan>(
  match: Match<Chosen>,
  pointsFor: (playerId: string) => number,
): Match<Chosen> {
  const scores = match.scores.map(({ playerId, points }) => ({
    playerId,
    points: points + pointsFor(playerId),
  }));
  return { ...match, scores };
}

/** The champions, were the match to end now. Whoever is out of it cannot be one. */
export function leadersOf(match: Match): string[] {
  const best = Math.max(...match.activeIds.map((id) => pointsOf(match, id)));
  return match.activeIds.filter((id) => pointsOf(match, id) === best);
}
