import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Log } from '../log.ts';
import type { Database } from './database.ts';
import { kindOf } from './faults.ts';
import { WriteQueue, type Write } from './write-queue.ts';

export interface WriterLimits {
  /** How long callers wait for a busy file, before it counts as failing. */
  readonly patienceMs: number;
  /** Between tries of a failing disk. */
  readonly retryMs: number;
  readonly backlogBytes: number;
}

export interface Destination {
  /** Throws why, if the file cannot be written. */
  openForWriting(): Database;
  /** Deals with a fault as far as it can, and words it for the log. */
  handleFault(error: unknown): string;
  close(): void;
}

export interface WriterParts {
  readonly records: Destination;
  readonly rooms: Destination;
  readonly log: Log;
  readonly onStatus: (isStoring: boolean) => void;
}

type State =
  | { readonly kind: 'ready' }
  | { readonly kind: 'busy'; readonly since: number }
  | { readonly kind: 'failing' | 'refused'; readonly reason: string };

interface Target {
  readonly destination: Destination;
  readonly queue: WriteQueue;
  state: State;
}

const BUSY_RETRY_MS = 10;
/** How long a stopping server waits for a busy file. The whole stop has under 2 s. */
const LAST_WAIT_MS = 1000;

/** Decides when the waiting writes go to disk, and says when storing stops and resumes. */
export class Writer {
  private readonly targets: Readonly<Record<'records' | 'rooms', Target>>;
  private timer: NodeJS.Timeout | undefined;
  private isFlushDue = false;
  private isStoring = true;
  private isClosed = false;

  constructor(
    private readonly parts: WriterParts,
    private readonly limits: WriterLimits,
  ) {
    const targetFor = (destination: Destination): Target => ({
      destination,
      queue: new WriteQueue(parts.log, limits.backlogBytes),
      state: { kind: 'ready' },
    });
    this.targets = { records: targetFor(parts.records), rooms: targetFor(parts.rooms) };
  }

  submit(file: 'records' | 'rooms', write: Write): Promise<boolean> {
    const { queue, state } = this.targets[file];
    const isStored = queue.add(write);
    if (this.isClosed || 'reason' in state) queue.putOff();
    else if (!this.isFlushDue) {
      this.isFlushDue = true;
      // After the other requests that have arrived, so that they share the transaction.
      setImmediate(() => this.flush());
    }
    return isStored;
  }

  /** Opens the files if need be, writes what waits, and arranges another try if that fails. */
  flush(): void {
    if (this.isClosed) return;
    this.isFlushDue = false;
    const { records, rooms } = this.targets;
    this.commit(records);
    // A room's tally must not reach the disk before the round that it counts. But records that
    // are refused may stay so for good, and are no reason to lose the rooms too.
    const isRoundWaiting = records.queue.size > 0 && records.state.kind !== 'refused';
    if (!isRoundWaiting) this.commit(rooms);
    else if (records.state.kind === 'failing') rooms.queue.putOff();
    this.report();

    clearTimeout(this.timer);
    if (records.state.kind === 'ready' && rooms.state.kind === 'ready') return;
    const { retryMs } = this.limits;
    this.timer = setTimeout(() => this.flush(), this.isBusy ? BUSY_RETRY_MS : retryMs);
  }

  /** Writes what can still be written, and lets go of the files. */
  async close(): Promise<void> {
    const deadline = performance.now() + LAST_WAIT_MS;
    do this.flush();
    while (this.isBusy && performance.now() < deadline);
    this.isClosed = true;
    clearTimeout(this.timer);
    // The callers that have just been answered still read their ranks.
    await nextTurn();

    let lost = 0;
    for (const { queue, destination } of Object.values(this.targets)) {
      queue.putOff();
      lost += queue.size + queue.takeDropped();
      destination.close();
    }
    if (lost > 0) this.parts.log('writes lost', { count: lost });
  }

  private get isBusy(): boolean {
    return Object.values(this.targets).some(({ state }) => state.kind === 'busy');
  }

  private commit(target: Target): void {
    try {
      target.queue.commit(target.destination.openForWriting());
      target.state = { kind: 'ready' };
    } catch (error) {
      target.state = this.stateAfter(error, target);
      if (target.state.kind !== 'busy') target.queue.putOff();
    }
  }

  private stateAfter(error: unknown, { state, destination }: Target): State {
    const fault = kindOf(error);
    if (fault === 'refused') return { kind: 'refused', reason: destination.handleFault(error) };
    if (state.kind === 'failing') return state;
    const since = state.kind === 'busy' ? state.since : performance.now();
    if (fault === 'busy' && performance.now() - since < this.limits.patienceMs) {
      return { kind: 'busy', since };
    }
    return { kind: 'failing', reason: destination.handleFault(error) };
  }

  /** One line when storing stops and one when it resumes, however many writes fail in between. */
  private report(): void {
    const { log, onStatus } = this.parts;
    const targets = Object.values(this.targets);
    const [reason] = targets.flatMap(({ state }) => ('reason' in state ? state.reason : []));
    if (this.isStoring === (reason === undefined)) return;
    this.isStoring = reason === undefined;
    if (this.isStoring) {
      const lost = targets.reduce((sum, { queue }) => sum + queue.takeDropped(), 0);
      log('store available', { lost });
    } else {
      log('store unavailable', { reason, effect: 'play goes on, and storing resumes by itself' });
    }
    onStatus(this.isStoring);
  }
}
