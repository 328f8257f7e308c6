import type { RoundRecord } from '../../rules/round/record.ts';
import { describeError } from '../../signalling/server/link-log.ts';
import type { Log } from '../log.ts';
import type { SavedRound } from '../ports.ts';
import { newToken } from '../randomness.ts';
import { Archive, REPLAY_BUDGET_BYTES } from './archive.ts';
import type { Database } from './database.ts';
import { openStore, StoreUnavailable } from './open-store.ts';

/** The records of a server. Whatever is wrong with the disk, play goes on. */
export class Store {
  private readonly opened: { readonly database: Database; readonly archive: Archive } | null = null;

  constructor(
    folder: string,
    private readonly log: Log,
    budgetBytes = REPLAY_BUDGET_BYTES,
  ) {
    try {
      const database = openStore(folder);
      this.opened = { database, archive: new Archive(database, budgetBytes) };
    } catch (error) {
      log('store unavailable', { reason: describeError(error), effect: 'rounds are not saved' });
    }
  }

  get isAvailable(): boolean {
    return this.opened !== null;
  }

  /** For reading. */
  get database(): Database {
    if (this.opened) return this.opened.database;
    throw new StoreUnavailable('this server cannot read its records: its log says why');
  }

  /** Returns once the work is on disk, or with null once the log says why it is not. */
  write<Result>(
    what: string,
    work: (database: Database, archive: Archive) => Result,
  ): Result | null {
    try {
      if (!this.opened) throw new StoreUnavailable('the store is unavailable');
      const { database, archive } = this.opened;
      return database.transaction(() => work(database, archive));
    } catch (error) {
      this.log(`${what} not saved`, { reason: describeError(error) });
      return null;
    }
  }

  saveRound(record: RoundRecord): SavedRound | null {
    const date = new Date().toISOString();
    return this.write('round', (_, archive) => archive.addRound(record, newToken(), date));
  }

  close(): void {
    this.opened?.database.close();
  }
}
