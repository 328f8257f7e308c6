// Keeps a restore and a server apart. The lock is SQLite's own, on an empty file, so the system
// drops it with its process and no crash leaves a stale one.

import { resolve } from 'node:path';
import { Database } from './database.ts';

export const LOCK_FILE = 'server.lock';

export interface FolderLock {
  close(): void;
}

/** For a server. Throws a `busy` fault during a restore. */
export function shareFolder(folder: string): FolderLock {
  return lock(folder, 'BEGIN; SELECT count(*) FROM file.sqlite_schema');
}

/** For a restore. Throws a `busy` fault while a server runs. */
export function ownFolder(folder: string): FolderLock {
  return lock(folder, 'PRAGMA file.journal_mode = MEMORY; BEGIN EXCLUSIVE');
}

function lock(folder: string, script: string): FolderLock {
  const database = new Database(resolve(folder, LOCK_FILE), 0);
  try {
    database.execute(script);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}
