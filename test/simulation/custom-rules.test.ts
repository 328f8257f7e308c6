import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { rowsPerFrame } from '../../rules/field/gravity.ts';
import { isRankedDuel, meritOf } from '../../rules/round/ranking.ts';
import { settingsFrom, setupFor } from '../../rules/round/settings.ts';
import { pathOf, routeOf } from '../../web/app/routes.ts';
import { checkedRulesIn } from '../../web/app/linked-rules.ts';
import { simulate } from '../support/simulation.ts';
import { assertReplays, Table } from '../support/table.ts';
import { World } from '../support/world.ts';
import { duelRecord } from '../support/records.ts';
import { openService } from '../support/store.ts';

const CUSTOM = { width: 4, previews: 0, hold: false, gravity: 200, attack: 50 };

describe('custom rules in a room', () => {
  it('are set by the host, kept over a restart and a change of ruleset, and cleared by null', async () => {
    const { world, scripts, host } = new Table('versus', 2);
    assert.equal(scripts[1].refusal('room:configure', { custom: CUSTOM }), 'UNAUTHORIZED');
    scripts[1].send('room:start');
    host.send('room:configure', { custom: CUSTOM });
    host.send('room:configure', { ruleset: 'league' });
    assert.deepEqual([scripts[1].room.custom, host.room.players[1].isReady], [CUSTOM, false]);

    await world.restart();
    const back = world.join('seat0', { token: host.last('room:joined').token });
    assert.deepEqual(back.room.custom, CUSTOM);
    for (const custom of [null, {}]) {
      back.send('room:configure', { custom: CUSTOM });
      back.send('room:configure', { custom });
      assert.equal(back.room.custom, null);
    }
  });

  const faults = [
    [{ width: 3 }, '"width" must be a whole number from 4 to 12'],
    [{ width: 13 }, '"width" must be'],
    [{ width: 4.5 }, '"width" must be'],
    [{ previews: 8 }, '"previews" must be a whole number from 0 to 7'],
    [{ hold: 'no' }, '"hold" must be true or false'],
    [{ gravity: 0 }, '"gravity" must be a whole number from 10 to 10000'],
    [{ attack: 401 }, '"attack" must be a whole number from 0 to 400'],
    [{ widht: 4 }, 'The only custom rules are width, previews'],
    ['wide', 'The only custom rules are'],
  ] as const;
  it('are refused out of bounds, with the cause, and nothing changes', () => {
    const { world, host } = new Table('versus', 1, { custom: { width: 6 } });
    for (const [custom, cause] of faults) {
      assert.equal(host.refusal('room:configure', { ruleset: 'retro', custom }), 'INVALID_PAYLOAD');
      const stranger = world.join('stranger', { mode: 'solo', custom }, 'other');
      for (const script of [host, stranger])
        assert.ok(script.last('room:error').message.includes(cause), cause);
    }
    assert.deepEqual(
      [host.room.ruleset, host.room.custom, world.gateway.rooms.all.length],
      ['classic', { width: 6 }, 1],
    );
  });

  it('are refused where the board does not fit Pon-Trix, in a bracket too', () => {
    const match = { kind: 'bracket', wins: 1, pontrix: true };
    const refusals = [
      [new Table('pontrix', 1), { custom: { width: 4 } }],
      [new Table('party', 1, { match }), { custom: { width: 4 } }],
      [new Table('party', 1, { custom: { width: 12 } }), { match }],
    ] as const;
    for (const [{ host }, choices] of refusals) {
      host.send('room:configure', choices);
      assert.match(host.last('room:error').message, /arena needs a board that is 10 cells wide/);
    }
    assert.equal(refusals[0][0].host.refusal('room:configure', { custom: { previews: 7 } }), null);
  });

  it('are refused where an outside bot could not play them', () => {
    const host = new World(1, {}, { engines: ['lemon'] }).join('host', {
      mode: 'party',
      ruleset: 'league',
    });
    assert.equal(host.refusal('room:add_bot', { level: 1, engine: 'lemon' }), null);
    const needs = [{ width: 4 }, { hold: false }].map((custom) => {
      host.send('room:configure', { custom });
      return host.last('room:error').params.need;
    });
    assert.deepEqual([needs, host.room.custom], [['board', 'hold'], null]);
  });
});

