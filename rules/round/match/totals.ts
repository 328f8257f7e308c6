// What each player has done over all the rounds of a match.

/** One player's part in one round. */
export interface Performance {
  readonly playerId: string;
  readonly lines: number;
  readonly pieces: number;
  readonly attack: number;
  readonly knockouts: number;
  readonly falls: number;
  readonly score: number;
  readonly timeMs: number;
}

export interface Totals extends Performance {
  /** How many they played. */
  readonly rounds: number;
}

/** Someone who has played no round has no entry. */
export function addRound(totals: readonly Totals[], round: readonly Performance[]): Totals[] {
  const rested = totals.filter(({ playerId }) => !round.some((each) => each.playerId === playerId));
  const played = round.map((performance): Totals => {
    const { playerId } = performance;
    const before = totals.find((each) => each.playerId === playerId);
    const sum = (figure: Exclude<keyof Performance, 'playerId'>): number =>
      (before?.[figure] ?? 0) + performance[figure];
    return {
      playerId,
      rounds: (before?.rounds ?? 0) + 1,
      lines: sum('lines'),
      pieces: sum('pieces'),
      attack: sum('attack'),
      knockouts: sum('knockouts'),
      falls: sum('falls'),
      score: sum('score'),
      timeMs: sum('timeMs'),
    };
  });
  return [...rested, ...played];
}
