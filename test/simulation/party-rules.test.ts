import assert from 'node:assert/strict';
import { it } from 'node:test';
import { simulate } from '../support/simulation.ts';
import { assertReplays, Table } from '../support/table.ts';

const CHOICES = { edges: { p2: 3, p3: -3 }, teams: { p1: 0, p2: 0, p3: 1, p4: 2 } };

for (const rule of ['survival', 'score', 'knockouts', 'race']) {
  it(`bots play ${rule} in teams and with edges, and its replay is exact`, () => {
    const ruleset = rule === 'knockouts' ? 'modern' : 'classic';
    const table = new Table('party', 1, { rule, ruleset, ...CHOICES }, [1, 2, 1]).start().finish();
    assert.ok(Math.min(...table.standings('pieces').slice(1)) > 5);
    assertReplays(table.world.records[0]);
  });
}

for (const rule of ['knockouts', 'race'] as const) {
  it(`pages predict ${rule} with no correction, falls and the end of time included`, () => {
    const { pages, finish } = simulate({
      seed: 1,
      settings: { mode: 'versus', ruleset: 'modern', rule },
      network: { roundTripMs: 80 },
      goodPieces: rule === 'race' ? 20 : 30,
    });
    const record = finish();
    pages.forEach(({ view, events }, seat) => {
      const { falls, ending } = record.seats[seat].field;
      const shown = events.filter((each) => each.seat === seat && each.event.kind === 'knockout');
      assert.ok(falls.length > 0);
      assert.deepEqual(
        [
          view!.corrections,
          shown.length,
          pages[1 - seat].view!.seats[seat].field.falls,
          ending?.reason,
        ],
        [0, falls.length, falls, 'time'],
      );
    });
    assertReplays(record);
  });
}
