import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { after } from 'node:test';
import { setTimeout as delay } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../scripts/sources.mjs';

export interface TestServer {
  port: number;
  /** `http://127.0.0.1:<port>`, with no slash at the end. */
  url: string;
  socketUrl: string;
  dataFolder: string;
  /** Every line printed so far. */
  log: string[];
  /** Waits for a line that matches, past or future, and gives it. */
  waitForLog(pattern: RegExp): Promise<string>;
  /** Also removes the data folder, unless the test brought its own. */
  stop(): Promise<void>;
}

export interface ServerOptions {
  /** More flags. They beat the defaults: loopback, a free port and a new data folder. */
  args?: string[];
  env?: Record<string, string>;
  dataFolder?: string;
  /** A copy of the package to run instead of the checkout. */
  root?: string;
  /** A command that runs Node in its own place, such as `ip netns exec`. */
  launcher?: string[];
  /** Cuts every countdown to a fifth of a second. It has no effect on a copy at `root`. */
  quickCountdowns?: boolean;
  /** Likewise cuts the waits between the rounds of a match, to a second. */
  quickMatches?: boolean;
}

export interface BuiltServer extends TestServer {
  pid: number;
  /** Signals the server and gives its exit code. The data folder stays until `stop`. */
  kill(signal: NodeJS.Signals): Promise<number | null>;
}

const MAIN = 'dist/server/authority/main.js';
export const BUILT_MAIN = join(ROOT, MAIN);

function importing(file: string): string[] {
  return ['--import', pathToFileURL(join(ROOT, 'test/support', file)).href];
}

export function temporaryFolder(): string {
  return mkdtempSync(join(tmpdir(), 'red-tetris-'));
}

export function removeFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
}

const running = new Set<ChildProcess>();
const killRunning = () => running.forEach((child) => child.kill());

process.once('exit', killRunning);
// A server that a failed test has left behind would keep its file from ever ending.
if (process.env.NODE_TEST_CONTEXT) after(killRunning);

let isBuilt = false;

/** Brings dist/ up to date with the sources, once in a process. */
export function build(): void {
  if (!isBuilt) execFileSync(process.execPath, [join(ROOT, 'scripts/build.mjs')]);
  isBuilt = true;
}

export async function waitForLine(log: string[], pattern: RegExp, isAlive = () => true) {
  const deadline = Date.now() + 60_000;
  for (;;) {
    const line = log.find((text) => pattern.test(text));
    if (line !== undefined) return line;
    if (!isAlive() || Date.now() > deadline) {
      throw new Error(`The server never logged ${pattern}:\n${log.join('\n')}`);
    }
    await delay(20);
  }
}

export function loopbackFlags(dataFolder: string): string[] {
  return ['--host', '127.0.0.1', '--port', '0', '--data', dataFolder];
}

export function loopbackUrls(port: number) {
  return { port, url: `http://127.0.0.1:${port}`, socketUrl: `ws://127.0.0.1:${port}/-/ws` };
}

/** Builds what is stale, and runs the product as a child process. */
export async function startBuiltServer(options: ServerOptions = {}): Promise<BuiltServer> {
  build();
  const dataFolder = options.dataFolder ?? temporaryFolder();
  const [program, ...words] = [...(options.launcher ?? []), process.execPath];
  const main = join(options.root ?? ROOT, MAIN);
  const preload = [
    ...(options.quickCountdowns ? importing('quick-countdowns.mjs') : []),
    ...(options.quickMatches ? importing('quick-matches.mjs') : []),
  ];
  // Neither the developer's variables nor their `.env` reach the server under test.
  const child = spawn(
    program,
    [...words, ...preload, main, ...loopbackFlags(dataFolder), ...(options.args ?? [])],
    {
      cwd: join(ROOT, 'dist'),
      env: { PATH: process.env.PATH, ...options.env },
      stdio: ['ignore', 'pipe', 'pipe'],
    },
  );
  running.add(child);
  const closed = once(child, 'close').then(([code]) => {
    running.delete(child);
    return code as number | null;
  });
  const log: string[] = [];
  for (const input of [child.stdout, child.stderr]) {
    createInterface({ input }).on('line', (line) => log.push(line));
  }
  const waitForLog = (pattern: RegExp) => waitForLine(log, pattern, () => running.has(child));
  const kill = (signal: NodeJS.Signals) => {
    child.kill(signal);
    return closed;
  };
  const listening = await waitForLog(/ listening .*port=\d+/);
  return {
    ...loopbackUrls(Number(/port=(\d+)/.exec(listening)![1])),
    pid: child.pid!,
    dataFolder,
    log,
    waitForLog,
    kill,
    async stop() {
      await kill('SIGTERM');
      if (!options.dataFolder) removeFolder(dataFolder);
    },
  };
}
