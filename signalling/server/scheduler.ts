import type { Rate } from '../protocol/limits.ts';
import { TokenBucket } from './token-bucket.ts';

/** The work that one connection may cause, in ms. A player's page causes about 2 ms a second. */
const WORK_BUDGET: Rate = { perSecond: 100, burst: 200 };

/** After this much work in all, the event loop gets to run frames and read sockets. */
const SLICE_MS = 4;
/** After this much work for one connection, it is the next one's turn. */
const TURN_MS = 1;
/** A job that takes longer was probably held up by the machine, which is not the client's doing. */
const MAX_CHARGE_MS = 50;

export type Job = () => void;

/** One connection's jobs. They run in order, and never from within `push`. */
export interface WorkQueue {
  push(job: Job): void;
  /** How many jobs are waiting. */
  readonly length: number;
}

interface Account {
  readonly jobs: Job[];
  readonly budget: TokenBucket;
  readonly onFault: (error: unknown) => void;
  /** Whether it is in a line, having its turn, or waiting for its budget. */
  isActive: boolean;
  /** Whether its last turn was used up. */
  isHeavy: boolean;
}

/**
 * Shares the thread between connections by the time that their jobs take: fair queueing, with a
 * budget. Connections take turns, light ones before heavy ones, and one that has overspent waits.
 */
export class Scheduler {
  private readonly light: Account[] = [];
  private readonly heavy: Account[] = [];
  private isAwake = false;

  constructor(private readonly now: () => number = () => performance.now()) {}

  /** `onFault` is given whatever one of the queue's jobs throws. */
  open(onFault: (error: unknown) => void): WorkQueue {
    const jobs: Job[] = [];
    const budget = new TokenBucket(WORK_BUDGET);
    const account: Account = { jobs, budget, onFault, isActive: false, isHeavy: false };
    return {
      push: (job) => {
        jobs.push(job);
        if (!account.isActive) this.lineUp(account);
      },
      get length() {
        return jobs.length;
      },
    };
  }

  private lineUp(account: Account): void {
    account.isActive = account.jobs.length > 0;
    if (!account.isActive) return;
    const waitMs = account.budget.msUntilSolvent(this.now());
    if (waitMs > 0) return void setTimeout(() => this.lineUp(account), Math.ceil(waitMs)).unref();
    (account.isHeavy ? this.heavy : this.light).push(account);
    this.wake();
  }

  private wake(): void {
    if (this.isAwake) return;
    this.isAwake = true;
    setImmediate(() => void this.runSlice());
  }

  private async runSlice(): Promise<void> {
    await settled();
    const endsAt = this.now() + SLICE_MS;
    while (this.light.length > 0 && this.now() < endsAt) await this.giveTurn(this.light);
    // At least one heavy turn a slice, so that a crowd of light connections starves nobody.
    do await this.giveTurn(this.heavy);
    while (this.heavy.length > 0 && this.now() < endsAt);
    this.isAwake = false;
    if (this.light.length + this.heavy.length > 0) this.wake();
  }

  private async giveTurn(line: Account[]): Promise<void> {
    const account = line.shift();
    if (!account) return;
    const began = this.now();
    let spentMs = 0;
    while (account.jobs.length > 0 && spentMs < TURN_MS) {
      try {
        account.jobs.shift()?.();
      } catch (error) {
        account.onFault(error);
      }
      await settled();
      spentMs = this.now() - began;
    }
    account.budget.charge(Math.min(spentMs, MAX_CHARGE_MS), began + spentMs);
    account.isHeavy = spentMs >= TURN_MS;
    this.lineUp(account);
  }
}

/**
 * Awaited from a promise's callback, it returns after all other such callbacks, and those that they
 * add. A job is thus charged for its `async` part too, which is most of an HTTP request.
 */
function settled(): Promise<void> {
  return new Promise((resolve) => process.nextTick(resolve));
}
