import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { openingField } from '../../rules/field/dealer.ts';
import { advanceTo } from '../../rules/field/journal.ts';
import { settingsFrom, setupFor } from '../../rules/round/settings.ts';
import { after, fieldFrom, rowsSentBy, waited, withPenalty } from '../support/pictures.ts';

describe('a knockout', () => {
  /** Each hit is a sender, rows, and the frames until the next. Then the player tops out. */
  function creditFor(...hits: [number, number, number][]) {
    let field = fieldFrom('', { rule: 'knockouts' });
    for (const [sender, rows, frames] of hits)
      field = waited(withPenalty(field, { rows, due: field.frame, sender, hole: 0 }), frames);
    while (field.active) field = after(field, 'hard_drop');
    return field.falls[0].by;
  }

  it('goes to whoever had the most rows enter', () => {
    assert.equal(creditFor([1, 2, 5], [2, 3, 5], [1, 2, 5], [3, 1, 5]), 1);
  });

  it('counts only the last 15 s', () => {
    assert.deepEqual([creditFor([1, 4, 900]), creditFor([1, 4, 901])], [1, null]);
  });
});

it('rows that arrive while a player has fallen are lost', () => {
  let field = fieldFrom('', { rule: 'knockouts' });
  while (field.active) field = after(field, 'hard_drop');
  const back = waited(withPenalty(field, { rows: 4, due: 200, sender: 1, hole: 0 }), 180);
  assert.deepEqual([back.active?.type, back.pending], ['O', []]);
});

it('attacks count double in the last 30 s of Knockouts', () => {
  const rows = [5399, 5400].map((frame) => {
    const field = fieldFrom('########oo ########oo', { rule: 'knockouts' }, { frame });
    return rowsSentBy(after(field, 'hard_drop'));
  });
  assert.deepEqual(rows, [1, 2]);
});

it('falls, forced rows and time limits come out the same in one leap as frame by frame', () => {
  const seed = [1, 2, 3, 4] as const;
  for (const ruleset of ['classic', 'modern'] as const) {
    for (const edge of [0, -3]) {
      const setup = setupFor(settingsFrom('versus', { rule: 'knockouts', ruleset }), { edge });
      const start = withPenalty(openingField(setup, seed), {
        rows: 45,
        due: 30,
        sender: 1,
        hole: 0,
      });
      let stepped = start;
      while (stepped.frame < 7300) stepped = advanceTo(stepped, stepped.frame + 1, seed).field;
      assert.deepEqual(advanceTo(start, 7300, seed).field, stepped);
      assert.deepEqual(
        [stepped.falls.length > 0, stepped.ending?.reason],
        [true, edge ? 'timeout' : 'time'],
      );
    }
  }
});
