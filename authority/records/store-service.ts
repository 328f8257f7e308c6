import { setImmediate as nextTurn } from 'node:timers/promises';
import type {
  DuelRow,
  Named,
  Paged,
  Progress,
  RecentMatch,
  RecentRound,
  ScoreRow,
  TenEntry,
  TenState,
} from '../../signalling/protocol/api.ts';
import type { MatchRecord } from '../../rules/round/match/match.ts';
import type { TenMove } from '../../rules/ten/game.ts';
import type { Log } from '../log.ts';
import { replayFile } from './archive.ts';
import type { Entry } from './entry.ts';
import { duels, rankOf, scores } from './leaderboards.ts';
import { matchAddition, recentMatches } from './matches.ts';
import { progressOf, rivalsOf } from './progress.ts';
import { RecordsFile, type OpenRecords } from './records-file.ts';
import { roomRemoval, roomSave, RoomsFile, type SavedRoom } from './rooms-file.ts';
import { TenGames, type ActiveGame, type TenError } from './ten-games.ts';
import { duelsSince, scoresSince } from './week.ts';
import { Writer, type WriterLimits } from './writer.ts';

export interface StoreLimits extends WriterLimits {
  readonly replayBudgetBytes: number;
}

export const STORE_LIMITS: StoreLimits = {
  replayBudgetBytes: 256 * 1024 * 1024,
  backlogBytes: 16 * 1024 * 1024,
  patienceMs: 10_000,
  retryMs: 1000,
};

/** What the store says without being asked. */
export interface StoreListener {
  readonly log: Log;
  readonly onStatus: (isStoring: boolean) => void;
}

/** Null while the records cannot be read. */
export type Reading<Value> = { readonly value: Value } | null;

/** All that the store does. It blocks on the disk, so a server runs it in a worker: see `Store`. */
export class StoreService {
  private readonly records: RecordsFile;
  private readonly rooms: RoomsFile;
  private readonly writer: Writer;
  private readonly ten: TenGames;

  constructor(folder: string, { log, onStatus }: StoreListener, limits = STORE_LIMITS) {
    this.records = new RecordsFile(folder, limits.replayBudgetBytes, (database) =>
      this.ten.load(database),
    );
    this.rooms = new RoomsFile(folder, log);
    this.writer = new Writer({ records: this.records, rooms: this.rooms, log, onStatus }, limits);
    this.ten = new TenGames({
      submit: (write) => this.writer.submit('records', write),
      addEntry: (entry) => this.addEntry(entry),
      rankOf: (replayId) => this.rankOf(replayId),
    });
  }

  /** Opens the files if need be, and tries the waiting writes. Their answers go out first. */
  async flush(): Promise<void> {
    this.writer.flush();
    await nextTurn();
  }

  /** Gives the round's rank once it is on disk, or null if it is put off. */
  async saveRound(entry: Entry): Promise<{ readonly rank: number | null } | null> {
    return (await this.addEntry(entry)) ? { rank: this.rankOf(entry.replayId) } : null;
  }

  saveMatch(record: MatchRecord, date: string): Promise<boolean> {
    return this.writer.submit('records', matchAddition(record, date));
  }

  /** With a date, only the rounds that have ended since then count. Likewise for `duels`. */
  scores(leaderboard: string, page: number, since?: string): Reading<Paged<ScoreRow>> {
    return this.read(({ database }) =>
      since ? scoresSince(database, since, leaderboard, page) : scores(database, leaderboard, page),
    );
  }

  duels(page: number, since?: string): Reading<Paged<DuelRow>> {
    return this.read(({ database }) =>
      since ? duelsSince(database, since, page) : duels(database, page),
    );
  }

  progress(displayName: string): Reading<Progress> {
    return this.read(({ database }) => progressOf(database, displayName));
  }

  rivals(displayName: string, page: number): Reading<Paged<DuelRow>> {
    return this.read(({ database }) => rivalsOf(database, displayName, page));
  }

  recentRounds(page: number): Reading<Paged<RecentRound>> {
    return this.read(({ recentRounds }) => recentRounds.page(page));
  }

  recentMatches(page: number): Reading<Paged<RecentMatch>> {
    return this.read(({ database }) => recentMatches(database, page));
  }

  replayFile(replayId: string): Reading<string | undefined> {
    return this.read(({ database }) => replayFile(database, replayId));
  }

  loadRooms(): SavedRoom[] {
    return this.rooms.load();
  }

  saveRoom(room: SavedRoom): Promise<boolean> {
    return this.writer.submit('rooms', roomSave(room));
  }

  removeRoom(id: string): Promise<boolean> {
    return this.writer.submit('rooms', roomRemoval(id));
  }

  createTenGame(): Promise<TenState> {
    return this.ten.create();
  }

  getTenGame(id: string): TenState | TenError {
    return this.ten.get(id);
  }

  playTenMove(id: string, step: number, move: TenMove): Promise<TenState | TenError> {
    return this.ten.play(id, step, move);
  }

  enterTenScore(id: string, names: Named): Promise<TenEntry | TenError> {
    return this.ten.enter(id, names);
  }

  activeTenGames(): ActiveGame[] {
    return this.ten.active;
  }

  close(): Promise<void> {
    return this.writer.close();
  }

  private addEntry(entry: Entry): Promise<boolean> {
    return this.writer.submit('records', this.records.additionOf(entry));
  }

  private rankOf(replayId: string): number | null {
    return this.read(({ database }) => rankOf(database, replayId))?.value ?? null;
  }

  private read<Value>(query: (records: OpenRecords) => Value): Reading<Value> {
    const { opened } = this.records;
    return opened && { value: query(opened) };
  }
}
