import { createBirpc, type BirpcReturn } from 'birpc';
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { MatchRecord } from '../../rules/round/match/match.ts';
import type { RoundRecord } from '../../rules/round/record.ts';
import type {
  DuelRow,
  Paged,
  Progress,
  RecentMatch,
  RecentRound,
  ScoreRow,
} from '../../signalling/protocol/api.ts';
import { describeError } from '../../signalling/server/link-log.ts';
import type { Log } from '../log.ts';
import type { SavedRound } from '../ports.ts';
import { roundEntry } from './entry.ts';
import { StoreUnavailable } from './faults.ts';
import type { SavedRoom } from './rooms-file.ts';
import type { Reading, StoreListener, StoreService } from './store-service.ts';

type Service = BirpcReturn<StoreService, StoreListener>;
type TenCall = 'createTenGame' | 'getTenGame' | 'playTenMove' | 'enterTenScore' | 'activeTenGames';

/** A server's records and saved rooms, kept by a worker. Whatever ails the disk, play goes on. */
export class Store {
  private readonly worker: Worker;
  private readonly service: Service;
  private readonly listeners = new Set<(isStoring: boolean) => void>();
  private storing = true;
  private lastRead: Promise<unknown> = Promise.resolve();

  /** Resolves once the files are open, or the log says why they are not. */
  static async open(folder: string, log: Log): Promise<Store> {
    const store = new Store(folder, log);
    await store.flush();
    return store;
  }

  private constructor(
    folder: string,
    private readonly log: Log,
  ) {
    this.worker = startWorker(folder);
    this.service = createBirpc<StoreService, StoreListener>(
      { log, onStatus: (isStoring) => this.setStatus(isStoring) },
      {
        post: (message) => this.worker.postMessage(message),
        on: (listener) => this.worker.on('message', listener),
        // No timeout: a slow disk is waited for.
        timeout: -1,
      },
    );
    this.worker.on('error', (error) => {
      log('store fault', { error: error.stack, effect: 'nothing is stored until a restart' });
      this.service.$close(new StoreUnavailable('the store has failed: the log says why'));
      this.setStatus(false);
    });
  }

  /** False while writes are put off. They are kept, and stored once the disk allows. */
  get isStoring(): boolean {
    return this.storing;
  }

  /** The games of Ten by Ten. */
  get ten(): Pick<Service, TenCall> {
    return this.service;
  }

  /** Calls the listener at each change of `isStoring`. */
  onStatus(listener: (isStoring: boolean) => void): void {
    this.listeners.add(listener);
  }

  /** Resolves once the round is on disk, or to null if it is put off. Never rejects. */
  async saveRound(record: RoundRecord): Promise<SavedRound | null> {
    try {
      const entry = roundEntry(record, new Date().toISOString());
      const saved = await this.service.saveRound(entry);
      return saved && { replayId: entry.replayId, ranks: record.seats.map(() => saved.rank) };
    } catch (error) {
      this.log('round not saved', { reason: describeError(error) });
      return null;
    }
  }

  saveMatch(record: MatchRecord): void {
    this.service.saveMatch(record, new Date().toISOString()).catch(() => false);
  }

  loadRooms(): Promise<SavedRoom[]> {
    return this.service.loadRooms();
  }

  /**
   * Resolves to true once the room is on disk, which is never before a round that was saved
   * earlier, or to false if it is put off. Takes the place of a save that still waits.
   */
  saveRoom(id: string, json: string): Promise<boolean> {
    return this.service.saveRoom({ id, json }).catch(() => false);
  }

  removeRoom(id: string): void {
    this.service.removeRoom(id).catch(() => false);
  }

  scores(leaderboard: string, page: number, since?: string): Promise<Paged<ScoreRow>> {
    return this.read(() => this.service.scores(leaderboard, page, since));
  }

  duels(page: number, since?: string): Promise<Paged<DuelRow>> {
    return this.read(() => this.service.duels(page, since));
  }

  progress(displayName: string): Promise<Progress> {
    return this.read(() => this.service.progress(displayName));
  }

  rivals(displayName: string, page: number): Promise<Paged<DuelRow>> {
    return this.read(() => this.service.rivals(displayName, page));
  }

  recentRounds(page: number): Promise<Paged<RecentRound>> {
    return this.read(() => this.service.recentRounds(page));
  }

  recentMatches(page: number): Promise<Paged<RecentMatch>> {
    return this.read(() => this.service.recentMatches(page));
  }

  replayFile(replayId: string): Promise<string | undefined> {
    return this.read(() => this.service.replayFile(replayId));
  }

  /** Resolves once all that was asked for has been tried, and answered unless a file is busy. */
  async flush(): Promise<void> {
    if (!this.service.$closed) await this.service.flush();
  }

  /** Stores what is pending, and ends the worker. */
  async close(): Promise<void> {
    if (!this.service.$closed) await this.service.close();
    this.service.$close(new StoreUnavailable('the server is stopping'));
    await this.worker.terminate();
  }

  /** Reads go to the worker one at a time, so a write waits for one of them and not for a crowd. */
  private async read<Value>(ask: () => Promise<Reading<Value>>): Promise<Value> {
    const answer = this.lastRead.then(() => (this.service.$closed ? null : ask()));
    this.lastRead = answer.catch(() => {});
    const reading = await answer;
    if (reading) return reading.value;
    throw new StoreUnavailable('this server cannot read its records: its log says why');
  }

  private setStatus(isStoring: boolean): void {
    this.storing = isStoring;
    for (const listener of this.listeners) listener(isStoring);
  }
}

function startWorker(folder: string): Worker {
  const extension = extname(import.meta.url);
  const script = new URL(`./store-worker${extension}`, import.meta.url);
  // The worker keeps little, and V8's default would let its garbage grow to tens of MiB.
  const options = { workerData: folder, resourceLimits: { maxYoungGenerationSizeMb: 4 } };
  if (extension === '.js') return new Worker(script, options);
  // From source. On Node 20, the server's `--import tsx` does not reach a worker.
  const [tsx, entry] = [import.meta.resolve('tsx/esm/api'), script].map((url) =>
    JSON.stringify(url),
  );
  const loader = `import(${tsx}).then(({ register }) => (register(), import(${entry})))`;
  return new Worker(loader, { ...options, eval: true });
}
