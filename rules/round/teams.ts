// Making teams. A team is a number from 0.

export const TEAM_COUNT = { min: 2, max: 4 } as const;

/** Where a newcomer goes: to the smallest team that there is, or to a second if there is just one. */
export function smallestTeamAmong(teams: readonly number[]): number {
  const all = Array.from({ length: TEAM_COUNT.max }, (_, team) => team);
  const inUse = all.filter((team) => teams.includes(team));
  const sizeOf = (team: number): number => teams.filter((each) => each === team).length;
  const [smallest = 0] = (inUse.length < TEAM_COUNT.min ? all : inUse).sort(
    (a, b) => sizeOf(a) - sizeOf(b),
  );
  return smallest;
}

/** Whether these players have anyone to play against. One with no team is a side of one. */
export function hasTwoSides(teams: readonly (number | null)[]): boolean {
  return teams.some((team, index) => index > 0 && (team === null || team !== teams[0]));
}

export interface Candidate {
  readonly id: string;
  readonly wins: number;
  readonly edge: number;
  readonly botLevel: number | null;
}

/**
 * Teams of equal size and about equal strength, by player id. The strongest pick first, and every
 * second round of picks runs backwards. A low edge marks a strong player, then wins, then a bot's level.
 */
export function balanceTeams(players: readonly Candidate[], count: number): Record<string, number> {
  const ranked = players.toSorted(
    (a, b) => a.edge - b.edge || b.wins - a.wins || (b.botLevel ?? 0) - (a.botLevel ?? 0),
  );
  const teamOf = (pick: number): number =>
    Math.floor(pick / count) % 2 === 0 ? pick % count : count - 1 - (pick % count);
  return Object.fromEntries(ranked.map(({ id }, pick) => [id, teamOf(pick)]));
}
