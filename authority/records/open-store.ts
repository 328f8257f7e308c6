import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { describeError } from '../../signalling/server/link-log.ts';
import { Database } from './database.ts';
import { MIGRATIONS } from './migrations.ts';

export const STORE_FILE = 'records.sqlite';

/** "RedT", in the file's header. */
const APPLICATION_ID = 0x52656454;
const MOVE_AWAY = 'Restore a backup, or move it away to start afresh.';

/** The store cannot be used. The message says why, and what to do. */
export class StoreUnavailable extends Error {}

/** Opens the store and brings it up to date. A file that is not ours to change is left as it is. */
export function openStore(folder: string): Database {
  const path = join(folder, STORE_FILE);
  let database: Database | undefined;
  try {
    if (!existsSync(folder)) mkdirSync(folder, { recursive: true });
    database = new Database(path);
    migrate(database, checkedVersion(database, path));
    return database;
  } catch (error) {
    database?.close();
    if (error instanceof StoreUnavailable) throw error;
    const cause = describeError(error);
    throw new StoreUnavailable(
      /not a database|malformed|corrupt/i.test(cause)
        ? `${path} is damaged (${cause}). ${MOVE_AWAY}`
        : `${path} cannot be opened (${cause}). Make the folder writable, or choose one with --data.`,
    );
  }
}

function checkedVersion(database: Database, path: string): number {
  const version = database.value<number>('PRAGMA user_version') ?? 0;
  const isEmpty = database.value('SELECT count(*) FROM sqlite_schema') === 0;
  if (!isEmpty && database.value('PRAGMA application_id') !== APPLICATION_ID) {
    throw new StoreUnavailable(`${path} belongs to another program. ${MOVE_AWAY}`);
  }
  if (version > MIGRATIONS.length) {
    throw new StoreUnavailable(
      `${path} is from a newer Red Tetris. Upgrade, or choose another folder with --data.`,
    );
  }
  const verdict = database.value<string>('PRAGMA quick_check(1)');
  if (verdict !== 'ok') throw new StoreUnavailable(`${path} is damaged (${verdict}). ${MOVE_AWAY}`);
  return version;
}

function migrate(database: Database, from: number): void {
  database.execute(
    'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON',
  );
  MIGRATIONS.forEach((script, version) => {
    if (version < from) return;
    database.transaction(() =>
      database.execute(
        `${script}; PRAGMA user_version = ${version + 1}; PRAGMA application_id = ${APPLICATION_ID}`,
      ),
    );
  });
}
