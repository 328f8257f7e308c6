import { inspect } from 'node:util';
import { runInNewContext } from 'node:vm';

/** `npm run fuzz` raises this to a million. The same seed always gives the same cases. */
const CASES = Number(process.env.FUZZ_CASES ?? 3000);
const SEED = Number(process.env.FUZZ_SEED ?? 1);

/** A batch that takes this long has a case that hangs. */
const BATCH = { cases: 500, timeoutMs: 60_000 };

/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Dice = (bound: number) => number;

export function seededDice(seed: number): Dice {
  let state = seed;
  return (bound) => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) % bound;
  };
}

export function pick<T>(dice: Dice, choices: readonly T[]): T {
  return choices[dice(choices.length)]!;
}

/** Gives `check` many generated inputs. If it throws or hangs, fails with the input that did it. */
export function fuzz<T>(generate: (dice: Dice) => T, check: (input: T) => void): void {
  const dice = seededDice(SEED);
  let done = 0;
  let input: T | undefined;
  const runBatch = () => {
    for (const end = Math.min(done + BATCH.cases, CASES); done < end; done++) {
      check((input = generate(dice)));
    }
  };
  try {
    // Only a script's timeout can interrupt a loop that never ends.
    while (done < CASES) runInNewContext('runBatch()', { runBatch }, { timeout: BATCH.timeoutMs });
  } catch (cause) {
    const shown = inspect(input, { depth: null, maxArrayLength: null });
    throw new Error(`Case ${done} of FUZZ_SEED=${SEED} failed: ${String(cause)}\n${shown}`, {
      cause,
    });
  }
}

/** A few random edits: a stretch is cut, repeated, cut off, replaced or added to. */
function mutate<T>(dice: Dice, original: readonly T[], filler: () => T[]): T[] {
  let items = [...original];
  for (let edits = 1 + dice(4); edits > 0; edits--) {
    const start = dice(items.length + 1);
    const end = start + dice(pick(dice, [2, 8, 64]));
    const [head, middle, tail] = [items.slice(0, start), items.slice(start, end), items.slice(end)];
    items = pick(dice, [
      () => head.concat(tail),
      () => head.concat(middle, middle, tail),
      () => head,
      () => head.concat(filler(), tail),
      () => head.concat(filler(), items.slice(start + 1)),
      () => head.concat(filler(), middle, tail),
    ])();
  }
  return items;
}

export function mutateBytes(dice: Dice, bytes: Uint8Array): Uint8Array {
  const filler = () => [pick(dice, [0, 0x7f, 0x80, 0xff, dice(256), dice(256)])];
  return Uint8Array.from(mutate(dice, [...bytes], filler));
}

const AWKWARD_TEXT = ['\0', '\r', '\n', '\r\n', ' ', '"', '\\', '{', ']', '\u2028', '\ud800', 'é'];

/** `words` are pieces of the format, which get further into a parser than noise does. */
export function mutateText(dice: Dice, text: string, words: readonly string[] = []): string {
  const filler = () => [
    pick(dice, [String.fromCharCode(dice(128)), pick(dice, [...AWKWARD_TEXT, ...words])]),
  ];
  return mutate(dice, text.split(''), filler).join('');
}

// prettier-ignore
const AWKWARD_VALUES = [
  null, true, 0, -1, 0.5, 255, 2 ** 31, 2 ** 53, -1e308,
  '', '__proto__', 'constructor', 'x'.repeat(300), [], [[]], {}, { length: 1e9 },
];

/** A copy of a JSON value in which one part, at any depth, is missing, repeated or wrong. */
export function mutateJson(dice: Dice, value: unknown): unknown {
  if (typeof value === 'number' && dice(2) === 0) return value + dice(201) - 100;
  if (typeof value === 'string' && dice(2) === 0) return mutateText(dice, value);
  const entries = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  if (entries.length === 0 || dice(12) === 0) return pick(dice, AWKWARD_VALUES);
  const at = dice(entries.length);
  const [key, part] = entries[at]!;
  const edit = dice(8);
  if (edit === 0) entries.splice(at, 1);
  else if (edit === 1) entries.splice(at, 0, [key, pick(dice, entries)[1]]);
  else entries[at] = [key, mutateJson(dice, part)];
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}
