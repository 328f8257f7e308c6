import { framesToMs } from '../../rules/frame.ts';
import { boardOf, isRankedDuel, meritOf, TEN_BOARD } from '../../rules/round/leaderboard.ts';
import type { RoundRecord } from '../../rules/round/record.ts';
import { roundReplay, type Replay, type TenReplay } from '../../rules/replay/format.ts';
import type { RecentRound } from '../../signalling/protocol/api.ts';
import type { SavedRound } from '../ports.ts';
import type { Database } from './database.ts';
import { addResult, markBest, tallyDuel } from './leaderboards.ts';

export const REPLAY_BUDGET_BYTES = 256 * 1024 * 1024;
/** Pruning frees a little more than it must, so that most rounds need none. */
const PRUNE_TO = 0.95;

type Summary = Omit<RecentRound, 'date' | 'replayId'>;

/** Writes finished games to the store. The caller holds the transaction. */
export class Archive {
  /** May count too much after a failed write or a removal, so it is checked before any pruning. */
  private replayBytes: number;

  constructor(
    private readonly database: Database,
    private readonly budgetBytes: number,
  ) {
    this.replayBytes = this.countBytes();
  }

  addRound(record: RoundRecord, replayId: string, date: string): SavedRound {
    const { database } = this;
    const round = this.add(replayId, roundReplay(record, date), summaryOf(record));
    const merit = meritOf(record);
    const isDuel = isRankedDuel(record);
    const ranks = record.seats.map(({ name, field: { score, lines, ending } }, seat) => {
      const won = seat === record.winner;
      database.run(
        'INSERT INTO players VALUES (?, ?, ?)',
        name,
        round,
        isDuel ? Number(won) : null,
      );
      if (isDuel) tallyDuel(database, name, won, 1);
      if (merit === null) return null;
      const timeMs = Math.round(framesToMs(ending?.frame ?? record.frames));
      const board = boardOf(record.settings);
      return addResult(database, round, { board, name, merit, score, timeMs, lines });
    });
    this.prune(round);
    return { replayId, ranks };
  }

  /** Gives the game's rank. */
  addTenGame(replay: TenReplay, replayId: string): number {
    const { name, score } = replay;
    const round = this.add(replayId, replay, null);
    this.database.run('INSERT INTO players VALUES (?, ?, NULL)', name, round);
    const result = { board: TEN_BOARD, name, merit: score, score, timeMs: 0, lines: 0 };
    const rank = addResult(this.database, round, result);
    this.prune(round);
    return rank;
  }

  private add(replayId: string, replay: Replay, summary: Summary | null): number {
    const file = JSON.stringify(replay);
    const { rowId } = this.database.run(
      'INSERT INTO rounds (replay_id, date, summary) VALUES (?, ?, ?)',
      replayId,
      replay.date,
      summary && JSON.stringify(summary),
    );
    this.database.run('INSERT INTO replays VALUES (?, ?, ?)', rowId, file.length, file);
    this.replayBytes += file.length;
    return rowId;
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

function summaryOf({
  settings: { mode, ruleset, goal },
  seats,
  winner,
  frames,
}: RoundRecord): Summary {
  return {
    mode,
    ruleset,
    goal,
    timeMs: Math.round(framesToMs(frames)),
    players: seats
      .toSorted((a, b) => a.place - b.place)
      .map(({ name, field }) => ({ name, score: field.score })),
    winner: seats[winner ?? -1]?.name ?? null,
  };
}

export function replayFile(database: Database, replayId: string): string | undefined {
  const sql = 'SELECT file FROM replays JOIN rounds ON id = round WHERE replay_id = ?';
  return database.value<string>(sql, replayId);
}

/** Each gives the number of rounds that it removed, with their replays and results. */
export function removeEntry(database: Database, replayId: string): number {
  return removeRounds(database, 'SELECT id FROM rounds WHERE replay_id = ?', replayId);
}

export function removeName(database: Database, name: string): number {
  return removeRounds(database, 'SELECT round AS id FROM players WHERE name = ?', name);
}

function removeRounds(database: Database, query: string, key: string): number {
  return database.transaction(() => {
    const rounds = database.all<{ id: number }>(query, key);
    for (const { id } of rounds) {
      const duellists = database.all<{ name: string; won: number }>(
        'SELECT name, won FROM players WHERE round = ? AND won IS NOT NULL',
        id,
      );
      const results = database.all<{ name: string; board: string }>(
        'SELECT name, board FROM results WHERE round = ?',
        id,
      );
      database.run('DELETE FROM rounds WHERE id = ?', id);
      for (const { name, won } of duellists) tallyDuel(database, name, won === 1, -1);
      for (const { name, board } of results) markBest(database, name, board);
    }
    return rounds.length;
  });
}
