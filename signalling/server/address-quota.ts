import ipaddr from 'ipaddr.js';
import { parseAddress } from './address.ts';

const IPV6_NETWORK_GROUPS = 4;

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

/** One IPv6 subscriber can use any address of a /64 network, so the network is what is counted. */
export function holderOf(text: string): string {
  const address = parseAddress(text) ?? '';
  if (!address.includes(':')) return address || text;
  return ipaddr.IPv6.parse(address).parts.slice(0, IPV6_NETWORK_GROUPS).join(':');
}
