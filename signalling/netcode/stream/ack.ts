/** Packets down are numbered from 1, and the number wraps around. */
export const PACKET_NUMBERS = 0x10000;

/** How many packets before the newest one an ack speaks of. */
const ACK_SPAN = 16;

/** Which packets a page has taken. */
export interface Ack {
  readonly newest: number;
  /** Bit n is set if packet `newest` − 1 − n was taken. */
  readonly earlier: number;
}

/** The packets before the first count as taken, so that they do not look lost. */
export const BLANK_ACK: Ack = { newest: 0, earlier: 2 ** ACK_SPAN - 1 };

/** How many packets `number` comes after `other`; negative if it comes before. */
export function packetsAfter(number: number, other: number): number {
  return ((number - other) << 16) >> 16;
}

/** The ack after a packet that is newer than all before it. */
export function withPacket({ newest, earlier }: Ack, number: number): Ack {
  const step = packetsAfter(number, newest);
  const shifted = step > ACK_SPAN ? 0 : ((earlier << 1) | 1) << (step - 1);
  return { newest: number, earlier: shifted & BLANK_ACK.earlier };
}

export function confirms({ newest, earlier }: Ack, number: number): boolean {
  const age = packetsAfter(newest, number);
  return age === 0 || (age > 0 && age <= ACK_SPAN && ((earlier >> (age - 1)) & 1) === 1);
}
