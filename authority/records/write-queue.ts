import { describeError } from '../../signalling/server/link-log.ts';
import type { Log } from '../log.ts';
import type { Database } from './database.ts';
import { kindOf } from './faults.ts';

/** Roughly what a waiting write takes beside its data. */
const OVERHEAD_BYTES = 500;

export interface Write {
  /** What is written. A later write with the same key takes the place of one that still waits. */
  readonly key: string;
  readonly bytes: number;
  /** May run more than once, until its transaction commits. */
  apply(database: Database): void;
}

/** Resolves to true once the write is on disk, or to false if it is put off or lost. */
export type Submit = (write: Write) => Promise<boolean>;

/** The writes to one file that are not on disk yet, the oldest first. */
export class WriteQueue {
  private readonly writes = new Map<string, Write>();
  private waiters: { readonly key: string; readonly answer: (isStored: boolean) => void }[] = [];
  private bytes = 0;
  private dropped = 0;

  constructor(
    private readonly log: Log,
    private readonly backlogBytes: number,
  ) {}

  get size(): number {
    return this.writes.size;
  }

  add(write: Write): Promise<boolean> {
    this.remove(write.key);
    this.writes.set(write.key, write);
    this.bytes += write.bytes + OVERHEAD_BYTES;
    return new Promise((answer) => this.waiters.push({ key: write.key, answer }));
  }

  /** Stores all that waits in one transaction, so a slow disk syncs once for many. Or throws. */
  commit(database: Database): void {
    if (this.size === 0) return;
    database.transaction(() => {
      for (const write of this.writes.values()) this.apply(database, write);
    });
    for (const { key, answer } of this.waiters.splice(0)) answer(this.writes.has(key));
    this.writes.clear();
    this.bytes = 0;
  }

  /** Lets the callers go on. Their writes stay for a later commit, as far as the backlog holds. */
  putOff(): void {
    for (const { answer } of this.waiters.splice(0)) answer(false);
    for (const key of this.writes.keys()) {
      if (this.bytes <= this.backlogBytes || this.size === 1) break;
      this.remove(key);
      this.dropped++;
    }
  }

  /** Gives the number of writes that the backlog has had no room for, and counts afresh. */
  takeDropped(): number {
    const { dropped } = this;
    this.dropped = 0;
    return dropped;
  }

  private apply(database: Database, write: Write): void {
    try {
      database.savepoint(() => write.apply(database));
    } catch (error) {
      if (kindOf(error) !== 'bug') throw error;
      // It would fail at every try, and hold up all the others.
      this.remove(write.key);
      this.log('write fault', { error: describeError(error) });
    }
  }

  private remove(key: string): void {
    const write = this.writes.get(key);
    if (write) this.bytes -= write.bytes + OVERHEAD_BYTES;
    this.writes.delete(key);
  }
}
