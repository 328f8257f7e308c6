// What the records hold of one name.

import { LEADERBOARD_NAMES } from '../../rules/round/leaderboard.ts';
import type { DuelRow, Paged, Progress, Run, RunHistory } from '../../signalling/protocol/api.ts';
import type { Database } from './database.ts';
import { namesOf } from './handle.ts';
import { rankOf, REPLAY_ID } from './leaderboards.ts';
import { rankedPage } from './paging.ts';

const LATEST_RUNS = 50;

const RUNS = `SELECT score, time_ms AS timeMs, lines, date, ${REPLAY_ID}
              FROM results JOIN rounds ON id = round`;

export function progressOf(database: Database, displayName: string): Progress {
  const [tally] = database.all<Pick<Progress, 'wins' | 'losses'>>(
    'SELECT wins, losses FROM duels WHERE name = ?',
    displayName,
  );
  return {
    ...namesOf(displayName),
    ...(tally ?? { wins: 0, losses: 0 }),
    boards: LEADERBOARD_NAMES.flatMap((board) => runsOn(database, board, displayName) ?? []),
  };
}

function runsOn(database: Database, board: string, name: string): RunHistory | null {
  const own = 'FROM results WHERE name = ? AND board = ?';
  const bestRound = `(SELECT round ${own} ORDER BY merit DESC, round LIMIT 1)`;
  const [best] = database.all<Run>(`${RUNS} WHERE round = ${bestRound}`, name, board);
  if (!best) return null;
  // The run's own `replayId` is null once its replay has been pruned.
  const id = database.value<string>(
    `SELECT replay_id FROM rounds WHERE id = ${bestRound}`,
    name,
    board,
  );
  const runs = database.all<Run>(
    `${RUNS} WHERE round IN (SELECT round ${own} ORDER BY round DESC LIMIT ?) ORDER BY round`,
    name,
    board,
    LATEST_RUNS,
  );
  const count = database.value<number>(`SELECT count(*) ${own}`, name, board) ?? 0;
  return { board, rank: rankOf(database, id ?? '') ?? 1, count, best, runs };
}

/** The wins and losses are those of `displayName`. Whoever it has met most often comes first. */
export function rivalsOf(database: Database, displayName: string, page: number): Paged<DuelRow> {
  const sql = `
    SELECT rival.name AS displayName, sum(own.won) AS wins, sum(1 - own.won) AS losses
    FROM players AS own JOIN players AS rival ON rival.round = own.round AND rival.name != own.name
    WHERE own.name = ? AND own.won IS NOT NULL GROUP BY rival.name
    ORDER BY count(*) DESC, rival.name LIMIT ? OFFSET ?`;
  return rankedPage<Omit<DuelRow, 'rank' | 'name'>>(database, page, sql, displayName);
}
