import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { Database } from './database.ts';
import {
  causeOfFailure,
  filesOf,
  handToOwnerOf,
  putInPlace,
  sideFilesOf,
  sizeOf,
  syncFile,
  syncFolder,
} from './disk.ts';
import { describeRefusal, FileRefused, kindOf } from './faults.ts';
import { LOCK_FILE, ownFolder } from './folder-lock.ts';
import { checkedVersion, checkWhole } from './open-database.ts';
import { RECORDS } from './schemas.ts';

/** Where a backup is checked, inside the data folder so that one rename puts it in place. */
const STAGING_FOLDER = 'restoring.tmp';

/** The file appears whole or not at all. */
export function backUp(database: Database, file: string): void {
  if (fs.existsSync(file)) throw new Error(`${file} exists already.`);
  if (!fs.existsSync(dirname(file))) throw new Error(`There is no folder ${dirname(file)}.`);
  const partial = resolve(`${file}.${process.pid}.partial`);
  try {
    // If the folder cannot be written, this names the cause, and SQLite would not.
    fs.writeFileSync(partial, '');
    database.run('VACUUM file INTO ?', partial);
    putInPlace(partial, file);
  } catch (error) {
    if (kindOf(error) !== 'disk') throw error;
    throw new Error(`${file} cannot be written (${causeOfFailure(partial, error)}).`);
  } finally {
    for (const leftover of filesOf(partial)) fs.rmSync(leftover);
  }
}

/**
 * Makes a backup the folder's records, and gives the path at which the old ones are kept, if there
 * were any. Wherever it is killed, the folder holds the old records or the new ones.
 */
export function restore(backup: string, folder: string): string | null {
  if (!fs.existsSync(backup)) throw new Error(`There is no file ${backup}.`);
  if (!fs.statSync(backup).isFile()) throw new Error(`${backup} is not a file.`);
  const firstMade = fs.mkdirSync(folder, { recursive: true });
  try {
    const lock = ownFolder(folder);
    try {
      return replaceRecords(backup, resolve(folder));
    } finally {
      handToOwnerOf(folder, join(folder, LOCK_FILE));
      fs.rmSync(join(folder, STAGING_FOLDER), { recursive: true, force: true });
      lock.close();
    }
  } catch (error) {
    if (kindOf(error) === 'busy') throw new Error(`A server is using ${folder}. Stop it first.`);
    if (kindOf(error) !== 'refused') throw error;
    if (firstMade) fs.rmSync(firstMade, { recursive: true });
    throw new Error(`${describeRefusal(backup, error)}. Nothing was changed.`);
  }
}

function replaceRecords(backup: string, folder: string): string | null {
  const path = join(folder, RECORDS.fileName);
  const staging = join(folder, STAGING_FOLDER);
  fs.rmSync(staging, { recursive: true, force: true });
  const incoming = copyInto(join(staging, 'new'), backup);
  checkBackup(incoming);
  handToOwnerOf(folder, incoming);

  const kept = fs.existsSync(path) ? keepAside(path, staging) : null;
  // Left beside the new file, the old one's log would be played into it.
  for (const sideFile of sideFilesOf(path)) fs.rmSync(sideFile);
  syncFolder(folder);
  putInPlace(incoming, path);
  return kept;
}

/** Copies a database with its log, which holds its latest rounds if it was not closed. */
function copyInto(folder: string, source: string): string {
  const copy = join(folder, RECORDS.fileName);
  fs.mkdirSync(folder, { recursive: true });
  for (const file of filesOf(source).filter((each) => !each.endsWith('-shm'))) {
    const target = copy + file.slice(source.length);
    fs.copyFileSync(file, target);
    // A backup is often read-only, and the records must not be.
    fs.chmodSync(target, fs.statSync(target).mode | fs.constants.S_IWUSR);
    syncFile(target);
  }
  syncFolder(folder);
  return copy;
}

function checkBackup(path: string): void {
  withoutLog(path, (database) => {
    if (checkedVersion(database, RECORDS) === 0) throw new FileRefused('holds no records');
    checkWhole(database, 'integrity_check');
    // SQLite reads the missing end of a last page as zeros, and may find nothing wrong with them.
    const [pages = 0, pageSize = 0] = ['page_count', 'page_size'].map((name) =>
      database.pragma<number>(name),
    );
    if (sizeOf(path) < pages * pageSize) throw new FileRefused('is cut off');
  });
}

/** Copies the old records to a folder of their own, and leaves them needing no side file. */
function keepAside(path: string, staging: string): string {
  const copy = copyInto(join(staging, 'old'), path);
  try {
    withoutLog(path, () => {});
  } catch (error) {
    // Damage is the usual reason for a restore, and the copy has all that is left.
    if (kindOf(error) !== 'refused') throw error;
  }
  const date = new Date().toISOString().replaceAll(/[:.]/g, '-');
  const aside = join(dirname(path), `replaced-${date}`);
  fs.renameSync(dirname(copy), aside);
  return join(aside, basename(copy));
}

/** Opens a database and folds its log into it. That is a `busy` fault while another has it open. */
function withoutLog(path: string, use: (database: Database) => void): void {
  const database = new Database(path, 0);
  try {
    database.execute('PRAGMA file.journal_mode = DELETE');
    use(database);
  } finally {
    database.close();
  }
}
