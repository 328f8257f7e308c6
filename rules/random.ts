/** 128 bits, as four unsigned 32-bit words. */
export type Seed = readonly [number, number, number, number];

/** Each use of a seed draws from a stream of its own, so that one tells nothing about another. */
const STREAMS = { pieces: 0, holes: 1, dig: 2, ten: 3, bot: 4 } as const;
export type Stream = keyof typeof STREAMS;

/** Returns a whole number from 0 to `bound` − 1, each equally likely. */
export type Draw = (bound: number) => number;

/**
 * The draws that belong to one `index` of a stream: a bag, a piece, a hole. They are a pure
 * function of the arguments. The generator is a ChaCha cipher, because a player sees its output
 * all round long and must not be able to work the seed out from it.
 */
export function drawsFor(seed: Seed, stream: Stream, index: number): Draw {
  let words: number[] = [];
  let blocks = 0;
  return (bound) => {
    const fairLimit = 2 ** 32 - (2 ** 32 % bound);
    for (;;) {
      const word = words.pop();
      if (word === undefined) words = chachaBlock(seed, [blocks++, 0, index, STREAMS[stream]]);
      else if (word < fairLimit) return word % bound;
    }
  };
}

export function shuffle<Item>(items: readonly Item[], draw: Draw): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(draw(left.length), 1));
}

const CHACHA_CONSTANTS = [0x61707865, 0x3120646e, 0x79622d36, 0x6b206574];
const DOUBLE_ROUNDS = 4;
/** The words that each quarter round mixes: four columns, then four diagonals. */
const QUARTER_ROUNDS = [
  [0, 4, 8, 12],
  [1, 5, 9, 13],
  [2, 6, 10, 14],
  [3, 7, 11, 15],
  [0, 5, 10, 15],
  [1, 6, 11, 12],
  [2, 7, 8, 13],
  [3, 4, 9, 14],
] as const;

function chachaBlock(key: Seed, position: readonly number[]): number[] {
  const start = [...CHACHA_CONSTANTS, ...key, ...key, ...position];
  const state = Int32Array.from(start);
  const word = (index: number): number => state[index] ?? 0;
  const mix = (sum: number, addend: number, target: number, bits: number): void => {
    state[sum] = word(sum) + word(addend);
    const mixed = word(target) ^ word(sum);
    state[target] = (mixed << bits) | (mixed >>> (32 - bits));
  };
  for (let round = 0; round < DOUBLE_ROUNDS; round++) {
    for (const [a, b, c, d] of QUARTER_ROUNDS) {
      mix(a, b, d, 16);
      mix(c, d, b, 12);
      mix(a, b, d, 8);
      mix(c, d, b, 7);
    }
  }
  return start.map((first, index) => (first + word(index)) >>> 0);
}
