import { MORE, type ByteReader, type ByteWriter } from './bytes.ts';
import { choiceAt, keysOf, record, type Codecs } from './codec.ts';

/** A piece of a state that travels whole, or not at all. */
export interface Part<State> {
  /** The members of the state that it is drawn from. States are immutable, so `===` compares them. */
  readonly members: readonly (keyof State)[];
  /** A closer look, for a part that may be the same although one of its members is not. */
  readonly isSame?: (a: State, b: State) => boolean;
  readonly write: (out: ByteWriter, state: State) => void;
  /** Gives the members of the state that this part replaces. */
  readonly read: (input: ByteReader, state: State) => Partial<State>;
  /** A receiver works such a change out for itself. It is no news, and travels only along with news. */
  readonly isRoutine?: (before: State, after: State) => boolean;
  /** Not even the field's own page can predict a change of it. */
  readonly isSurprise?: boolean;
}

export function routine<State>(part: Part<State>): Part<State> {
  return { ...part, isRoutine: () => true };
}

export function surprise<State>(part: Part<State>): Part<State> {
  return { ...part, isSurprise: true };
}

/** A mask is laid out like a varint, but is read byte by byte, and so may have any length. */
const BITS_PER_MASK_BYTE = 7;

/** How a state is split into parts, and what both ends take it to be before any packet. */
export interface Layout<State> {
  readonly blank: State;
  /** Those that change most often come first, where their bits of the mask take the least room. */
  readonly parts: readonly Part<State>[];
  /** For each member of the state, the indexes of the parts that are drawn from it. */
  readonly partsOf: ReadonlyMap<keyof State, readonly number[]>;
}

export function layoutOf<State>(blank: State, parts: readonly Part<State>[]): Layout<State> {
  const partsOf = new Map<keyof State, number[]>();
  parts.forEach(({ members }, index) => {
    for (const member of members) partsOf.set(member, [...(partsOf.get(member) ?? []), index]);
  });
  return { blank, parts, partsOf };
}

/** Makes parts that each hold some members of a state. */
export function membersOf<State>(): <Key extends keyof State>(
  codecs: Codecs<Pick<State, Key>>,
) => Part<State> {
  return (codecs) => {
    const codec = record(codecs);
    return {
      members: keysOf(codecs),
      write: codec.write,
      read: (input) => codec.read(input) as Partial<State>,
    };
  };
}

/** A section as a sender sees it. */
export interface Source {
  /** 0 while the state is blank, and one more for each change. */
  readonly version: number;
  /** The latest version that held a surprise. */
  readonly surprisedIn: number;
  /** Writes a mask and the parts that a receiver lacks if it has `version` or a later one. */
  writeSince(out: ByteWriter, version: number): void;
}

/** A state that remembers when each part last changed, and so needs no history to give deltas. */
export class Section<State> implements Source {
  version = 0;
  surprisedIn = 0;
  private state: State;
  private readonly changedAt: number[];

  constructor(private readonly layout: Layout<State>) {
    this.state = layout.blank;
    this.changedAt = layout.parts.map(() => 0);
  }

  /** Says whether the state holds any news. This is the stream's only test for a change. */
  publish(state: State): boolean {
    const { parts, partsOf } = this.layout;
    const changed: number[] = [];
    for (const member in state) {
      if (state[member] === this.state[member]) continue;
      for (const index of partsOf.get(member) ?? []) {
        if (!parts[index]?.isSame?.(this.state, state)) changed.push(index);
      }
    }
    if (changed.every((index) => parts[index]?.isRoutine?.(this.state, state))) return false;
    this.version++;
    for (const index of changed) {
      this.changedAt[index] = this.version;
      if (parts[index]?.isSurprise) this.surprisedIn = this.version;
    }
    this.state = state;
    return true;
  }

  writeSince(out: ByteWriter, version: number): void {
    const isLacking = (index: number): boolean => (this.changedAt[index] ?? 0) > version;
    const last = this.changedAt.findLastIndex((at) => at > version);
    for (let first = 0; first <= Math.max(0, last); first += BITS_PER_MASK_BYTE) {
      let byte = first + BITS_PER_MASK_BYTE <= last ? MORE : 0;
      for (let bit = 0; bit < BITS_PER_MASK_BYTE; bit++)
        if (isLacking(first + bit)) byte |= 1 << bit;
      out.byte(byte);
    }
    for (let index = 0; index <= last; index++) {
      if (isLacking(index)) this.layout.parts[index]?.write(out, this.state);
    }
  }
}

/** Reads what `writeSince` wrote, and gives the state with those parts replaced. */
export function readSection<State extends object>(
  input: ByteReader,
  layout: Layout<State>,
  before: State,
): State {
  const state = { ...before };
  for (const part of readMask(input, layout.parts)) Object.assign(state, part.read(input, state));
  return state;
}

function readMask<State>(input: ByteReader, parts: readonly Part<State>[]): Part<State>[] {
  const present: Part<State>[] = [];
  for (let first = 0, byte = MORE; byte >= MORE; first += BITS_PER_MASK_BYTE) {
    byte = input.byte();
    for (let bit = 0; bit < BITS_PER_MASK_BYTE; bit++) {
      if (byte & (1 << bit)) present.push(choiceAt(parts, first + bit));
    }
  }
  return present;
}
