import { Malformed, requireWhole, type ByteReader, type ByteWriter } from './bytes.ts';

/** How one kind of value is laid out. Declared once, so that the two directions cannot disagree. */
export interface Codec<Value> {
  readonly write: (out: ByteWriter, value: Value) => void;
  readonly read: (input: ByteReader) => Value;
}

export type Codecs<Shape> = { readonly [Key in keyof Shape]-?: Codec<Shape[Key]> };

export const uint: Codec<number> = {
  write: (out, value) => out.varint(value),
  read: (input) => input.varint(),
};

export const word: Codec<number> = {
  write: (out, value) => out.word(value),
  read: (input) => input.word(),
};

/** A value that travels as a whole number. */
function numbered<Value>(
  toNumber: (value: Value) => number,
  fromNumber: (number: number) => Value,
): Codec<Value> {
  return {
    write: (out, value) => out.varint(toNumber(value)),
    read: (input) => fromNumber(input.varint()),
  };
}

/** 0, −1, 1, −2… travel as 0, 1, 2, 3…, so that a small number takes one byte whatever its sign. */
export const int: Codec<number> = numbered(
  (value) => (requireWhole(value, Number.MIN_SAFE_INTEGER) < 0 ? -2 * value - 1 : 2 * value),
  (number) => (number % 2 === 0 ? number / 2 : -(number + 1) / 2),
);

export const optionalUint: Codec<number | null> = numbered(
  (value) => (value === null ? 0 : requireWhole(value, 0) + 1),
  (number) => (number === 0 ? null : number - 1),
);

export function choiceAt<Choice>(choices: readonly Choice[], index: number): Choice {
  const choice = choices[index];
  if (choice === undefined) throw new Malformed('A choice is unknown.');
  return choice;
}

export function indexAmong<Choice>(choices: readonly Choice[], choice: Choice): number {
  const index = choices.indexOf(choice);
  if (index >= 0) return index;
  throw new RangeError(
    `The stream holds one of ${choices.join(', ')} here, not ${String(choice)}.`,
  );
}

/** A value that both ends know, and that takes no room. */
export function constant<const Value>(value: Value): Codec<Value> {
  return { write: (_, given) => void indexAmong([value], given), read: () => value };
}

export function oneOf<const Choice>(choices: readonly Choice[]): Codec<Choice> {
  return numbered(
    (choice) => indexAmong(choices, choice),
    (index) => choiceAt(choices, index),
  );
}

export const flag: Codec<boolean> = oneOf([false, true]);

export function nullable<Value>(codec: Codec<Value>): Codec<Value | null> {
  return {
    write(out, value) {
      flag.write(out, value !== null);
      if (value !== null) codec.write(out, value);
    },
    read: (input) => (flag.read(input) ? codec.read(input) : null),
  };
}

export function listOf<Item>(codec: Codec<Item>): Codec<readonly Item[]> {
  return {
    write(out, items) {
      out.varint(items.length);
      for (const item of items) codec.write(out, item);
    },
    read(input) {
      // Grown item by item, so that a false length runs out of bytes before it takes any memory.
      const items: Item[] = [];
      for (let left = input.varint(); left > 0; left--) items.push(codec.read(input));
      return items;
    },
  };
}

export function pairOf<Item>(codec: Codec<Item>): Codec<readonly [Item, Item]> {
  return {
    write: (out, pair) => pair.forEach((item) => codec.write(out, item)),
    read: (input) => [codec.read(input), codec.read(input)],
  };
}

export function keysOf<Shape extends object>(shape: Shape): (keyof Shape)[] {
  return Object.keys(shape) as (keyof Shape)[];
}

/** The members, one after another in the order listed. */
export function record<Shape>(codecs: Codecs<Shape>): Codec<Shape> {
  const keys = keysOf(codecs);
  return {
    write(out, value) {
      for (const key of keys) codecs[key].write(out, value[key]);
    },
    read(input) {
      const value = {} as Shape;
      for (const key of keys) value[key] = codecs[key].read(input);
      return value;
    },
  };
}
