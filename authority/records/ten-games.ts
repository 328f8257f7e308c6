import type { Seed } from '../../rules/random.ts';
import {
  DIGITS_PER_TEN_MOVE,
  readTenMoves,
  REPLAY_HEADER,
  writeTenMove,
} from '../../rules/replay/format.ts';
import { gamesOf, openingGame, playMove } from '../../rules/ten/game.ts';
import type { TenGame, TenMove, TenRefusal } from '../../rules/ten/game.ts';
import type { Named, TenEntry, TenState } from '../../signalling/protocol/api.ts';
import { MAX_TEN_GAMES, TEN_GAME_KEPT_MS } from '../limits.ts';
import { newSeed, newToken } from '../randomness.ts';
import type { Database, SqlValue } from './database.ts';
import { tenEntry, type Entry } from './entry.ts';
import type { Submit } from './write-queue.ts';

export type TenError = TenRefusal | 'inactive_session' | 'wrong_step' | 'unfinished_game';

/** A row of `ten_games`. */
interface Session {
  readonly id: string;
  readonly seed: string;
  readonly moves: string;
  readonly score: number;
  readonly ended: number;
  readonly touched_at: number;
  /** Once the score has been entered, JSON with its `replayId`. */
  readonly entry: string | null;
}

/** What the games need of the records. */
export interface TenRecords {
  readonly submit: Submit;
  readonly addEntry: (entry: Entry) => Promise<boolean>;
  readonly rankOf: (replayId: string) => number | null;
}

export interface ActiveGame {
  readonly step: number;
  readonly score: number;
}

/** The games of Ten by Ten. They live in memory, and a change is answered once it is stored or put off. */
export class TenGames {
  /** The one that was touched longest ago comes first. */
  private sessions = new Map<string, Session>();
  private readonly games = new WeakMap<Session, TenGame>();
  private readonly entering = new Map<string, Promise<unknown>>();

  /** `now` is the time of day in ms, since games outlive the process. */
  constructor(
    private readonly records: TenRecords,
    private readonly now: () => number = Date.now,
    private readonly maxGames = MAX_TEN_GAMES,
  ) {}

  /** Takes in the stored games. The file may open late, so those in memory are the newer ones. */
  load(database: Database): void {
    const stored = database.all<Session>('SELECT * FROM ten_games ORDER BY touched_at');
    const older = stored.filter(({ id }) => !this.sessions.has(id));
    this.sessions = new Map([...older, ...this.sessions.values()].map((each) => [each.id, each]));
  }

  /** The games in progress, without their ids: an id is the key to a game. */
  get active(): ActiveGame[] {
    return [...this.sessions.values()]
      .filter((session) => !session.ended && !this.hasExpired(session))
      .map(({ moves, score }) => ({ step: moves.length / DIGITS_PER_TEN_MOVE, score }));
  }

  create(): Promise<TenState> {
    this.makeRoom();
    const seed = newSeed();
    const blank = { id: newToken(), seed: JSON.stringify(seed), score: 0, ended: 0, touched_at: 0 };
    return this.keep({ ...blank, moves: '', entry: null }, openingGame(seed));
  }

  get(id: string): TenState | TenError {
    const session = this.find(id);
    return session ? stateOf(id, this.gameOf(session)) : 'inactive_session';
  }

  /** A page that got no answer sends its move again, and must get the same one. */
  async play(id: string, step: number, move: TenMove): Promise<TenState | TenError> {
    const session = this.find(id);
    if (!session) return 'inactive_session';
    const game = this.gameOf(session);
    const digits = writeTenMove(move);
    const isRepeat = step === game.step - 1 && session.moves.slice(-DIGITS_PER_TEN_MOVE) === digits;
    if (isRepeat) return stateOf(id, game);
    if (game.ended) return 'finished_game';
    if (step !== game.step) return 'wrong_step';
    const next = playMove(game, move, seedOf(session));
    if (typeof next === 'string') return next;
    return this.keep({ ...session, moves: session.moves + digits }, next);
  }

  /** Counts once: a second entry, whatever its name, only asks how the first one ranks now. */
  async enter(id: string, names: Named): Promise<TenEntry | TenError> {
    const session = this.find(id);
    if (!session) return 'inactive_session';
    if (!session.ended) return 'unfinished_game';
    const { score } = session;
    const { replayId } = session.entry
      ? (JSON.parse(session.entry) as { replayId: string })
      : await this.addEntry(session, names);
    // A repeat can overtake the first request's write, and must not say that it has failed.
    await this.entering.get(id);
    const rank = this.records.rankOf(replayId);
    return { score, rank, replayId: rank === null ? null : replayId };
  }

  private async addEntry(session: Session, names: Named): Promise<Entry> {
    const { id, score, moves } = session;
    const date = new Date(this.now()).toISOString();
    const seed = seedOf(session);
    const entry = tenEntry({ ...REPLAY_HEADER, kind: 'ten', date, seed, ...names, score, moves });
    const entered = { ...session, entry: JSON.stringify({ replayId: entry.replayId }) };
    this.sessions.set(id, entered);
    // Asked for together, they share a transaction: no crash lets the game be entered twice.
    const writing = Promise.all([this.records.addEntry(entry), this.save(entered)]);
    this.entering.set(id, writing);
    await writing;
    this.entering.delete(id);
    return entry;
  }

  private find(id: string): Session | undefined {
    const session = this.sessions.get(id);
    return session && !this.hasExpired(session) ? session : undefined;
  }

  private hasExpired({ touched_at }: Session): boolean {
    return this.now() - touched_at > TEN_GAME_KEPT_MS;
  }

  private gameOf(session: Session): TenGame {
    const game =
      this.games.get(session) ?? gamesOf(seedOf(session), readTenMoves(session.moves))?.at(-1);
    if (!game) throw new Error('A stored game of Ten by Ten holds an illegal move.');
    this.games.set(session, game);
    return game;
  }

  private async keep(before: Session, game: TenGame): Promise<TenState> {
    const session = {
      ...before,
      score: game.score,
      ended: Number(game.ended),
      touched_at: this.now(),
    };
    this.sessions.delete(session.id);
    this.sessions.set(session.id, session);
    this.games.set(session, game);
    await this.save(session);
    return stateOf(session.id, game);
  }

  /** At the cap, games that were never begun or are all done go before anyone's game in progress. */
  private makeRoom(): void {
    const all = [...this.sessions.values()];
    const gone = all.filter((session) => this.hasExpired(session));
    if (gone.length === 0 && all.length >= this.maxGames) {
      const evicted = all.find(({ moves, entry }) => !moves || entry) ?? all[0];
      if (evicted) gone.push(evicted);
    }
    for (const { id } of gone) {
      this.sessions.delete(id);
      void this.write(id, 'DELETE FROM ten_games WHERE id = ?', [id]);
    }
  }

  private save({ id, seed, moves, score, ended, touched_at, entry }: Session): Promise<boolean> {
    const row = [id, seed, moves, score, ended, touched_at, entry];
    return this.write(id, 'REPLACE INTO ten_games VALUES (?, ?, ?, ?, ?, ?, ?)', row);
  }

  private write(id: string, sql: string, values: SqlValue[]): Promise<boolean> {
    return this.records.submit({
      key: `ten ${id}`,
      bytes: values.join().length,
      apply: (database) => database.run(sql, ...values),
    });
  }
}

function seedOf({ seed }: Session): Seed {
  return JSON.parse(seed) as Seed;
}

function stateOf(id: string, { grid, slots, step, score, ended }: TenGame): TenState {
  return { id, m: grid, slots, step, score, ended };
}
