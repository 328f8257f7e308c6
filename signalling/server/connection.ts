import type { Envelope } from '../protocol/commands.ts';
import type { Path } from '../protocol/signals.ts';

/** One client as the authority sees it, whichever path carries its packets. */
export interface Connection {
  /** Unique while the server runs. For the log. */
  readonly id: number;
  /** The client's IP address. */
  readonly address: string;
  readonly path: Path;
  /** Sends an encoded JSON message over the socket. A client far behind in reading is closed. */
  sendText(text: string): void;
  /**
   * Sends a packet on the current path, or on both when acknowledgements are `overdue`. While the
   * client is behind in reading the packet is dropped, as if it were lost on the way.
   */
  sendPacket(packet: Uint8Array, overdue: boolean): void;
  close(reason: string): void;
}

/** What the authority does with one connection's traffic. Signalling and heartbeats stay below. */
export interface ConnectionListener {
  onMessage(message: Envelope): void;
  onPacket(packet: Uint8Array): void;
  /** Called once, and last. */
  onClose(reason: string): void;
}

export type AcceptConnection = (connection: Connection) => ConnectionListener;
