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
  /** The round before any packet. */
  readonly blank: RoundSnapshot;
  round: RoundSnapshot;
  ack: Ack = BLANK_ACK;
  /** What this stream has told. In `round`, an earlier stream's sections fill in for the rest. */
  private told: RoundSnapshot;
  private readonly layouts: readonly Layout<FieldSnapshot>[];

  constructor(
    private stream: number,
    /** By seat. */
    setups: readonly Setup[],
  ) {
    this.layouts = setups.map(fieldLayout);
    const fields = this.layouts.map(({ blank }) => blank);
    this.blank = { timing: TIMING_LAYOUT.blank, pong: PONG_LAYOUT.blank, fields };
    this.round = this.told = this.blank;
  }

  /** Goes on with the same round on another stream, which starts from nothing. */
  changeTo(stream: number): void {
    this.stream = stream;
    this.told = this.blank;
    this.ack = BLANK_ACK;
  }

  /** A packet that is malformed, older than the newest or of another stream changes nothing. */
  receive(bytes: Uint8Array): 'ignored' | 'in order' | 'after a gap' {
    const verdict = decode(bytes, (input) => {
      if (input.byte() !== this.stream) return null;
      const number = input.word();
      const step = packetsAfter(number, this.ack.newest);
      if (step <= 0) return null;
      this.told = this.readSections(input);
      this.round = this.withGapsFilled(this.told);
      this.ack = withPacket(this.ack, number);
      return step === 1 ? 'in order' : 'after a gap';
    });
    return verdict ?? 'ignored';
  }

  private withGapsFilled({ timing, pong, fields }: RoundSnapshot): RoundSnapshot {
    const { blank, round } = this;
    const isBlank = (field: FieldSnapshot, seat: number): boolean => field === blank.fields[seat];
    return {
      timing: timing === blank.timing ? round.timing : timing,
      pong: pong === blank.pong ? round.pong : pong,
      fields: fields.some(isBlank)
        ? fields.map((field, seat) => (isBlank(field, seat) ? choiceAt(round.fields, seat) : field))
        : fields,
    };
  }

  private readSections(input: ByteReader): RoundSnapshot {
    let { timing, pong, fields } = this.told;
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
