import { normaliseDisplayName } from '../../signalling/protocol/names.ts';
import type { Database } from './database.ts';
import type { Entry } from './entry.ts';
import { addResult, markBest, tallyDuel } from './leaderboards.ts';
import { removeMatchesOf } from './matches.ts';

/** Pruning frees a little more than it must, so that most rounds need none. */
const PRUNE_TO = 0.95;

/** Writes finished games to the records. The caller holds the transaction. */
export class Archive {
  /** May count too much after a failed write or a removal, so it is checked before any pruning. */
  private replayBytes: number;

  constructor(
    private readonly database: Database,
    private readonly budgetBytes: number,
  ) {
    this.replayBytes = this.countBytes();
  }

  add({ replayId, date, replayFile, summary, players, result }: Entry): void {
    const { database } = this;
    const { rowId: round } = database.run(
      'INSERT INTO rounds (replay_id, date, summary) VALUES (?, ?, ?)',
      replayId,
      date,
      summary && JSON.stringify(summary),
    );
    const bytes = Buffer.byteLength(replayFile);
    database.run('INSERT INTO replays VALUES (?, ?, ?)', round, bytes, replayFile);
    this.replayBytes += bytes;
    for (const { displayName, won } of players) {
      const row = [displayName, round, won === null ? null : Number(won)];
      // Two seats can share a name, if one's owner left and another took it. They count once.
      const { changes } = database.run('INSERT OR IGNORE INTO players VALUES (?, ?, ?)', ...row);
      if (changes > 0 && won !== null) tallyDuel(database, displayName, won, 1);
    }
    if (result) addResult(database, round, result);
    this.prune(round);
  }

  /** The oldest go first, but neither the `newest` nor any that a leaderboard shows. */
  private prune(newest: number): void {
    if (this.replayBytes <= this.budgetBytes) return;
    const excess = this.countBytes() - this.budgetBytes * PRUNE_TO;
    this.database.run(
      `DELETE FROM replays WHERE round IN (
         SELECT round FROM (
           SELECT round, sum(bytes) OVER (ORDER BY round) - bytes AS older FROM replays
           WHERE round < ? AND round NOT IN (SELECT round FROM results WHERE is_best = 1))
         WHERE older < ?)`,
      newest,
      excess,
    );
    // Leaderboards alone may exceed the budget. That is no reason to search again after each round.
    this.replayBytes = Math.min(this.countBytes(), this.budgetBytes * PRUNE_TO);
  }

  private countBytes(): number {
    return this.database.value<number>('SELECT total(bytes) FROM replays') ?? 0;
  }
}

export function replayFile(database: Database, replayId: string): string | undefined {
  const sql = 'SELECT file FROM replays JOIN rounds ON id = round WHERE replay_id = ?';
  return database.value<string>(sql, replayId);
}

/** Like `removeName`, gives the number of rounds that it removed, with their replays and results. */
export function removeEntry(database: Database, replayId: string): number {
  return removeRounds(database, 'SELECT id FROM rounds WHERE replay_id = ?', replayId);
}

export function removeName(database: Database, displayName: string): number {
  const query = 'SELECT round AS id FROM players WHERE name = ?';
  const name = normaliseDisplayName(displayName);
  removeMatchesOf(database, name);
  return removeRounds(database, query, name);
}

function removeRounds(database: Database, query: string, key: string): number {
  return database.transaction(() => {
    const rounds = database.all<{ id: number }>(query, key);
    for (const { id } of rounds) {
      const duellists = database.all<{ name: string; won: number }>(
        'SELECT name, won FROM players WHERE round = ? AND won IS NOT NULL',
        id,
      );
      const results = database.all<{ name: string; leaderboard: string }>(
        'SELECT name, board AS leaderboard FROM results WHERE round = ?',
        id,
      );
      database.run('DELETE FROM rounds WHERE id = ?', id);
      for (const { name, won } of duellists) tallyDuel(database, name, won === 1, -1);
      for (const { name, leaderboard } of results) markBest(database, name, leaderboard);
    }
    return rounds.length;
  });
}