describe('a round under custom rules', () => {
  it('has the chosen board, previews and hold', () => {
    const [script] = new World().round('solo', 1, { ruleset: 'modern', custom: CUSTOM });
    const { board, queue, next } = script.field();
    assert.deepEqual([board[19], queue, next], ['....', [], null]);
    assert.equal(script.refusal('game:input', { action: 'hold', sequence: 1 }), 'INVALID_ACTION');
  });

  it('scales gravity and attacks, and an edge scales them again', () => {
    const setupOf = (ruleset, edge) =>
      setupFor(settingsFrom('versus', { ruleset, custom: CUSTOM }), { edge });
    const figures = [setupOf('classic', 0), setupOf('league', 0), setupOf('league', -3)].map(
      (setup) => [
        Math.round(1 / rowsPerFrame({ setup, level: 1, frame: 0 })),
        setup.attacks.strength,
      ],
    );
    assert.deepEqual(figures, [
      [24, 50],
      [25, 50],
      [6, 18],
    ]);
  });

  const rounds = [
    ['versus', 'league', { width: 4, previews: 0 }],
    ['versus', 'modern', { width: 12, previews: 7 }],
    ['solo', 'classic', { width: 5, hold: true, gravity: 400 }],
    ['solo', 'modern', { width: 4 }, 'dig'],
  ] as const;
  for (const [mode, ruleset, custom, goal] of rounds) {
    it(`is predicted, stored unranked and replayed exactly: ${mode}, ${ruleset}, ${JSON.stringify(custom)}`, () => {
      const settings = { mode, ruleset, goal, custom };
      const { pages, finish } = simulate({
        seed: 1,
        settings,
        network: { roundTripMs: 60 },
        goodPieces: 25,
      });
      const record = finish();
      const boards = record.seats.map(({ field }) => field.board);
      assert.ok(record.seats[0].field.lines > 0 && boards[0].width === custom.width);
      for (const { view } of pages) {
        assert.deepEqual(
          [view.corrections, view.seats.map(({ field }) => field.board)],
          [0, boards],
        );
      }
      assert.deepEqual([meritOf(record), isRankedDuel(record)], [null, false]);
      assert.equal(
        pages[0].last('game:finished').standings[0].unranked,
        mode === 'solo' ? 'custom' : null,
      );
      assertReplays(record);
    });
  }

  it('is played by bots on a board 4 wide, in teams, with edges and knockouts', () => {
    const sides = { edges: { p2: 2 }, teams: { p1: 0, p2: 0, p3: 1 } };
    const choices = { ruleset: 'league', rule: 'knockouts', custom: { width: 4 }, ...sides };
    const table = new Table('party', 1, choices, [2, 3]).start().finish();
    assert.ok(
      Math.min(
        ...table
          .standings('lines')
          .toSorted((a, b) => b - a)
          .slice(0, 2),
      ) > 40,
    );
    assertReplays(table.world.records[0]);
  });
});

describe('a link', () => {
  it('carries custom rules to a room and back', () => {
    const path =
      '/abc/me?mode=solo&ruleset=league&width=4&previews=0&hold=false&gravity=200&attack=50';
    const { request } = routeOf(new URL(path, 'http://localhost'), 'tv');
    assert.deepEqual([request.custom, pathOf(request)], [CUSTOM, path]);
  });

  it('to the menu gives its rules, or the cause of its fault', () => {
    assert.deepEqual(checkedRulesIn('?mode=party&width=12').custom, { width: 12 });
    assert.equal(checkedRulesIn('?from=a-friend'), null);
    const faults = {
      'width=four': /"width" must be/,
      'previews=': /"previews" must be/,
      [`gravity=${'9'.repeat(9000)}`]: /^The custom rule "gravity" must be .* 10000\.$/,
      'hold=2': /"hold" must be/,
      'ruleset=chess': /no such ruleset/,
      'mode=pontrix&width=4': /10 cells wide/,
    };
    for (const [query, cause] of Object.entries(faults))
      assert.match(checkedRulesIn(query).fault, cause);
  });
});

it('marks a round under custom rules among the recent ones, and no other', async (t) => {
  const { service, saveAll } = openService(t);
  const plain = duelRecord('ann', 'bob');
  await saveAll([plain, { ...plain, settings: { ...plain.settings, custom: { width: 4 } } }]);
  const { results } = service.recentRounds(1)!.value;
  assert.deepEqual(
    results.map(({ custom }) => custom),
    [{ width: 4 }, undefined],
  );
});
