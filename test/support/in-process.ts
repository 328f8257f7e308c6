import type { TestContext } from 'node:test';
import { readCommandLine } from '../../authority/cli/command-line.ts';
import { logTo } from '../../authority/log.ts';
import { startServer } from '../../authority/server.ts';
import { build, loopbackFlags, loopbackUrls, removeFolder, temporaryFolder } from './server.ts';

const folders: string[] = [];
process.once('exit', () => folders.forEach(removeFolder));

/** A folder that outlives every server and store of the test file. */
export function scratchFolder(): string {
  return folders[folders.push(temporaryFolder()) - 1];
}

/** The whole server in the test's own process, stopped when the test ends. */
export async function serve(t: TestContext, args: string[] = [], dataFolder = scratchFolder()) {
  build();
  const invocation = readCommandLine(
    [...loopbackFlags(dataFolder), '--no-webrtc', ...args],
    {},
    () => ({}),
  );
  if (invocation.wants !== 'run') throw new Error('Those flags start no server.');
  const log: string[] = [];
  const server = await startServer(
    invocation.options,
    logTo((line) => log.push(line)),
  );
  let stopping: Promise<void> | undefined;
  const stop = () => (stopping ??= server.stop());
  t.after(stop);
  const urls = loopbackUrls(server.port);
  const api = async (route: string, init?: RequestInit) => {
    const response = await fetch(`${urls.url}/-/api/${route}`, init);
    return {
      status: response.status,
      ...(await response.json().then((json) => (Array.isArray(json) ? { list: json } : json))),
    };
  };
  return { ...urls, log, dataFolder, stop, api };
}
