import { isIPv6 } from 'node:net';

const IPV6_GROUPS = 8;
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
export function holderOf(address: string): string {
  const plain = address.replace(/^::ffff:(?=\d+\.)/i, '');
  if (!isIPv6(plain)) return plain;
  const [head = [], tail = []] = plain.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = Array<string>(IPV6_GROUPS - head.length - tail.length).fill('0');
  const network = [...head, ...zeros, ...tail].slice(0, IPV6_NETWORK_GROUPS);
  return network.map((group) => parseInt(group, 16)).join(':');
}
