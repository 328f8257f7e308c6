import type { Rate } from '../protocol/limits.ts';
import { holderOf } from './address.ts';
import { TokenBucket } from './token-bucket.ts';

const SWEEP_INTERVAL_MS = 60_000;

/** Limits how often each client address may do something. Times are in ms. */
export class AddressThrottle {
  private readonly buckets = new Map<string, TokenBucket>();
  private sweptAt = 0;

  constructor(private readonly rate: Rate) {}

  allows(address: string, now: number): boolean {
    return (this.buckets.get(holderOf(address))?.level(now) ?? 1) >= 1;
  }

  /** Counts one more, unless the address is at its limit. */
  take(address: string, now: number): boolean {
    if (now - this.sweptAt > SWEEP_INTERVAL_MS) this.forgetCalmAddresses(now);
    const holder = holderOf(address);
    const bucket = this.buckets.get(holder) ?? new TokenBucket(this.rate);
    this.buckets.set(holder, bucket);
    return bucket.take(now);
  }

  private forgetCalmAddresses(now: number): void {
    this.sweptAt = now;
    for (const [holder, bucket] of this.buckets) {
      if (bucket.level(now) === this.rate.burst) this.buckets.delete(holder);
    }
  }
}
