import { join } from 'node:path';
import { Archive } from './archive.ts';
import type { Database } from './database.ts';
import { causeOfFailure } from './disk.ts';
import type { Entry } from './entry.ts';
import { describeRefusedRecords, kindOf } from './faults.ts';
import { shareFolder, type FolderLock } from './folder-lock.ts';
import { RecentRounds } from './recent-rounds.ts';
import { RECORDS } from './schemas.ts';
import { StoreFile } from './store-file.ts';
import type { Write } from './write-queue.ts';
import type { Destination } from './writer.ts';

/** The records through one connection, with what is remembered about them. */
export interface OpenRecords {
  readonly database: Database;
  readonly archive: Archive;
  readonly recentRounds: RecentRounds;
}

/** A server's records. They cannot be made again, so a file that is refused is never touched. */
export class RecordsFile implements Destination {
  private readonly file: StoreFile;
  private latest: OpenRecords | null = null;
  private lock: FolderLock | null = null;
  private refusal: { readonly error: unknown; readonly fingerprint: string } | null = null;

  constructor(folder: string, replayBudgetBytes: number, onOpen: (database: Database) => void) {
    this.file = new StoreFile(join(folder, RECORDS.fileName), RECORDS, {
      beforeOpen: () => (this.lock ??= shareFolder(folder)),
      onOpen: (database) => {
        const archive = new Archive(database, replayBudgetBytes);
        this.latest = { database, archive, recentRounds: new RecentRounds(database) };
        onOpen(database);
      },
    });
  }

  /** Null while the file cannot even be read. */
  get opened(): OpenRecords | null {
    return this.file.forReading && this.latest;
  }

  /** The write that adds a finished game. */
  additionOf(entry: Entry): Write {
    return {
      key: `entry ${entry.replayId}`,
      bytes: entry.replayFile.length,
      apply: () => this.opened?.archive.add(entry),
    };
  }

  openForWriting(): Database {
    // Checking a large file takes seconds, and the same file would get the same verdict.
    if (this.refusal && this.refusal.fingerprint === this.file.fingerprint)
      throw this.refusal.error;
    this.refusal = null;
    return this.file.openForWriting();
  }

  handleFault(error: unknown): string {
    const { file } = this;
    if (kindOf(error) !== 'refused') {
      const cause = causeOfFailure(file.path, error);
      return `${file.path} cannot be written (${cause}). Mend that, or choose another folder with --data.`;
    }
    file.close();
    this.refusal ??= { error, fingerprint: file.fingerprint };
    return describeRefusedRecords(file.path, error);
  }

  close(): void {
    this.file.close();
    this.lock?.close();
    this.lock = null;
  }
}
