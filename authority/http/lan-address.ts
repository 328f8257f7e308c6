import { readFileSync } from 'node:fs';
import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';

type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>;

/** Containers, virtual machines and VPNs: no guest on the sofa can reach those. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vbox|vmnet|vmware|virtualbox|lxc|lxd|cni|podman|tun|tap|utun|wg|ppp|tailscale|zt)/i;

/** The address at which guests reach a server that is bound to `host`. Finding it sends no packet. */
export function lanAddressOf(host: string | undefined): string | null {
  if (host === undefined || host === '0.0.0.0' || host === '::') {
    return pickLanAddress(networkInterfaces(), routingTable());
  }
  return host === '::1' || host.startsWith('127.') ? null : host;
}

/** `routes` is Linux's table, and empty elsewhere. */
export function pickLanAddress(interfaces: Interfaces, routes: string): string | null {
  const defaults = routes
    .split('\n')
    .map((line) => line.split(/\s+/))
    .filter(([, destination, , , , , , mask]) => destination === '00000000' && mask === '00000000')
    .map(([name]) => name);
  const candidates = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(
        ({ address, family, internal }) =>
          family === 'IPv4' && !internal && !address.startsWith('169.254.'),
      )
      .map(({ address }) => ({
        address,
        merit:
          4 * Number(!VIRTUAL.test(name)) +
          2 * Number(defaults.includes(name)) +
          Number(address.startsWith('192.168.')),
      })),
  );
  return candidates.sort((a, b) => b.merit - a.merit)[0]?.address ?? null;
}

function routingTable(): string {
  try {
    return readFileSync('/proc/net/route', 'utf8');
  } catch {
    return '';
  }
}
