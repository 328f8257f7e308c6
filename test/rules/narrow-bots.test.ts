import assert from 'node:assert/strict';
import { it } from 'node:test';
import { planFor } from '../../rules/bot/plan.ts';
import { openingField } from '../../rules/field/dealer.ts';
import { playEntry } from '../../rules/field/journal.ts';
import { settingsFrom, setupFor } from '../../rules/round/settings.ts';

const MOST_PIECES = 100;
const SEEDS = [1, 2, 3, 4].map((first) => [first, 2, 3, 4] as const);

/** A figure of a searching bot's field after 100 pieces on a board 4 wide, as a mean over seeds. */
function meanOf(figure: 'pieces' | 'attack', previews: number): number {
  const setup = setupFor(
    settingsFrom('solo', { ruleset: 'league', custom: { width: 4, previews } }),
  );
  const figures = SEEDS.map((seed) => {
    let field = openingField(setup, seed);
    while (field.active && field.pieces < MOST_PIECES) {
      const view = { ...field, queue: field.queue.slice(0, previews) };
      const { actions } = planFor({ level: 3, setup, field: view, frame: 0, slip: 0 })!;
      for (const action of [...actions, 'hard_drop'] as const) {
        ({ field } = playEntry(field, { frame: 0, kind: 'action', action }, seed));
      }
    }
    return field[figure];
  });
  return figures.reduce((sum, each) => sum + each) / SEEDS.length;
}

it('lasts on a board 4 wide with no previews', () => {
  const pieces = meanOf('pieces', 0);
  assert.ok(pieces >= 80, `${pieces} pieces`);
});

it('sends a row a piece on a board 4 wide, by clearing whatever it can', () => {
  const rows = meanOf('attack', 5);
  assert.ok(rows >= MOST_PIECES, `${rows} rows`);
});
