import * as v from 'valibot';
import type { Envelope } from '../protocol/commands.ts';
import type { Refusal } from '../protocol/errors.ts';
import { refusal } from '../protocol/refusals.ts';
import type { ClientSignal } from '../protocol/signals.ts';

const ENVELOPE = v.object({ event: v.string(), data: v.optional(v.unknown()) });

const SIGNAL = v.variant('event', [
  v.object({ event: v.literal('link:request') }),
  v.object({
    event: v.literal('link:answer'),
    data: v.object({ peer: v.number(), sdp: v.string() }),
  }),
]);

export function parseEnvelope(text: string): Envelope | Refusal {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return refusal('not_json');
  }
  return v.is(ENVELOPE, json) ? json : refusal('malformed_message');
}

export function parseSignal(envelope: Envelope): ClientSignal | Refusal {
  return v.is(SIGNAL, envelope) ? envelope : refusal('malformed_signal');
}

/** The `room:error` message that tells a client of a refusal. */
export function encodeRefusal(
  event: string | null,
  { code, message, reason, params }: Refusal,
): string {
  return JSON.stringify({ event: 'room:error', data: { event, code, message, reason, params } });
}
