import { msg } from '@lit/localize';
import type { ProxyFault } from '../../signalling/protocol/api.ts';

/** For a guest to pass on to the host, who will know the terms. */
export function describeProxyFault(fault: ProxyFault): string {
  return fault === 'no_upgrade'
    ? msg('The server’s proxy blocks WebSockets. Its owner must let the Upgrade header through.')
    : msg('The server’s proxy hides its address. Its owner must let the Host header through.');
}
