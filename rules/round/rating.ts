// Automatic edges. They follow how fast each player really is, and never who won: a place can be
// thrown away in a moment, but pace has to be shown, or hidden, for a whole round.

import { lookUp, type Table } from '../table.ts';
import { EDGE, EDGE_STEP } from './edge.ts';
import { plainPointsOf, type Counts } from './end-rules.ts';
import type { Performance } from './match/totals.ts';

/** What someone says of themselves before they have played. */
export const SKILL_NAMES = ['beginner', 'regular', 'ace'] as const;
export type SkillName = (typeof SKILL_NAMES)[number];

export interface Rating {
  /** The edge that would give equal chances, before it is rounded. */
  readonly edge: number;
  /** How many rounds have gone into it. */
  readonly rounds: number;
}

/** What a player did in a round, and the edge that they did it with. */
interface RatedPerformance extends Pick<Performance, 'lines' | 'attack' | 'knockouts' | 'timeMs'> {
  readonly edge: number;
}

const FIRST_EDGES: Readonly<Record<SkillName, number>> = { beginner: 2, regular: 0, ace: -2 };

/** A shorter game says nothing of its player. */
const SHORTEST_MS = 10_000;

/**
 * By the rounds rated so far: the share of an error that is mended at once, and the most that a
 * rating may move. It settles in two rounds, and then playing badly on purpose buys little.
 */
const CORRECTIONS: Table<{ readonly share: number; readonly most: number }> = [
  { share: 1, most: 2 },
  { share: 1, most: 1 },
  { share: 0.5, most: 0.5 },
];

/** Off 0, so that two players can also be an odd number of edges apart. */
const CENTRE = 0.25;
/** As far out as still rounds to an edge. */
const LIMIT = EDGE.max + 0.49;

export function ratingFor(skill: SkillName | null): Rating {
  return { edge: FIRST_EDGES[skill ?? 'regular'], rounds: 0 };
}

export function edgeFrom({ edge }: Rating): number {
  // Adding 0 turns −0 into 0.
  return Math.round(edge) + 0;
}

export interface Rated {
  readonly rating: Rating;
  /** Missing for someone who was not in the round. */
  readonly performance?: RatedPerformance | undefined;
}

/**
 * The ratings of a room's players after a round. Each moves by what the edge that they played
 * with was off, so a player who belongs between two edges gets each of them in turn.
 */
export function rerate(counts: Counts, players: readonly Rated[]): Rating[] {
  const shortfalls = players.map(({ performance }) =>
    performance && performance.timeMs >= SHORTEST_MS ? shortfallOf(counts, performance) : null,
  );
  const known = shortfalls.filter((shortfall) => shortfall !== null);
  if (known.length < 2) return players.map(({ rating }) => rating);
  const mean = known.reduce((sum, shortfall) => sum + shortfall, 0) / known.length;
  return centre(
    players.map(({ rating }, index) => {
      const shortfall = shortfalls[index] ?? null;
      return shortfall === null ? rating : correct(rating, shortfall - mean);
    }),
  );
}

/**
 * How many steps of edge a player lacked, given their pace and the edge that they had. It means
 * something only beside another player's.
 */
function shortfallOf(counts: Counts, performance: RatedPerformance): number {
  // One more, so that someone who cleared nothing still has a pace.
  const pace = (1 + plainPointsOf(performance)) / performance.timeMs;
  const step = counts === 'lines' ? EDGE_STEP.lines : EDGE_STEP.points;
  return -Math.log(pace) / Math.log(step) - performance.edge;
}

function correct({ edge, rounds }: Rating, error: number): Rating {
  const { share, most } = lookUp(CORRECTIONS, rounds);
  return { edge: edge + clamp(share * error, most), rounds: rounds + 1 };
}

/** Puts the best and the weakest equally far from the plain rules, which uses the whole table. */
function centre(ratings: readonly Rating[]): Rating[] {
  const edges = ratings.filter(({ rounds }) => rounds > 0).map(({ edge }) => edge);
  const shift = CENTRE - (Math.min(...edges) + Math.max(...edges)) / 2;
  return ratings.map((rating) =>
    rating.rounds > 0 ? { ...rating, edge: clamp(rating.edge + shift, LIMIT) } : rating,
  );
}

function clamp(value: number, limit: number): number {
  return Math.max(-limit, Math.min(limit, value));
}
