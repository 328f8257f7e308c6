import { holderOf } from './address.ts';

/** Counts what each client address holds, up to a limit. */
export class AddressQuota {
  private readonly held = new Map<string, number>();

  constructor(readonly limit: number) {}

  /** Returns false, and counts nothing, when the address is at its limit. */
  take(address: string): boolean {
    const holder = holderOf(address);
    const count = this.held.get(holder) ?? 0;
    if (count >= this.limit) return false;
    this.held.set(holder, count + 1);
    return true;
  }

  release(address: string): void {
    const holder = holderOf(address);
    const count = this.held.get(holder) ?? 0;
    if (count > 1) this.held.set(holder, count - 1);
    else this.held.delete(holder);
  }
}
