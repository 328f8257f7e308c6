import { MAX_MESSAGE_BYTES } from '../protocol/limits.ts';
import { MEDIA_ID } from '../protocol/signals.ts';

/** All that is taken from a client's answer (RFC 8839, RFC 8122). None of it can name an address. */
const TAKEN_LINES = [
  /^a=ice-ufrag:[A-Za-z0-9+/]{4,256}$/,
  /^a=ice-pwd:[A-Za-z0-9+/]{22,256}$/,
  /^a=fingerprint:sha-256 [0-9A-Fa-f]{2}(?::[0-9A-Fa-f]{2}){31}$/,
  /^a=setup:(?:active|passive)$/,
];

const OWN_LINES = [
  'v=0',
  'o=- 0 0 IN IP4 0.0.0.0',
  's=-',
  't=0 0',
  `a=group:BUNDLE ${MEDIA_ID}`,
  'm=application 9 UDP/DTLS/SCTP webrtc-datachannel',
  'c=IN IP4 0.0.0.0',
  `a=mid:${MEDIA_ID}`,
  'a=sctp-port:5000',
  `a=max-message-size:${MAX_MESSAGE_BYTES}`,
];

/**
 * Writes a new answer around the credentials in a client's, or returns null if it lacks them. The
 * native library thus parses no stranger's text, and has no candidate to send to: it learns the
 * client's address from the client's own connectivity check.
 */
export function sanitiseAnswer(sdp: string): string | null {
  const lines = sdp.split(/\r?\n/);
  const taken = TAKEN_LINES.map((pattern) => lines.find((line) => pattern.test(line)));
  return taken.includes(undefined) ? null : [...OWN_LINES, ...taken, ''].join('\r\n');
}
