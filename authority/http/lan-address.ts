import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';
import type { LanAddress } from '../../signalling/protocol/api.ts';
import { isLoopback, isWildcard } from '../../signalling/server/address.ts';

type Interfaces = NodeJS.Dict<
  Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal' | 'mac'>[]
>;

/** What the system knows of its networks. Asking sends no packet. */
export interface Network {
  interfaces(): Interfaces;
  /** The name of the default route's interface, from the routing table. */
  defaultInterface(): Promise<string>;
}

const SYSTEM: Network = {
  interfaces: networkInterfaces,
  defaultInterface: async () => (await import('systeminformation')).networkInterfaceDefault(),
};

/** A VPN may own the default route, but no guest on the sofa is in it. */
const TUNNEL = /^(tun|tap|utun|wg|ppp|zt)|vpn|wireguard|nordlynx|tailscale|zerotier/i;
/** A tunnel has no hardware address, whatever it is called. */
const NO_MAC = '00:00:00:00:00:00';
/** The networks of containers and virtual machines. A bridge with the default route is the LAN. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vbox|vmnet|vmware|virtualbox|lxc|lxd|cni|podman)/i;

/** The addresses at which guests may reach a server that is bound to `host`, the likeliest first. */
export class LanAddresses {
  private ranked: readonly LanAddress[] = [];
  private lastSeen = '';
  private isSettled = false;

  /** `named` is the address given by `--lan-host`. With it, nothing is detected. */
  constructor(
    private readonly host: string | undefined,
    private readonly named: string | undefined,
    private readonly network = SYSTEM,
  ) {}

  get all(): readonly LanAddress[] {
    return this.ranked;
  }

  get best(): string | null {
    return this.ranked[0]?.host ?? null;
  }

  /** Looks again, and says whether the best address is now another. */
  async refresh(): Promise<boolean> {
    const before = this.best;
    const { host, named } = this;
    if (named) this.ranked = [{ host: named, adapter: null }];
    else if (isWildcard(host)) await this.detect();
    else if (!isLoopback(host)) this.ranked = [{ host, adapter: null }];
    return this.best !== before;
  }

  /**
   * Reading the routes starts a program, so it is done only when the addresses have changed, and
   * once more after that, since a new network's route comes a moment after its address.
   */
  private async detect(): Promise<void> {
    const candidates = candidatesIn(this.network.interfaces());
    const seen = JSON.stringify(candidates);
    const isSame = seen === this.lastSeen;
    if (isSame && this.isSettled) return;
    const routed = candidates.length > 1 ? await this.network.defaultInterface() : '';
    this.ranked = candidates
      .toSorted((a, b) => meritOf(b, routed) - meritOf(a, routed))
      .map(({ host, adapter }) => ({ host, adapter }));
    this.lastSeen = seen;
    this.isSettled = isSame;
  }
}

interface Candidate extends LanAddress {
  readonly adapter: string;
  readonly isTunnel: boolean;
}

function candidatesIn(interfaces: Interfaces): Candidate[] {
  return Object.entries(interfaces).flatMap(([adapter, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .filter(({ address }) => !address.startsWith('169.254.'))
      .map(({ address, mac }) => ({
        host: address,
        adapter,
        isTunnel: mac === NO_MAC || TUNNEL.test(adapter),
      })),
  );
}

function meritOf({ host, adapter, isTunnel }: Candidate, routed: string): number {
  if (isTunnel) return 1;
  if (adapter === routed) return 4;
  if (VIRTUAL.test(adapter)) return 0;
  return host.startsWith('192.168.') ? 3 : 2;
}
