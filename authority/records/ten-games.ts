import type { Seed } from '../../rules/random.ts';
import { readTenMoves, REPLAY_HEADER, writeTenMove } from '../../rules/replay/format.ts';
import { gamesOf, openingGame, playMove } from '../../rules/ten/game.ts';
import type { TenGame, TenMove, TenRefusal } from '../../rules/ten/game.ts';
import type { TenEntry, TenState } from '../../signalling/protocol/api.ts';
import { MAX_TEN_GAMES, TEN_GAME_KEPT_MS } from '../limits.ts';
import { newSeed, newToken } from '../randomness.ts';
import type { Database } from './database.ts';
import type { Store } from './store.ts';

export type TenError = TenRefusal | 'inactive session' | 'wrong step' | 'unfinished game';

/** A row of `ten_games`. */
interface Session {
  readonly id: string;
  readonly seed: string;
  readonly moves: string;
  readonly score: number;
  readonly ended: number;
  readonly touched_at: number;
  readonly entry: string | null;
}

const DIGITS_PER_MOVE = 3;

/** The games of Ten by Ten. They live in memory and are copied to the store, which may be failing. */
export class TenGames {
  /** The one that was touched longest ago comes first. */
  private readonly sessions = new Map<string, Session>();
  private readonly games = new WeakMap<Session, TenGame>();

  /** `now` is the time of day in ms, since games outlive the process. */
  constructor(
    private readonly store: Store,
    private readonly now: () => number = Date.now,
    private readonly maxGames = MAX_TEN_GAMES,
  ) {
    if (!store.isAvailable) return;
    const stored = store.database.all<Session>('SELECT * FROM ten_games ORDER BY touched_at');
    for (const session of stored) this.sessions.set(session.id, session);
  }

  /** The games in progress, without their ids: an id is the key to a game. */
  get active(): { readonly step: number; readonly score: number }[] {
    return [...this.sessions.values()]
      .filter((session) => !session.ended && !this.hasExpired(session))
      .map(({ moves, score }) => ({ step: moves.length / DIGITS_PER_MOVE, score }));
  }

  create(): TenState {
    this.makeRoom();
    const seed = newSeed();
    const blank = { id: newToken(), seed: JSON.stringify(seed), score: 0, ended: 0, touched_at: 0 };
    return this.keep({ ...blank, moves: '', entry: null }, openingGame(seed));
  }

  get(id: string): TenState | TenError {
    const session = this.find(id);
    return session ? stateOf(id, this.gameOf(session)) : 'inactive session';
  }

  /** A page that got no answer sends its move again, and must get the same one. */
  play(id: string, step: number, move: TenMove): TenState | TenError {
    const session = this.find(id);
    if (!session) return 'inactive session';
    const game = this.gameOf(session);
    const digits = writeTenMove(move);
    const isRepeat = step === game.step - 1 && session.moves.slice(-DIGITS_PER_MOVE) === digits;
    if (isRepeat) return stateOf(id, game);
    if (game.ended) return 'finished game';
    if (step !== game.step) return 'wrong step';
    const next = playMove(game, move, seedOf(session));
    if (typeof next === 'string') return next;
    return this.keep({ ...session, moves: session.moves + digits }, next);
  }

  /** Counts once: a second entry gets the first one's answer, whatever its name. */
  enter(id: string, name: string): TenEntry | TenError {
    const session = this.find(id);
    if (!session) return 'inactive session';
    if (!session.ended) return 'unfinished game';
    if (session.entry) return JSON.parse(session.entry) as TenEntry;

    const { score, moves } = session;
    const date = new Date(this.now()).toISOString();
    const replay = {
      ...REPLAY_HEADER,
      kind: 'ten',
      date,
      seed: seedOf(session),
      name,
      score,
      moves,
    } as const;
    const saved = this.store.write('high score', (database, archive) => {
      const replayId = newToken();
      const entry = { score, rank: archive.addTenGame(replay, replayId), replayId };
      const entered = { ...session, entry: JSON.stringify(entry) };
      writeSession(database, entered);
      return { entry, entered };
    });
    if (saved) this.sessions.set(id, saved.entered);
    return saved?.entry ?? { score, rank: null, replayId: null };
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

  private keep(before: Session, game: TenGame): TenState {
    const session = {
      ...before,
      score: game.score,
      ended: Number(game.ended),
      touched_at: this.now(),
    };
    this.sessions.delete(session.id);
    this.sessions.set(session.id, session);
    this.games.set(session, game);
    if (this.store.isAvailable)
      this.store.write('move', (database) => writeSession(database, session));
    return stateOf(session.id, game);
  }

  /** At the cap, games that were never begun or are all done go before anyone's game in progress. */
  private makeRoom(): void {
    const all = [...this.sessions.values()];
    const gone = all.filter((session) => this.hasExpired(session));
    if (gone.length === 0 && all.length >= this.maxGames) {
      gone.push(...[all.find(({ moves, entry }) => !moves || entry) ?? all.slice(0, 1)].flat());
    }
    for (const { id } of gone) this.sessions.delete(id);
    if (gone.length === 0 || !this.store.isAvailable) return;
    this.store.write('expiry', (database) => {
      for (const { id } of gone) database.run('DELETE FROM ten_games WHERE id = ?', id);
    });
  }
}

function writeSession(database: Database, session: Session): void {
  const { id, seed, moves, score, ended, touched_at, entry } = session;
  const row = [id, seed, moves, score, ended, touched_at, entry];
  database.run('REPLACE INTO ten_games VALUES (?, ?, ?, ?, ?, ?, ?)', ...row);
}

function seedOf({ seed }: Session): Seed {
  return JSON.parse(seed) as Seed;
}

function stateOf(id: string, { grid, slots, step, score, ended }: TenGame): TenState {
  return { id, m: grid, slots, step, score, ended };
}
