/** Packets have a pipe of their own beside these messages, on this descriptor of the peer process. */
export const PACKET_PIPE_FD = 4;

/** The peer process reports `alive` this often. */
export const ALIVE_INTERVAL_MS = 1000;

/** From the server to its peer process. */
export type PeerOrder =
  | { readonly type: 'open'; readonly peer: number }
  | { readonly type: 'answer'; readonly peer: number; readonly sdp: string }
  | { readonly type: 'close'; readonly peer: number };

/** What the peer process has to say about one peer. */
export type PeerEvent =
  | { readonly type: 'offer'; readonly peer: number; readonly sdp: string }
  | { readonly type: 'answered'; readonly peer: number }
  | { readonly type: 'connected'; readonly peer: number }
  | { readonly type: 'closed'; readonly peer: number; readonly reason: string };

/** From the peer process to the server. */
export type PeerReport =
  | PeerEvent
  | { readonly type: 'ready'; readonly port: number }
  | { readonly type: 'alive' }
  /** The native library cannot be loaded, and no restart will change that. */
  | { readonly type: 'unavailable'; readonly reason: string }
  | { readonly type: 'failed'; readonly reason: string };
