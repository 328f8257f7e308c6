import { ByteWriter, decode, Malformed } from './bytes.ts';
import { listOf, oneOf, record, uint, word } from './codec.ts';
import type { Ack } from './ack.ts';
import { STAMPED_ACTIONS, type StampedAction } from '../stamped-action.ts';

/** This many keep a packet under 300 bytes. Any more wait for the next one. */
export const MAX_ACTIONS_PER_PACKET = 40;

/** What a page sends. Each repeats all unacknowledged actions, so their order does not matter. */
export interface UpPacket {
  readonly stream: number;
  readonly ack: Ack;
  /** No action that this packet leaves out is stamped before this frame. */
  readonly reached: number;
  /** The sequence number of the action before the first of `actions`. */
  readonly acknowledged: number;
  readonly actions: readonly StampedAction[];
}

const codec = record<UpPacket>({
  stream: { write: (out, value) => out.byte(value), read: (input) => input.byte() },
  ack: record<Ack>({ newest: word, earlier: word }),
  reached: uint,
  acknowledged: uint,
  actions: listOf(
    record<StampedAction>({ action: oneOf(STAMPED_ACTIONS), frame: uint, piece: uint }),
  ),
});

export function encodeUpPacket(packet: UpPacket): Uint8Array {
  const out = new ByteWriter();
  codec.write(out, packet);
  return out.finish();
}

export function decodeUpPacket(bytes: Uint8Array): UpPacket | null {
  return decode(bytes, (input) => {
    const packet = codec.read(input);
    if (input.isAtEnd && packet.actions.length <= MAX_ACTIONS_PER_PACKET) return packet;
    throw new Malformed('The packet is too long.');
  });
}
