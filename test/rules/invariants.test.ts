import fc from 'fast-check';
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { PIECE_ACTIONS } from '../../rules/field/action.ts';
import { fits, fullRows } from '../../rules/field/board.ts';
import { refillQueue, openingField, piecesOf } from '../../rules/field/dealer.ts';
import { sampleSize } from '../support/sample-size.ts';
import { after, waited, withPenalty } from '../support/pictures.ts';
import { PIECE_TYPES } from '../../rules/field/piece.ts';
import type { Seed } from '../../rules/random.ts';
import { RULESET_NAMES, RULESETS } from '../../rules/field/ruleset.ts';
import { settingsFrom, setupFor } from '../../rules/round/settings.ts';
import { advanceTo, playEntry } from '../../rules/field/journal.ts';

fc.configureGlobal({ seed: 1, numRuns: sampleSize(40, 150) });
const word = fc.integer({ min: 0, max: 2 ** 32 - 1 });
const seeds: fc.Arbitrary<Seed> = fc.tuple(word, word, word, word);
const opening = (ruleset, seed: Seed) =>
  openingField(setupFor(settingsFrom('versus', { ruleset })), seed);

it('deals each piece once in every bag, whichever stretch is asked for', () => {
  fc.assert(
    fc.property(seeds, fc.nat(500), fc.nat(6), (seed, bag, offset) => {
      const pieces = piecesOf(seed, RULESETS.classic, bag * 7, bag * 7 + 14);
      assert.deepEqual(pieces.slice(0, 7).sort(), [...PIECE_TYPES]);
      assert.deepEqual(
        piecesOf(seed, RULESETS.classic, bag * 7 + offset, bag * 7 + 14),
        pieces.slice(offset),
      );
    }),
  );
});

it('shuffles without bias', () => {
  const pieces = piecesOf([9, 8, 7, 6], RULESETS.classic, 0, 7 * 7000);
  const counts = new Map<string, number>();
  pieces.forEach((type, index) =>
    counts.set(type + (index % 7), (counts.get(type + (index % 7)) ?? 0) + 1),
  );
  // 1000 are expected of each piece in each place, with a deviation of 29.
  assert.ok(
    counts.size === 49 && [...counts.values()].every((count) => Math.abs(count - 1000) < 120),
  );
});

it('uses every bit of the seed', () => {
  const dealsOf = Array.from({ length: 128 }, (_, bit) => {
    const seed = [0, 1, 2, 3].map((index) =>
      index === bit >> 5 ? 2 ** (bit % 32) : 0,
    ) as unknown as Seed;
    return piecesOf(seed, RULESETS.retro, 0, 30).join('');
  });
  assert.equal(new Set(dealsOf).size, 128);
});

it('keeps a field sound through any actions and penalties', () => {
  const step = fc.record({
    wait: fc.nat(40),
    action: fc.constantFrom(...PIECE_ACTIONS),
    rows: fc.constantFrom(0, 0, 0, 0, 0, 0, 0, 0, 0, 2),
  });
  fc.assert(
    fc.property(
      seeds,
      fc.constantFrom(...RULESET_NAMES),
      fc.array(step, { minLength: 60, maxLength: 250 }),
      (seed, ruleset, steps) => {
        let field = opening(ruleset, seed);
        for (const { wait, action, rows } of steps) {
          const before = structuredClone(field);
          const frame = field.frame + wait;
          const untouched = field;
          field = playEntry(field, { frame, kind: 'action', action }, seed).field;
          if (rows)
            field = playEntry(
              field,
              { frame, kind: 'penalty', penalty: { rows, due: frame + 20, sender: 1, hole: 3 } },
              seed,
            ).field;
          assert.deepEqual(untouched, before, 'a step changed its input');
          assert.ok(field.score >= before.score && Number.isInteger(field.score));
          if (field.ending) return assert.equal(field.active, null);

          const { board, pieces, lines, received } = field;
          const solid = RULESETS[ruleset].penalty.kind === 'solid';
          assert.ok(fits(board, field.active!));
          assert.deepEqual(fullRows(board), []);
          assert.equal(
            board.rows.join('').replaceAll('.', '').length,
            4 * pieces - board.width * lines + received * (board.width - Number(!solid)),
          );
        }
      },
    ),
  );
});

it('gives the same field and events whether frames are closed together or one by one', () => {
  const step = fc.record({
    wait: fc.nat(300),
    action: fc.constantFrom(...PIECE_ACTIONS),
    rows: fc.nat(5),
  });
  fc.assert(
    fc.property(
      seeds,
      fc.constantFrom(...RULESET_NAMES),
      fc.nat(20),
      fc.array(step, { minLength: 20, maxLength: 40 }),
      (seed, ruleset, stage, steps) => {
        let field = waited({ ...opening(ruleset, seed), frame: stage * 1700 }, 1);
        for (const { wait, action, rows } of steps) {
          let slowly = field;
          const events: unknown[] = [];
          for (let frame = 0; frame < wait; frame++) {
            const one = advanceTo(slowly, slowly.frame + 1, seed);
            slowly = one.field;
            events.push(...one.events);
          }
          assert.deepEqual(advanceTo(field, field.frame + wait, seed), { field: slowly, events });
          const penalty = { rows, due: slowly.frame + 20, sender: 1, hole: 0 };
          field =
            rows === 1 ? withPenalty(slowly, penalty) : refillQueue(after(slowly, action), seed);
        }
      },
    ),
  );
});

it('lets no sequence of actions keep a modern piece alive for ever', () => {
  const stalling = fc.constantFrom('rotate', 'rotate_ccw', 'rotate_180', 'move_left', 'move_right');
  fc.assert(
    fc.property(
      seeds,
      fc.array(stalling, { minLength: 1, maxLength: 6 }),
      fc.integer({ min: 1, max: 29 }),
      (seed, loop, gap) => {
        let field = after(opening('modern', seed), 'slide_down');
        for (let turn = 0; field.pieces === 0; turn++) {
          assert.ok(field.frame < 3000);
          field = advanceTo(
            refillQueue(after(field, loop[turn % loop.length]), seed),
            field.frame + gap,
            seed,
          ).field;
        }
      },
    ),
  );
});
