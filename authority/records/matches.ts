import type { MatchRecord } from '../../rules/round/match/match.ts';
import type { Paged, RecentMatch } from '../../signalling/protocol/api.ts';
import type { Database } from './database.ts';
import { namesOf } from './handle.ts';
import { REPLAY_ID } from './leaderboards.ts';
import { readPage } from './paging.ts';
import { recentRoundOf, type RoundRow } from './recent-rounds.ts';
import type { Write } from './write-queue.ts';

const FIRST_VERSION_WITH_MATCHES = 2;

/** The column `summary`. */
type MatchSummary = Omit<MatchRecord, 'id'>;

/** A match that a crash makes its room finish twice is stored once. */
export function matchAddition({ id, ...summary }: MatchRecord, date: string): Write {
  const json = JSON.stringify(summary);
  const sql = 'INSERT OR IGNORE INTO matches (match_id, date, summary) VALUES (?, ?, ?)';
  return {
    key: `match ${id}`,
    bytes: json.length,
    apply: (database) => database.run(sql, id, date, json),
  };
}

export function recentMatches(database: Database, page: number): Paged<RecentMatch> {
  // A file on a read-only disk may be from before there were matches.
  const version = database.pragma<number>('user_version') ?? 0;
  if (version < FIRST_VERSION_WITH_MATCHES) return { results: [], page, hasMore: false };
  const sql = 'SELECT date, summary FROM matches ORDER BY id DESC LIMIT ? OFFSET ?';
  const paged = readPage<{ date: string; summary: string }>(database, page, sql);
  const results = paged.results.map(({ date, summary }): RecentMatch => {
    const { match, ruleset, players, replayIds } = JSON.parse(summary) as MatchSummary;
    const rounds = database.all<RoundRow>(
      `SELECT summary, date, ${REPLAY_ID} FROM rounds
       WHERE replay_id IN (SELECT value FROM json_each(?)) ORDER BY id`,
      JSON.stringify(replayIds),
    );
    return {
      match,
      ruleset,
      date,
      players: players.map((player) => ({ ...namesOf(player.displayName), ...player })),
      rounds: rounds.map(recentRoundOf),
    };
  });
  return { ...paged, results };
}

export function removeMatchesOf(database: Database, displayName: string): void {
  database.run(
    `DELETE FROM matches WHERE EXISTS (
       SELECT 1 FROM json_each(summary, '$.players') WHERE value ->> 'displayName' = ?)`,
    displayName,
  );
}
