import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import * as v from 'valibot';
import { describeError } from '../../../signalling/server/link-log.ts';
import type { BotFailure } from '../../ports.ts';
import { EXTENSION, FROM_PROGRAM, type FromProgram, type ToProgram } from './messages.ts';

/** A program and its arguments. */
export type CommandWords = readonly [string, ...string[]];

export interface ProgramListener {
  hear(message: FromProgram): void;
  /** Called at most once, and nothing is heard after it. */
  fail(failure: BotFailure): void;
}

const LINE = v.pipe(v.string(), v.parseJson(), v.union([FROM_PROGRAM, EXTENSION]));

/** What a program may print between two messages to it. */
const ALLOWANCE = { bytes: 256 * 1024, lines: 256 };
/** From `quit` to the kill. */
const GRACE_MS = 250;
/** How much of a bad line goes into the log. */
const QUOTED_CHARACTERS = 80;
/** No other variable is passed on, as any might hold a secret. */
const INHERITED = ['PATH', 'HOME', 'LANG', 'TMPDIR'];
/** Where there are process groups, a program gets its own, so that its children end with it. */
const HAS_GROUPS = process.platform !== 'win32';

/** One run of an outside bot: a process with a line of JSON for each message, trusted in nothing. */
export class Program {
  private child: ChildProcessByStdio<Writable, Readable, null> | null = null;
  private printed = { bytes: 0, lines: 0 };

  constructor(
    [file, ...args]: CommandWords,
    /** Null once the program has failed, or has been told to quit. */
    private listener: ProgramListener | null,
  ) {
    const env = Object.fromEntries(INHERITED.map((name) => [name, process.env[name]]));
    try {
      const options = { env, detached: HAS_GROUPS, windowsHide: true };
      this.child = spawn(file, args, { ...options, stdio: ['pipe', 'pipe', 'ignore'] });
      this.watch(this.child);
    } catch (error) {
      // Node throws some failures to start, and emits the others.
      this.fail({ fault: 'missing', detail: describeError(error) });
    }
  }

  get isRunning(): boolean {
    return this.child !== null;
  }

  get isQuitting(): boolean {
    return this.isRunning && !this.listener;
  }

  send(message: ToProgram): void {
    this.printed = { bytes: 0, lines: 0 };
    this.child?.stdin.write(`${JSON.stringify(message)}\n`);
  }

  quit(): void {
    if (!this.listener) return;
    this.listener = null;
    this.send({ type: 'quit' });
    this.child?.stdin.end();
    setTimeout(() => this.kill(), GRACE_MS);
  }

  kill(): void {
    const { child } = this;
    this.child = this.listener = null;
    if (child?.pid === undefined) return;
    child.stdin.destroy();
    child.stdout.destroy();
    try {
      process.kill(HAS_GROUPS ? -child.pid : child.pid, 'SIGKILL');
    } catch {
      // All of it has ended already.
    }
  }

  private watch(child: ChildProcessByStdio<Writable, Readable, null>): void {
    child.on('error', (error) => this.fail({ fault: 'missing', detail: error.message }));
    if (child.pid === undefined) return;
    child.on('exit', (code, signal) => this.fail({ fault: 'exited', detail: `${signal ?? code}` }));
    // A pipe breaks when the program ends or stops listening, and both are noticed in their own way.
    child.stdin.on('error', () => {});
    child.stdout.on('data', ({ length }: Buffer) => this.count('bytes', length));
    createInterface({ input: child.stdout }).on('line', (line) => this.read(line));
    // A search takes all the time that it can get, and frames come first.
    setPriority(child.pid, constants.priority.PRIORITY_LOW);
  }

  private count(unit: keyof typeof ALLOWANCE, amount: number): void {
    this.printed[unit] += amount;
    if (this.printed[unit] <= ALLOWANCE[unit]) return;
    this.fail({ fault: 'flooded', detail: `over ${ALLOWANCE[unit]} ${unit}` });
  }

  private read(line: string): void {
    if (this.isRunning) this.count('lines', 1);
    if (!this.listener || line.trim() === '') return;
    const { success, output } = v.safeParse(LINE, line, { abortEarly: true });
    if (!success) this.fail({ fault: 'unreadable', detail: line.slice(0, QUOTED_CHARACTERS) });
    else if (v.is(FROM_PROGRAM, output)) this.listener.hear(output);
  }

  private fail(failure: BotFailure): void {
    const { listener } = this;
    this.kill();
    listener?.fail(failure);
  }
}
