/** The way that a round's packets travel. */
export type Path = 'webrtc' | 'websocket';

/** Messages whose event starts with this are the link's own, and never reach a room or a page. */
export const SIGNAL_PREFIX = 'link:';

/** `peer` numbers the offer, so that a late signal about an abandoned one is told apart. */
interface Description {
  readonly peer: number;
  readonly sdp: string;
}

export type ClientSignal =
  /** Asks for a data channel, and for a new one whenever it fails. */
  | { readonly event: 'link:request' }
  | { readonly event: 'link:answer'; readonly data: Description };

export type ServerSignal =
  | { readonly event: 'link:offer'; readonly data: Description }
  | {
      readonly event: 'link:candidates';
      readonly data: { readonly peer: number; readonly candidates: readonly string[] };
    }
  | { readonly event: 'link:path'; readonly data: { readonly path: Path } };

/** Unordered and never resent: a reliable channel would be no better than the socket. */
export const CHANNEL_CONFIG = { negotiated: true, id: 0, ordered: false, maxRetransmits: 0 };

/** The data channel is the only media section of an offer, and this is its id. */
export const MEDIA_ID = '0';
