/** Thrown by a reader whose bytes are not what it was asked for. */
export class Malformed extends Error {}

/** Set in each byte of a varint but its last. */
export const MORE = 0x80;
/** Eight groups of seven bits hold any safe integer. */
const LONGEST_VARINT = 8;

/** Throws unless the value is a whole number within the bounds. Nothing is ever cut to fit. */
export function requireWhole(value: number, min: number, max = Number.MAX_SAFE_INTEGER): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new RangeError(`The stream holds a whole number from ${min} to ${max} here, not ${value}.`);
}

export class ByteWriter {
  private readonly bytes: number[] = [];

  get length(): number {
    return this.bytes.length;
  }

  byte(value: number): void {
    this.bytes.push(requireWhole(value, 0, 0xff));
  }

  /** Two bytes, the high one first. */
  word(value: number): void {
    this.bytes.push(requireWhole(value, 0, 0xffff) >> 8, value & 0xff);
  }

  /** Seven bits a byte, the lowest first. It divides, because shifts stop at 32 bits. */
  varint(value: number): void {
    let rest = requireWhole(value, 0);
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
