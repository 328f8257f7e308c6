import type { DuelRow, Paged, RecentRound, ScoreRow } from '../../signalling/protocol/api.ts';
import type { Database, SqlValue } from './database.ts';

export const PAGE_SIZE = 20;

export interface RankedResult {
  readonly board: string;
  readonly name: string;
  /** More is better. Of two equals, the earlier ranks higher. */
  readonly merit: number;
  readonly score: number;
  readonly timeMs: number;
  readonly lines: number;
}

/** The id of a round's replay, unless that has been pruned. */
const REPLAY_ID = '(SELECT replay_id FROM replays WHERE replays.round = rounds.id) AS replayId';

/** Gives the place that the result takes among the other names' bests. */
export function addResult(database: Database, round: number, result: RankedResult): number {
  const { board, name, merit, score, timeMs, lines } = result;
  const row = [round, board, name, merit, score, timeMs, lines];
  database.run('INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, 0)', ...row);
  markBest(database, name, board);
  const ahead = database.value<number>(
    `SELECT (SELECT count(*) FROM results WHERE is_best = 1 AND board = ?1 AND merit >= ?2) - 1`,
    board,
    merit,
  );
  return (ahead ?? 0) + 1;
}

export function markBest(database: Database, name: string, board: string): void {
  database.run(
    `UPDATE results INDEXED BY results_by_name SET is_best = NOT is_best
     WHERE name = ?1 AND board = ?2 AND is_best != (round = (
       SELECT round FROM results WHERE name = ?1 AND board = ?2 ORDER BY merit DESC, round LIMIT 1))`,
    name,
    board,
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

export function scores(database: Database, board: string, page: number): Paged<ScoreRow> {
  const sql = `
    SELECT name, score, time_ms AS timeMs, lines, date, ${REPLAY_ID}
    FROM (SELECT round FROM results WHERE is_best = 1 AND board = ?
          ORDER BY merit DESC, round LIMIT ? OFFSET ?)
    JOIN results USING (round) JOIN rounds ON rounds.id = round
    ORDER BY merit DESC, round`;
  return ranked(paged<Omit<ScoreRow, 'rank'>>(database, page, sql, board));
}

export function duels(database: Database, page: number): Paged<DuelRow> {
  const sql = 'SELECT * FROM duels ORDER BY wins DESC, losses, name LIMIT ? OFFSET ?';
  return ranked(paged<Omit<DuelRow, 'rank'>>(database, page, sql));
}

export function recentRounds(database: Database, page: number): Paged<RecentRound> {
  const sql = `SELECT summary, date, ${REPLAY_ID} FROM rounds WHERE summary IS NOT NULL
               ORDER BY id DESC LIMIT ? OFFSET ?`;
  const rows = paged<{ summary: string; date: string; replayId: string | null }>(
    database,
    page,
    sql,
  );
  const results = rows.results.map(({ summary, ...rest }) => ({
    ...(JSON.parse(summary) as RecentRound),
    ...rest,
  }));
  return { ...rows, results };
}

/** The query's last two parameters are its limit and offset. */
function paged<Row>(
  database: Database,
  page: number,
  sql: string,
  ...values: SqlValue[]
): Paged<Row> {
  const rows = database.all<Row>(sql, ...values, PAGE_SIZE + 1, (page - 1) * PAGE_SIZE);
  return { results: rows.slice(0, PAGE_SIZE), page, hasMore: rows.length > PAGE_SIZE };
}

function ranked<Row>(rows: Paged<Row>): Paged<Row & { rank: number }> {
  const first = (rows.page - 1) * PAGE_SIZE + 1;
  return { ...rows, results: rows.results.map((row, index) => ({ rank: first + index, ...row })) };
}
