import { describeError } from '../../signalling/server/link-log.ts';

/** The records cannot be read just now. */
export class StoreUnavailable extends Error {}

/** A file that is not ours to change. The message ends a sentence that starts with its name. */
export class FileRefused extends Error {}

export class NewerFile extends FileRefused {}

/**
 * - `busy`: another process holds the file's lock.
 * - `disk`: it is full, read-only or failing, which may pass.
 * - `refused`: the file is damaged, newer or foreign, which takes an operator.
 * - `bug`: the fault is in what was asked, and would be the same on any disk.
 */
export type FaultKind = 'busy' | 'disk' | 'refused' | 'bug';

export function kindOf(error: unknown): FaultKind {
  if (error instanceof FileRefused) return 'refused';
  const { code = '', syscall } = error as NodeJS.ErrnoException;
  if (/^SQLITE_(NOTADB|CORRUPT)/.test(code)) return 'refused';
  if (/^SQLITE_(BUSY|LOCKED|PROTOCOL)/.test(code)) return 'busy';
  return syscall || /^SQLITE_(FULL|IOERR|READONLY|CANTOPEN|PERM|NOMEM)/.test(code) ? 'disk' : 'bug';
}

/** For a fault of the kind `refused`: what is wrong with the file. */
export function describeRefusal(path: string, error: unknown): string {
  return error instanceof FileRefused
    ? `${path} ${error.message}`
    : `${path} is damaged (${describeError(error)})`;
}

/** The same for the records, with what to do about it. */
export function describeRefusedRecords(path: string, error: unknown): string {
  const advice =
    error instanceof NewerFile
      ? 'Upgrade, or choose another folder with --data.'
      : 'Restore a backup, or move it away to start afresh.';
  return `${describeRefusal(path, error)}. ${advice}`;
}
