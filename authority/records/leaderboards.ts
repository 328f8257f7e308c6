import type { DuelRow, Paged, ScoreRow } from '../../signalling/protocol/api.ts';
import type { Database, SqlValue } from './database.ts';
import { rankedPage } from './paging.ts';

export interface RankedResult {
  readonly leaderboard: string;
  readonly displayName: string;
  /** More is better. Of two equals, the earlier ranks higher. */
  readonly merit: number;
  readonly score: number;
  readonly timeMs: number;
  readonly lines: number;
}

/** The id of a round's replay, unless that has been pruned. */
export const REPLAY_ID =
  '(SELECT replay_id FROM replays WHERE replays.round = rounds.id) AS replayId';

export function addResult(database: Database, round: number, result: RankedResult): void {
  const { leaderboard, displayName, merit, score, timeMs, lines } = result;
  const row = [round, leaderboard, displayName, merit, score, timeMs, lines];
  database.run('INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, 0)', ...row);
  markBest(database, displayName, leaderboard);
}

/**
 * A result's place as things stand: one more than the rows of its leaderboard that are ahead of
 * it, its own name's best among them. Null if it is not ranked, or not in the records.
 */
export function rankOf(database: Database, replayId: string): number | null {
  const sql = `
    SELECT 1 + (SELECT count(*) FROM results AS best
                WHERE best.is_best = 1 AND best.board = own.board AND best.merit >= own.merit
                  AND (best.merit > own.merit OR best.round < own.round))
    FROM rounds JOIN results AS own ON own.round = rounds.id WHERE replay_id = ?`;
  return database.value<number>(sql, replayId) ?? null;
}

export function markBest(database: Database, displayName: string, leaderboard: string): void {
  database.run(
    `UPDATE results INDEXED BY results_by_name SET is_best = NOT is_best
     WHERE name = ?1 AND board = ?2 AND is_best != (round = (
       SELECT round FROM results WHERE name = ?1 AND board = ?2 ORDER BY merit DESC, round LIMIT 1))`,
    displayName,
    leaderboard,
  );
}

/** `count` is 1 for a new duel, and −1 for one that is removed. */
export function tallyDuel(database: Database, name: string, won: boolean, count: number): void {
  database.run(
    `INSERT INTO duels VALUES (?1, ?2, ?3)
     ON CONFLICT DO UPDATE SET wins = wins + ?2, losses = losses + ?3`,
    name,
    won ? count : 0,
    won ? 0 : count,
  );
  database.run('DELETE FROM duels WHERE name = ? AND wins + losses = 0', name);
}

export function scores(database: Database, leaderboard: string, page: number): Paged<ScoreRow> {
  const bests = `SELECT round FROM results WHERE is_best = 1 AND board = ?
                 ORDER BY merit DESC, round`;
  return scoresAmong(database, page, bests, leaderboard);
}

/** `bests` is a query for the `round` of each name's best, in the order of their ranks. */
export function scoresAmong(
  database: Database,
  page: number,
  bests: string,
  ...values: SqlValue[]
): Paged<ScoreRow> {
  const sql = `
    SELECT name AS displayName, score, time_ms AS timeMs, lines, date, ${REPLAY_ID}
    FROM (${bests} LIMIT ? OFFSET ?)
    JOIN results USING (round) JOIN rounds ON rounds.id = round
    ORDER BY merit DESC, round`;
  return rankedPage<Omit<ScoreRow, 'rank' | 'name'>>(database, page, sql, ...values);
}

export function duels(database: Database, page: number): Paged<DuelRow> {
  const sql = `SELECT name AS displayName, wins, losses FROM duels
               ORDER BY wins DESC, losses, name LIMIT ? OFFSET ?`;
  return rankedPage<Omit<DuelRow, 'rank' | 'name'>>(database, page, sql);
}
