import ipaddr from 'ipaddr.js';

/** An IP address in its one spelling, without a zone or IPv6's wrapping of IPv4. Null if it is none. */
export function parseAddress(text: string): string | null {
  const [bare = ''] = text.split('%');
  const isAddress = ipaddr.IPv4.isValidFourPartDecimal(bare) || ipaddr.IPv6.isValid(bare);
  return isAddress ? ipaddr.process(bare).toString() : null;
}

const IPV6_NETWORK_GROUPS = 4;

/** One IPv6 subscriber can use any address of a /64 network, so the network is what is counted. */
export function holderOf(text: string): string {
  const address = parseAddress(text) ?? '';
  if (!address.includes(':')) return address || text;
  return ipaddr.IPv6.parse(address).parts.slice(0, IPV6_NETWORK_GROUPS).join(':');
}

/** Whether a server that is bound to `host` listens on every interface. */
export function isWildcard(host: string | undefined): host is undefined | '0.0.0.0' | '::' {
  return host === undefined || host === '0.0.0.0' || host === '::';
}

export function isLoopback(host: string | undefined): boolean {
  return host !== undefined && (host === '::1' || host.startsWith('127.'));
}
