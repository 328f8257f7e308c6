import { statSync } from 'node:fs';
import type { Database } from './database.ts';
import { checkWritable } from './disk.ts';
import { openDatabase, openReadOnly } from './open-database.ts';
import type { Schema } from './schemas.ts';

/** A longer wait for a lock is made of several, so that the worker answers readers in between. */
const LOCK_WAIT_MS = 50;

export interface OpenHooks {
  /** Called once the disk is found writable, before the file is touched. */
  readonly beforeOpen?: () => void;
  /** Called with each new connection, before anything else uses it. */
  readonly onOpen?: (database: Database) => void;
}

/** One of a server's files, which is opened as far as the disk allows, and fully once it can be. */
export class StoreFile {
  private opened: { readonly database: Database; readonly isWritable: boolean } | null = null;
  private hasTriedReading = false;

  constructor(
    readonly path: string,
    private readonly schema: Schema,
    private readonly hooks: OpenHooks = {},
  ) {}

  get forReading(): Database | null {
    return this.opened?.database ?? null;
  }

  /** Throws why, if the file cannot be opened for writing. */
  openForWriting(): Database {
    if (this.opened?.isWritable) return this.opened.database;
    try {
      checkWritable(this.path);
    } catch (error) {
      this.openForReading();
      throw error;
    }
    this.hooks.beforeOpen?.();
    this.close();
    return this.use(openDatabase(this.path, this.schema, LOCK_WAIT_MS), true);
  }

  /** Changes when someone replaces the file or moves it away. */
  get fingerprint(): string {
    const stats = statSync(this.path, { throwIfNoEntry: false });
    return [stats?.ino, stats?.size, stats?.mtimeMs].join();
  }

  close(): void {
    this.opened?.database.close();
    this.opened = null;
    this.hasTriedReading = false;
  }

  private openForReading(): void {
    if (this.hasTriedReading) return;
    this.hasTriedReading = true;
    try {
      this.use(openReadOnly(this.path, this.schema, LOCK_WAIT_MS), false);
    } catch {
      // The disk's fault is the one to report. Any other shows once that has passed.
    }
  }

  private use(database: Database, isWritable: boolean): Database {
    try {
      this.hooks.onOpen?.(database);
    } catch (error) {
      database.close();
      throw error;
    }
    this.opened = { database, isWritable };
    return database;
  }
}
