import type { IncomingMessage } from 'node:http';
import { parseAddress } from '../../signalling/server/address.ts';

/** Who a request is from, as far as that can be believed. */
export interface Visitor {
  readonly address: string;
  /** The names, with their ports, under which the server was asked for. */
  readonly hosts: readonly string[];
  readonly isSecure: boolean;
  /** Whether a page of another origin made the request. A script sends no origin. */
  readonly isForeign: boolean;
}

export function visitorOf({ socket, headers }: IncomingMessage, trustProxy: boolean): Visitor {
  // Only a list's last entry comes from our proxy. The client wrote any before it.
  const forwarded = (name: string): string | undefined =>
    trustProxy ? headers[`x-forwarded-${name}`]?.toString().split(',').at(-1)?.trim() : undefined;
  const { origin } = headers;
  const hosts = [headers.host, forwarded('host')].filter((host) => host !== undefined);
  return {
    address: parseAddress(forwarded('for') ?? '') ?? parseAddress(socket.remoteAddress ?? '') ?? '',
    hosts,
    isSecure:
      ('encrypted' in socket && socket.encrypted === true) || forwarded('proto') === 'https',
    isForeign: origin !== undefined && !hosts.some((host) => isOriginOf(origin, host)),
  };
}

function isOriginOf(origin: string, host: string): boolean {
  try {
    const url = new URL(origin);
    return url.host === new URL(`${url.protocol}//${host}`).host;
  } catch {
    return false;
  }
}
