import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { describeError } from '../../signalling/server/link-log.ts';

/** What SQLite keeps beside a file. They belong to that one file, and corrupt any other. */
const SIDE_FILES = ['-wal', '-shm', '-journal'];
/** Enough for the side files, and for a first write. */
const PROBE_BYTES = 64 * 1024;

/** The side files of a database that exist. */
export function sideFilesOf(path: string): string[] {
  return SIDE_FILES.map((ending) => path + ending).filter((file) => fs.existsSync(file));
}

/** A database, if it exists, and its side files. */
export function filesOf(path: string): string[] {
  return [...(fs.existsSync(path) ? [path] : []), ...sideFilesOf(path)];
}

export function sizeOf(path: string): number {
  return fs.existsSync(path) ? fs.statSync(path).size : 0;
}

/** Throws the system's own error if a database could not be written, in a file of `size` bytes. */
export function checkWritable(path: string, size = 0): void {
  const folder = dirname(path);
  if (!fs.existsSync(folder)) fs.mkdirSync(folder, { recursive: true });
  for (const file of [folder, ...filesOf(path)]) fs.accessSync(file, fs.constants.W_OK);
  const probe = join(folder, `probe-${process.pid}.tmp`);
  const descriptor = fs.openSync(probe, 'w');
  try {
    fs.writeSync(descriptor, Buffer.alloc(PROBE_BYTES), 0, PROBE_BYTES, size);
    // A write that fits only in part reports no error. The next one does.
    fs.writeSync(descriptor, Buffer.alloc(1), 0, 1, size + PROBE_BYTES);
  } finally {
    fs.closeSync(descriptor);
    fs.rmSync(probe);
  }
}

/**
 * Why a write to a database failed. To SQLite, a quota, a size limit and a disk that has turned
 * read-only are all a "disk I/O error", so the system is asked for the cause.
 */
export function causeOfFailure(path: string, error: unknown): string {
  try {
    if ((error as NodeJS.ErrnoException).code?.startsWith('SQLITE_IOERR'))
      checkWritable(path, largestFileOf(path));
    return describeError(error);
  } catch (systemError) {
    return describeError(systemError);
  }
}

function largestFileOf(path: string): number {
  return Math.max(0, ...filesOf(path).map(sizeOf));
}

/** A server runs as its folder's owner, and could not write a file that root has put there. */
export function handToOwnerOf(folder: string, path: string): void {
  const [{ uid, gid }, file] = [fs.statSync(folder), fs.statSync(path)];
  if (process.getuid?.() === 0 && file.uid !== uid) fs.chownSync(path, uid, gid);
}

/** Returns once a file's content is on disk. */
export function syncFile(path: string): void {
  sync(fs.openSync(path, 'r+'));
}

/** Returns once the names in a folder are on disk. Windows has no call for that. */
export function syncFolder(path: string): void {
  if (process.platform !== 'win32') sync(fs.openSync(path, 'r'));
}

function sync(descriptor: number): void {
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Gives a finished file its name. A crash or a power cut leaves the old file or the new one. */
export function putInPlace(finished: string, path: string): void {
  syncFile(finished);
  fs.renameSync(finished, path);
  syncFolder(dirname(path));
}
