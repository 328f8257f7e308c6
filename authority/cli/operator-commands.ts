import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describeError } from '../../signalling/server/link-log.ts';
import { removeEntry, removeName } from '../records/archive.ts';
import { backUp, restore } from '../records/backup.ts';
import type { Database } from '../records/database.ts';
import { describeRefusedRecords, kindOf } from '../records/faults.ts';
import { openDatabase } from '../records/open-database.ts';
import { RECORDS } from '../records/schemas.ts';
import { StartError } from './start-error.ts';

/** How long a command waits for a server that is writing. */
const LOCK_WAIT_MS = 30_000;

/** Each gives the line to print. */
const COMMANDS = new Map<string, (folder: string, argument: string) => string>([
  [
    'remove-entry',
    (folder, link) => {
      // People paste the whole link.
      const id = link.replace(/^.*\//, '');
      const rounds = withRecords(folder, (database) => removeEntry(database, id));
      return describeRemoval(rounds, `the replay id ${link}`);
    },
  ],
  [
    'remove-name',
    (folder, name) => {
      const rounds = withRecords(folder, (database) => removeName(database, name));
      return describeRemoval(rounds, `the name ${name}`);
    },
  ],
  [
    'backup',
    (folder, file) => {
      withRecords(folder, (database) => backUp(database, file));
      return `Copied the records to ${file}.`;
    },
  ],
  [
    'restore',
    (folder, file) => {
      const kept = restore(file, folder);
      const restored = `Restored the records in ${resolve(folder)} from ${file}.`;
      return kept ? `${restored} The old ones are kept as ${kept}.` : restored;
    },
  ],
]);

function describeRemoval(rounds: number, what: string): string {
  if (rounds === 0) throw new Error(`No round has ${what}.`);
  return `Removed ${rounds} ${rounds === 1 ? 'round' : 'rounds'}.`;
}

/** Works on the records, also beside a running server. */
function withRecords<Result>(folder: string, work: (database: Database) => Result): Result {
  const path = join(folder, RECORDS.fileName);
  if (!existsSync(path)) {
    throw new Error(`There are no records in ${folder}. Name the server's folder with --data.`);
  }
  let database: Database | undefined;
  try {
    database = openDatabase(path, RECORDS, LOCK_WAIT_MS);
    return work(database);
  } catch (error) {
    throw kindOf(error) === 'refused' ? new Error(describeRefusedRecords(path, error)) : error;
  } finally {
    database?.close();
  }
}

/** Gives the line to print. */
export function runOperatorCommand(
  [name = '', argument, ...rest]: readonly string[],
  folder: string,
): string {
  const command = COMMANDS.get(name);
  if (!command) throw new StartError(`There is no command "${name}". See --help.`);
  if (!argument || rest.length > 0) {
    throw new StartError(`${name} takes one argument, in quotes if it has spaces. See --help.`);
  }
  try {
    return command(folder, argument);
  } catch (error) {
    const cause = describeError(error);
    throw new StartError(kindOf(error) === 'bug' ? cause : `${name} failed: ${cause}.`);
  }
}
