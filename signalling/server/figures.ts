import type { Path } from '../protocol/signals.ts';

export type LinkRefusal =
  | 'invalid_payload'
  | 'message_size'
  | 'rate'
  | 'flood'
  | 'backlog'
  | 'silence'
  | 'slow_reader'
  | 'connections_per_address'
  | 'peers_per_address';

/** Totals since the server started. */
export interface LinkCounters {
  /** Moves from a data channel to the socket. */
  fallbacks: number;
  peerProcessFailures: number;
  packetsIn: number;
  packetsOut: number;
  readonly refusals: Record<LinkRefusal, number>;
}

export interface LinkFigures extends Readonly<LinkCounters> {
  /** Open connections, by the path that each is on now. */
  readonly connections: Readonly<Record<Path, number>>;
  /** Data channels that are open or being set up. */
  readonly peers: number;
}

export function newCounters(): LinkCounters {
  return {
    fallbacks: 0,
    peerProcessFailures: 0,
    packetsIn: 0,
    packetsOut: 0,
    refusals: {
      invalid_payload: 0,
      message_size: 0,
      rate: 0,
      flood: 0,
      backlog: 0,
      silence: 0,
      slow_reader: 0,
      connections_per_address: 0,
      peers_per_address: 0,
    },
  };
}
