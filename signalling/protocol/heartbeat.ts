/**
 * Both ends measure silence by counting beats of a timer, not by reading a clock. An end whose own
 * event loop stalls, or whose hidden tab is throttled, then never takes that for the other's silence.
 */
export const BEAT_MS = 100;

export function beatsIn(ms: number): number {
  return Math.ceil(ms / BEAT_MS);
}

/** After this much silence on the data channel, the socket is the path. */
export const FALLBACK_BEATS = beatsIn(500);

export type Heartbeat =
  /** Up the socket: a client asks for the time. */
  | { readonly kind: 'ping'; readonly sentAt: number }
  /** Down the socket: the ping's own stamp, and the authority's clock when it arrived. */
  | { readonly kind: 'pong'; readonly sentAt: number; readonly authorityAt: number }
  /** Down the data channel, and back unchanged. */
  | { readonly kind: 'probe'; readonly beat: number };

/** A binary frame whose first byte is at least this is the link's own; the rest are the round's. */
export const FIRST_LINK_BYTE = 0xf0;
const PING = FIRST_LINK_BYTE;
const PONG = FIRST_LINK_BYTE + 1;
const PROBE = FIRST_LINK_BYTE + 2;

/** Whether these bytes are a round's packet, which the link carries without reading. */
export function isPacket(bytes: Uint8Array): boolean {
  return (bytes[0] ?? FIRST_LINK_BYTE) < FIRST_LINK_BYTE;
}

export function encodeHeartbeat(heartbeat: Heartbeat): Uint8Array {
  switch (heartbeat.kind) {
    case 'ping':
      return pack(PING, [heartbeat.sentAt]);
    case 'pong':
      return pack(PONG, [heartbeat.sentAt, heartbeat.authorityAt]);
    case 'probe':
      return pack(PROBE, [heartbeat.beat]);
  }
}

export function decodeHeartbeat(bytes: Uint8Array): Heartbeat | null {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const is = (tag: number, numbers: number): boolean =>
    bytes[0] === tag && bytes.length === offsetOf(numbers);
  const read = (index: number): number => view.getFloat64(offsetOf(index));
  if (is(PING, 1)) return { kind: 'ping', sentAt: read(0) };
  if (is(PONG, 2)) return { kind: 'pong', sentAt: read(0), authorityAt: read(1) };
  if (is(PROBE, 1)) return { kind: 'probe', beat: read(0) };
  return null;
}

function pack(tag: number, numbers: readonly number[]): Uint8Array {
  const bytes = new Uint8Array(offsetOf(numbers.length));
  const view = new DataView(bytes.buffer);
  bytes[0] = tag;
  numbers.forEach((number, index) => view.setFloat64(offsetOf(index), number));
  return bytes;
}

function offsetOf(index: number): number {
  return 1 + index * Float64Array.BYTES_PER_ELEMENT;
}
