import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Database } from './database.ts';
import { sizeOf } from './disk.ts';
import { FileRefused, NewerFile } from './faults.ts';
import type { Schema } from './schemas.ts';

/** Opens a file and brings it up to date. One that is not ours to change is left as it is. */
export function openDatabase(path: string, schema: Schema, waitMs: number): Database {
  return prepare(new Database(resolve(path), waitMs), (database) => {
    const from = checkedVersion(database, schema);
    database.execute('PRAGMA file.journal_mode = WAL; PRAGMA file.synchronous = FULL');
    schema.migrations.forEach((script, version) => {
      if (version < from) return;
      database.changeSchema(
        `${script}; PRAGMA user_version = ${version + 1};
         PRAGMA application_id = ${schema.applicationId}`,
      );
    });
  });
}

/** Opens a file on a disk that cannot be written, at its own version: it cannot be migrated. */
export function openReadOnly(path: string, schema: Schema, waitMs: number): Database {
  // SQLite makes side files even to read, unless it is told that the file cannot change.
  // It then ignores the write-ahead log, so that is only for a file without one.
  const mode = sizeOf(`${path}-wal`) > 0 ? 'mode=ro' : 'mode=ro&immutable=1';
  return prepare(new Database(`${pathToFileURL(path).href}?${mode}`, waitMs), (database) => {
    if (checkedVersion(database, schema) === 0) throw new FileRefused('is empty');
  });
}

/** Gives a file's version, which is 0 if it is empty. Refuses one that is foreign, newer or damaged. */
export function checkedVersion(database: Database, schema: Schema): number {
  const version = database.pragma<number>('user_version') ?? 0;
  const isEmpty = database.value('SELECT count(*) FROM file.sqlite_schema') === 0;
  if (!isEmpty && database.pragma('application_id') !== schema.applicationId) {
    throw new FileRefused('belongs to another program');
  }
  if (version > schema.migrations.length) throw new NewerFile('is from a newer Red Tetris');
  checkWhole(database, 'quick_check');
  return version;
}

/** The integrity check also compares each index with its table, and takes several times as long. */
export function checkWhole(database: Database, check: 'quick_check' | 'integrity_check'): void {
  const verdict = database.pragma<string>(`${check}(1)`);
  if (verdict !== 'ok') throw new FileRefused(`is damaged (${verdict?.replaceAll('\n', ' ')})`);
}

function prepare(database: Database, work: (database: Database) => void): Database {
  try {
    work(database);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}
