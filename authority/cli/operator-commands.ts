import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describeError } from '../../signalling/server/link-log.ts';
import { removeEntry, removeName } from '../records/archive.ts';
import type { Database } from '../records/database.ts';
import { openStore, STORE_FILE } from '../records/open-store.ts';
import { StartError } from './start-error.ts';

const COMMANDS = new Map<string, (database: Database, argument: string) => string>([
  [
    'remove-entry',
    // People paste the whole link.
    (database, id) =>
      removed(removeEntry(database, id.replace(/^.*\//, '')), `the replay id ${id}`),
  ],
  ['remove-name', (database, name) => removed(removeName(database, name), `the name ${name}`)],
  [
    'backup',
    (database, file) => {
      if (existsSync(file)) throw new Error(`${file} exists already.`);
      database.run('VACUUM INTO ?', resolve(file));
      return `Copied the records to ${file}.`;
    },
  ],
]);

function removed(rounds: number, what: string): string {
  if (rounds === 0) throw new Error(`No round has ${what}.`);
  return `Removed ${rounds} ${rounds === 1 ? 'round' : 'rounds'}.`;
}

/** Works on the records beside a running server, and gives the line to print. */
export function runOperatorCommand(
  [name = '', argument, ...rest]: readonly string[],
  folder: string,
): string {
  const command = COMMANDS.get(name);
  if (!command) throw new StartError(`There is no command "${name}". See --help.`);
  if (!argument || rest.length > 0) throw new StartError(`${name} takes one argument. See --help.`);
  if (!existsSync(join(folder, STORE_FILE))) {
    throw new StartError(
      `There are no records in ${folder}. Name the server's folder with --data.`,
    );
  }
  let database: Database | undefined;
  try {
    database = openStore(folder);
    return command(database, argument);
  } catch (error) {
    throw new StartError(describeError(error));
  } finally {
    database?.close();
  }
}
