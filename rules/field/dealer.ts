import { raiseDigRows } from './dig.ts';
import { update, blankField, takeStep, type Field } from './field.ts';
import { PIECE_TYPES, type PieceType } from './piece.ts';
import { drawsFor, shuffle, type Seed } from '../random.ts';
import type { Ruleset } from './ruleset.ts';
import type { Setup } from './setup.ts';
import { spawnNext } from './spawn.ts';

const BAG_SIZE = PIECE_TYPES.length;

/** Pieces `from` up to, but not including, `to`. They are the same for every player of a round. */
export function piecesOf(seed: Seed, ruleset: Ruleset, from: number, to: number): PieceType[] {
  const firstBag = Math.floor(from / BAG_SIZE);
  const pieces: PieceType[] = [];
  for (let bag = firstBag; bag * BAG_SIZE < to; bag++) {
    const draw = drawsFor(seed, 'pieces', bag);
    const drawAny = (): PieceType => PIECE_TYPES[draw(BAG_SIZE)] ?? PIECE_TYPES[0];
    pieces.push(
      ...(ruleset.dealing === 'bag' ? shuffle(PIECE_TYPES, draw) : PIECE_TYPES.map(drawAny)),
    );
  }
  return pieces.slice(from - firstBag * BAG_SIZE, to - firstBag * BAG_SIZE);
}

/** The hole of a round's nth penalty. */
export function holeOf(seed: Seed, ruleset: Ruleset, index: number): number {
  return drawsFor(seed, 'holes', index)(ruleset.width);
}

/** Keeps seven more pieces in the queue than are shown, so a page can predict without the seed. */
export function refillQueue(field: Field, seed: Seed): Field {
  const { ruleset } = field.setup;
  const wanted = ruleset.previews + BAG_SIZE;
  if (field.queue.length >= wanted) return field;
  const more = piecesOf(seed, ruleset, field.drawn + field.queue.length, field.drawn + wanted);
  return update(field, { queue: [...field.queue, ...more] });
}

/** A field on frame 0, with its first piece in place. */
export function openingField(setup: Setup, seed: Seed): Field {
  const blank = update(blankField(setup), { buried: digHoles(setup, seed) });
  const { field } = takeStep((events) =>
    spawnNext(refillQueue(raiseDigRows(blank, events), seed), events),
  );
  return refillQueue(field, seed);
}

/** No hole lies right under the one before, or a single piece would dig two rows. */
function digHoles({ goal, ruleset }: Setup, seed: Seed): number[] {
  const draw = drawsFor(seed, 'dig', 0);
  let hole = draw(ruleset.width);
  return Array.from({ length: goal.dig?.rows ?? 0 }, () => {
    hole = (hole + 1 + draw(ruleset.width - 1)) % ruleset.width;
    return hole;
  });
}
