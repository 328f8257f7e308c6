import type { IncomingHttpHeaders } from 'node:http';
import type { ProxyFault } from '../../signalling/protocol/api.ts';
import type { Log } from '../log.ts';

/** Longer than a page waits between two tries. */
const CURRENT_MS = 10_000;
const LOG_EVERY_MS = 10 * 60_000;

const ADVICE: Readonly<Record<ProxyFault, string>> = {
  no_upgrade:
    'a WebSocket arrived as a plain request: the proxy must pass on Upgrade and Connection, over HTTP/1.1',
  wrong_host:
    'the origin is not the Host: if the origin is your own address, the proxy must pass on Host with its port',
};

/**
 * Notices what a badly set up proxy does to pages. A browser never tells a page why its socket was
 * refused, so the page asks over HTTP for the `current` fault.
 */
export class ProxyFaults {
  private last: { readonly fault: ProxyFault; readonly at: number } | null = null;
  private readonly loggedAt = new Map<ProxyFault, number>();

  constructor(private readonly log: Log) {}

  get current(): ProxyFault | null {
    return this.last && performance.now() - this.last.at < CURRENT_MS ? this.last.fault : null;
  }

  note(fault: ProxyFault, { origin, host }: IncomingHttpHeaders): void {
    const at = performance.now();
    this.last = { fault, at };
    if (at - (this.loggedAt.get(fault) ?? -Infinity) < LOG_EVERY_MS) return;
    this.loggedAt.set(fault, at);
    this.log('page refused', { origin, host, reason: ADVICE[fault] });
  }
}
