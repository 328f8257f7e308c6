import type { Command } from '../protocol/commands.ts';
import type { ServerMessage } from '../protocol/events.ts';
import type { Path } from '../protocol/signals.ts';

export type LinkStatus =
  | { readonly state: 'connecting' }
  | { readonly state: 'open'; readonly path: Path; readonly roundTripMs: number }
  /** The socket was lost, and the link is retrying by itself. */
  | { readonly state: 'away' };

/** What the page does with its link's traffic. Signalling and heartbeats stay below. */
export interface LinkListener {
  /** A socket has opened, the first or a later one, and the authority's clock is known. */
  onOpen(): void;
  onStatus(status: LinkStatus): void;
  onMessage(message: ServerMessage): void;
  onPacket(packet: Uint8Array): void;
}

/** The page's connection to the authority: a socket, and a data channel whenever one works. */
export interface Link {
  /** Dropped while no socket is open. */
  send(command: Command): void;
  /** Sends a packet on the current path, or on both when acknowledgements are `overdue`. */
  sendPacket(packet: Uint8Array, overdue: boolean): void;
  /** The authority's monotonic clock in ms, estimated from pings and slewed: it never runs back. */
  now(): number;
  readonly roundTripMs: number;
  /** Ends the link for good. */
  close(): void;
}
