import { lookup } from 'node:dns/promises';
import { isIP, isIPv4 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { isLoopback, isWildcard } from './address.ts';
import { describeError, type LinkLog } from './link-log.ts';

export interface WebRtcOptions {
  /** The IP address that the server is bound to, or undefined for every interface. */
  readonly host: string | undefined;
  /** The UDP port. With 0, a free one is picked. */
  readonly port: number;
  /** A name or an IP address. */
  readonly lanHost?: string | null | undefined;
  /** Where a forwarded port is reached from outside. Its port defaults to the server's own. */
  readonly publicAddress?: NamedAddress | null | undefined;
  /** Finds a name's addresses. The system's resolver by default. */
  readonly resolve?: (name: string) => Promise<readonly string[]>;
}

export interface NamedAddress {
  readonly host: string;
  readonly port?: number | null | undefined;
}

/** Home connections change address without warning, and their names follow within a minute or so. */
const LOOKUP_INTERVAL_MS = 30_000;

/** RFC 8445's priority for the best host candidate. Each later one is a step lower. */
const TOP_PRIORITY = 2130706431;
const PRIORITY_STEP = 256;

/** The addresses at which browsers are told to look for the server's UDP port. */
export class Candidates {
  private readonly named: readonly NamedAddress[];
  private readonly resolved = new Map<string, readonly string[]>();
  private readonly failing = new Set<string>();
  private readonly timer = setInterval(() => this.lookUpAll(), LOOKUP_INTERVAL_MS).unref();

  constructor(
    private readonly options: WebRtcOptions,
    private readonly log: LinkLog,
  ) {
    const { host, lanHost, publicAddress } = options;
    const lan = lanHost && !isLoopback(host) ? [{ host: lanHost }] : [];
    this.named = [...lan, ...(publicAddress ? [publicAddress] : [])].map((address) => ({
      ...address,
      host: address.host.replace(/^\[(.*)\]$/, '$1'),
    }));
    this.lookUpAll();
  }

  /** ICE candidate lines, nearest first, for a server whose UDP port is `ownPort`. */
  list(ownPort: number): string[] {
    const own = listeningAddresses(this.options.host).map((ip) => `${ip} ${ownPort}`);
    const named = this.named.flatMap(({ host, port }) =>
      (isIP(host) ? [host] : (this.resolved.get(host) ?? [])).map(
        (ip) => `${ip} ${port ?? ownPort}`,
      ),
    );
    return [...new Set([...own, ...named])].map(
      (endpoint, rank) =>
        `candidate:${rank + 1} 1 UDP ${TOP_PRIORITY - rank * PRIORITY_STEP} ${endpoint} typ host`,
    );
  }

  close(): void {
    clearInterval(this.timer);
  }

  private lookUpAll(): void {
    for (const { host } of this.named) if (!isIP(host)) void this.lookUp(host);
  }

  /** A failed look-up keeps the last addresses, which are more likely right than none. */
  private async lookUp(name: string): Promise<void> {
    try {
      const addresses = (await (this.options.resolve ?? resolveName)(name)).toSorted();
      if (addresses.join() !== this.resolved.get(name)?.join()) {
        this.log('address resolved', { name, addresses: addresses.join() });
      }
      this.resolved.set(name, addresses);
      this.failing.delete(name);
    } catch (error) {
      if (this.failing.has(name)) return;
      this.failing.add(name);
      this.log('address not resolved', { name, reason: describeError(error) });
    }
  }
}

async function resolveName(name: string): Promise<string[]> {
  return (await lookup(name, { all: true })).map(({ address }) => address);
}

/** Read afresh for each offer, since a laptop's addresses change with its network. */
function listeningAddresses(host: string | undefined): string[] {
  if (!isWildcard(host)) return [host];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ address, scopeid }) => isIPv4(address) || (host !== '0.0.0.0' && !scopeid))
    .toSorted((a, b) => Number(a.internal) - Number(b.internal))
    .map(({ address }) => address);
}
