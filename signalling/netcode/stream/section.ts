import { Malformed, type ByteReader, type ByteWriter } from './bytes.ts';
import { keysOf, record, type Codecs } from './codec.ts';

/** A piece of a state that travels whole, or not at all. */
export interface Part<State> {
  readonly isSame: (a: State, b: State) => boolean;
  readonly write: (out: ByteWriter, state: State) => void;
  /** Gives the members of the state that this part replaces. */
  readonly read: (input: ByteReader, state: State) => Partial<State>;
}

/** How a state is split into parts, and what both ends take it to be before any packet. */
export interface Layout<State> {
  readonly blank: State;
  /** Those that change most often come first, where their bits of the mask take the least room. */
  readonly parts: readonly Part<State>[];
  /** A short cut: how many of the first parts may differ at all between two states. */
  readonly partsToCompare?: (a: State, b: State) => number;
}

/** Makes parts that each hold some members of a state. States are immutable, so `===` compares. */
export function membersOf<State>(): <Key extends keyof State>(
  codecs: Codecs<Pick<State, Key>>,
) => Part<State> {
  return (codecs) => {
    const keys = keysOf(codecs);
    const codec = record(codecs);
    return {
      isSame(a, b) {
        for (const key of keys) if (a[key] !== b[key]) return false;
        return true;
      },
      write: codec.write,
      read: (input) => codec.read(input) as Partial<State>,
    };
  };
}

/** A section as a sender sees it. */
export interface Source {
  /** 0 while the state is blank, and one more for each change. */
  readonly version: number;
  /** Writes a mask and the parts that a receiver lacks if it has `version` or a later one. */
  writeSince(out: ByteWriter, version: number): void;
}

/** A state that remembers when each part last changed, and so needs no history to give deltas. */
export class Section<State> implements Source {
  version = 0;
  private state: State;
  private readonly changedAt: number[];

  constructor(private readonly layout: Layout<State>) {
    this.state = layout.blank;
    this.changedAt = layout.parts.map(() => 0);
  }

  publish(state: State): void {
    const version = this.version + 1;
    const { parts, partsToCompare } = this.layout;
    for (let index = partsToCompare?.(this.state, state) ?? parts.length; index-- > 0;) {
      if (!parts[index]?.isSame(this.state, state)) this.version = this.changedAt[index] = version;
    }
    this.state = state;
  }

  writeSince(out: ByteWriter, version: number): void {
    const { changedAt, layout, state } = this;
    const last = changedAt.findLastIndex((at) => at > version);
    let mask = 0;
    for (let index = last; index >= 0; index--)
      mask = mask * 2 + Number((changedAt[index] ?? 0) > version);
    out.varint(mask);
    for (let index = 0; index <= last; index++) {
      if ((changedAt[index] ?? 0) > version) layout.parts[index]?.write(out, state);
    }
  }
}

/** Reads what `writeSince` wrote, and gives the state with those parts replaced. */
export function readSection<State>(input: ByteReader, layout: Layout<State>, before: State): State {
  const state = { ...before };
  for (let mask = input.varint(), index = 0; mask > 0; mask = Math.floor(mask / 2), index++) {
    const part = layout.parts[index];
    if (!part) throw new Malformed('A part is unknown.');
    if (mask % 2 === 1) Object.assign(state as object, part.read(input, state));
  }
  return state;
}
