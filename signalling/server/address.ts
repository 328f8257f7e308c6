import ipaddr from 'ipaddr.js';

/** An IP address in its one spelling, without a zone or IPv6's wrapping of IPv4. Null if it is none. */
export function parseAddress(text: string): string | null {
  const [bare = ''] = text.split('%');
  const isAddress = ipaddr.IPv4.isValidFourPartDecimal(bare) || ipaddr.IPv6.isValid(bare);
  return isAddress ? ipaddr.process(bare).toString() : null;
}
