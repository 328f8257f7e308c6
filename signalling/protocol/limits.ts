/** The largest message or packet that a client may send. A larger one closes the socket. */
export const MAX_MESSAGE_BYTES = 16 * 1024;

/** A larger packet would be split over datagrams and lost with any of them, so it takes the socket. */
export const MAX_CHANNEL_PACKET_BYTES = 1100;

export interface Rate {
  readonly perSecond: number;
  readonly burst: number;
}

/** What one client may send, counted for messages and for packets apart. */
export const CLIENT_RATE: Rate = { perSecond: 300, burst: 600 };

const MAX_QUOTED_CHARACTERS = 40;

/** As much of a client's text as an error repeats, so that no answer is large by request. */
export function excerptOf(text: string): string {
  return text.slice(0, MAX_QUOTED_CHARACTERS);
}
