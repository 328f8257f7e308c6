import type { DuelRow, Paged, ScoreRow } from '../../signalling/protocol/api.ts';
import type { Database } from './database.ts';
import { scoresAmong } from './leaderboards.ts';
import { rankedPage } from './paging.ts';

/** A week begins on Monday at 00:00 UTC, so it is the same for everyone. In ISO 8601. */
export function startOfWeek(now: Date): string {
  const monday = now.getUTCDate() - ((now.getUTCDay() + 6) % 7);
  return new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth(), monday)).toISOString();
}

/** Rounds are numbered as they end, so a week's results can be told without a look at each date. */
function lastRoundBefore(database: Database, date: string): number {
  const sql = 'SELECT id FROM rounds WHERE date < ? ORDER BY date DESC, id DESC LIMIT 1';
  return database.value<number>(sql, date) ?? 0;
}

export function scoresSince(
  database: Database,
  date: string,
  leaderboard: string,
  page: number,
): Paged<ScoreRow> {
  // One number orders by merit and then by age, and SQLite takes `round` from the row that has it.
  const bests = `
    SELECT round, max(merit * 0x100000000 - round) AS standing FROM results
    WHERE board = ? AND round > ? GROUP BY name ORDER BY standing DESC`;
  return scoresAmong(database, page, bests, leaderboard, lastRoundBefore(database, date));
}

export function duelsSince(database: Database, date: string, page: number): Paged<DuelRow> {
  const sql = `
    SELECT name AS displayName, sum(won) AS wins, sum(1 - won) AS losses FROM players
    WHERE round > ? AND won IS NOT NULL GROUP BY name
    ORDER BY wins DESC, losses, name LIMIT ? OFFSET ?`;
  const after = lastRoundBefore(database, date);
  return rankedPage<Omit<DuelRow, 'rank' | 'name'>>(database, page, sql, after);
}
