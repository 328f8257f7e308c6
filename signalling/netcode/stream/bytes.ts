/** Thrown by a reader whose bytes are not what it was asked for. */
export class Malformed extends Error {}

const MORE = 0x80;
/** Eight groups of seven bits hold any safe integer. */
const LONGEST_VARINT = 8;

export class ByteWriter {
  private readonly bytes: number[] = [];

  get length(): number {
    return this.bytes.length;
  }

  byte(value: number): void {
    this.bytes.push(value);
  }

  /** Two bytes, the high one first. */
  word(value: number): void {
    this.bytes.push((value >> 8) & 0xff, value & 0xff);
  }

  /** Seven bits a byte, the lowest first. It divides, because shifts stop at 32 bits. */
  varint(value: number): void {
    let rest = value;
    for (; rest >= MORE; rest = Math.floor(rest / MORE)) this.bytes.push((rest % MORE) + MORE);
    this.bytes.push(rest);
  }

  /** Takes back all that was written after the first `length` bytes. */
  rewind(length: number): void {
    this.bytes.length = length;
  }

  finish(): Uint8Array {
    return new Uint8Array(this.bytes);
  }
}

export class ByteReader {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get isAtEnd(): boolean {
    return this.at === this.bytes.length;
  }

  byte(): number {
    const value = this.bytes[this.at++];
    if (value === undefined) throw new Malformed('The bytes end too soon.');
    return value;
  }

  word(): number {
    return (this.byte() << 8) | this.byte();
  }

  varint(): number {
    let value = 0;
    for (let group = 0, weight = 1; group < LONGEST_VARINT; group++, weight *= MORE) {
      const byte = this.byte();
      value += (byte % MORE) * weight;
      if (byte < MORE && Number.isSafeInteger(value)) return value;
    }
    throw new Malformed('A number is too large.');
  }
}

/** What `read` makes of the bytes, or null if they are malformed. */
export function decode<Value>(bytes: Uint8Array, read: (input: ByteReader) => Value): Value | null {
  try {
    return read(new ByteReader(bytes));
  } catch (error) {
    if (error instanceof Malformed) return null;
    throw error;
  }
}
