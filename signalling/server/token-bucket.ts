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
    if (this.level(now) < 1) return false;
    this.charge(1, now);
    return true;
  }

  /** For a cost that is known only afterwards. It may leave a debt. */
  charge(tokens: number, now: number): void {
    this.tokens = this.level(now) - tokens;
    this.filledAt = now;
  }

  /** How long it takes to earn off the debt, or 0 without one. */
  msUntilSolvent(now: number): number {
    return (Math.max(0, -this.level(now)) * 1000) / this.rate.perSecond;
  }
}
