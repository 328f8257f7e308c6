import { createRequire } from 'node:module';
import { describeError } from '../../signalling/server/link-log.ts';
import { StartError } from './start-error.ts';

/** Call it before importing anything that stores, whose import would fail with only a stack. */
export function requireSqlite(): void {
  try {
    createRequire(import.meta.url)('libsql');
  } catch (error) {
    const system = `${process.platform}-${process.arch}`;
    const advice =
      system === 'win32-arm64'
        ? 'Install the x64 build of Node, which Windows on Arm runs, and then the game again'
        : 'Install the game again on this machine, without --omit=optional';
    const [cause] = describeError(error).split('\n');
    throw new StartError(
      `libsql, which keeps the records, has no working binary for ${system} (${cause}). ${advice}.`,
    );
  }
}
