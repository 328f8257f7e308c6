import type { Paged, RecentRound } from '../../signalling/protocol/api.ts';
import type { Database } from './database.ts';
import { namesOf } from './handle.ts';
import { REPLAY_ID } from './leaderboards.ts';
import { PAGE_SIZE, rowsBefore } from './paging.ts';

/** The column `summary`, whose names are display names. */
export interface RoundSummary extends Pick<
  RecentRound,
  'mode' | 'ruleset' | 'goal' | 'custom' | 'timeMs'
> {
  readonly players: readonly { readonly name: string; readonly score: number }[];
  readonly winner: string | null;
}

export interface RoundRow {
  readonly summary: string;
  readonly date: string;
  readonly replayId: string | null;
}

/**
 * Pages through the rounds, the newest first. SQL's OFFSET would read every row that it skips,
 * so the ids are kept in memory, and the last page costs what the first does.
 */
export class RecentRounds {
  /** The oldest first. */
  private ids: number[] = [];
  /** The last id that was looked at, which may be a game of Ten by Ten. */
  private lastSeen = 0;
  private dataVersion: number | undefined;

  constructor(private readonly database: Database) {}

  page(page: number): Paged<RecentRound> {
    this.catchUp();
    const left = this.ids.length - rowsBefore(page);
    const ids = this.ids.slice(Math.max(0, left - PAGE_SIZE), Math.max(0, left));
    const rows = this.database.all<RoundRow>(
      `SELECT summary, date, ${REPLAY_ID} FROM rounds
       WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id DESC`,
      JSON.stringify(ids),
    );
    return { results: rows.map(recentRoundOf), page, hasMore: left > PAGE_SIZE };
  }

  private catchUp(): void {
    const { database } = this;
    // It changes when another process writes, and only the operator's commands remove rounds.
    const dataVersion = database.pragma<number>('data_version');
    if (dataVersion !== this.dataVersion) [this.ids, this.lastSeen] = [[], 0];
    this.dataVersion = dataVersion;

    const newest = database.value<number>('SELECT max(id) FROM rounds') ?? 0;
    const added = database.value<string>(
      `SELECT json_group_array(id) FROM (
         SELECT id FROM rounds WHERE id > ? AND id <= ? AND summary IS NOT NULL ORDER BY id)`,
      this.lastSeen,
      newest,
    );
    for (const id of JSON.parse(added ?? '[]') as number[]) this.ids.push(id);
    this.lastSeen = newest;
  }
}

export function recentRoundOf({ summary, date, replayId }: RoundRow): RecentRound {
  const { players, winner, ...rest } = JSON.parse(summary) as RoundSummary;
  return {
    ...rest,
    players: players.map(({ name, score }) => ({ ...namesOf(name), score })),
    winner: winner === null ? null : namesOf(winner).name,
    winnerDisplayName: winner,
    date,
    replayId,
  };
}
