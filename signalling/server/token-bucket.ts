import type { Rate } from '../protocol/limits.ts';

/** Allows a burst, and from then on a steady rate. Times are in ms. */
export class TokenBucket {
  private tokens: number;
  private filledAt = 0;

  constructor(private readonly rate: Rate) {
    this.tokens = rate.burst;
  }

  /** How many are left, with a fraction. */
  level(now: number): number {
    const earned = ((now - this.filledAt) * this.rate.perSecond) / 1000;
    return Math.min(this.rate.burst, this.tokens + earned);
  }

  take(now: number): boolean {
    const level = this.level(now);
    if (level < 1) return false;
    this.tokens = level - 1;
    this.filledAt = now;
    return true;
  }
}
