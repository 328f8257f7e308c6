import type { Setup } from '../../../rules/field/setup.ts';
import { decode, type ByteReader } from './bytes.ts';
import { choiceAt } from './codec.ts';
import { fieldLayout, type FieldSnapshot } from './field-layout.ts';
import { BLANK_ACK, packetsAfter, withPacket, type Ack } from './ack.ts';
import {
  PONG_LAYOUT,
  SECTION,
  TIMING_LAYOUT,
  type PongSnapshot,
  type Timing,
} from './round-layout.ts';
import { readSection, type Layout } from './section.ts';

/** A round as the authority has told it so far. */
export interface RoundSnapshot {
  readonly timing: Timing;
  readonly pong: PongSnapshot;
  readonly fields: readonly FieldSnapshot[];
}

/** The page's end of a stream: puts the round together from packets in any order. */
export class StreamReceiver {
  round: RoundSnapshot;
  ack: Ack = BLANK_ACK;
  private readonly layouts: readonly Layout<FieldSnapshot>[];

  constructor(
    private readonly stream: number,
    /** By seat. */
    setups: readonly Setup[],
  ) {
    this.layouts = setups.map(fieldLayout);
    this.round = {
      timing: TIMING_LAYOUT.blank,
      pong: PONG_LAYOUT.blank,
      fields: this.layouts.map(({ blank }) => blank),
    };
  }

  /** A packet that is malformed, older than the newest or of another stream changes nothing. */
  receive(bytes: Uint8Array): 'ignored' | 'in order' | 'after a gap' {
    const verdict = decode(bytes, (input) => {
      if (input.byte() !== this.stream) return null;
      const number = input.word();
      const step = packetsAfter(number, this.ack.newest);
      if (step <= 0) return null;
      this.round = this.readSections(input);
      this.ack = withPacket(this.ack, number);
      return step === 1 ? 'in order' : 'after a gap';
    });
    return verdict ?? 'ignored';
  }

  private readSections(input: ByteReader): RoundSnapshot {
    let { timing, pong, fields } = this.round;
    while (!input.isAtEnd) {
      const section = input.byte();
      if (section === SECTION.timing) timing = readSection(input, TIMING_LAYOUT, timing);
      else if (section === SECTION.pong) pong = readSection(input, PONG_LAYOUT, pong);
      else {
        const seat = section - SECTION.firstField;
        const field = readSection(input, choiceAt(this.layouts, seat), choiceAt(fields, seat));
        fields = fields.with(seat, field);
      }
    }
    return { timing, pong, fields };
  }
}
