import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Table } from '../support/table.ts';

type Row = [reason: string, event: string, data?: object];

const CUP = { match: { kind: 'cup', rounds: 3 } };

function paused(): Table {
  const table = new Table('party', 2).start();
  table.host.send('game:pause');
  return table;
}

/** By the situation that a host is in: what they may not ask for. */
const SITUATIONS: [when: string, arrange: () => Table, rows: Row[]][] = [
  [
    'in a lobby',
    () => new Table('party', 2),
    [
      ['no_such_player', 'room:configure', { botLevels: { p2: 3 } }],
      ['no_such_player', 'room:configure', { handicaps: { p9: 50 } }],
      ['no_such_player', 'room:configure', { teams: { p9: 0 } }],
      ['no_such_player', 'room:remove', { playerId: 'p1' }],
      ['no_round_yet', 'room:restart'],
      ['no_round_running', 'game:pause'],
      ['no_round_running', 'game:end'],
      ['not_in_round', 'game:resign'],
      ['not_closed', 'room:reopen'],
      ['no_match', 'match:hold'],
      ['no_match', 'match:end'],
    ],
  ],
  [
    'when nobody else is ready for a bracket',
    () => new Table('party', 3, { match: { kind: 'bracket', wins: 1 } }),
    [['not_ready', 'room:start', { force: true }]],
  ],
  [
    'in a party’s round',
    () => new Table('party', 2, CUP).start(),
    [
      ['not_paused', 'game:resume'],
      ['no_such_player', 'game:pause', { lostPadPlayerId: 'p2' }],
      ['no_such_target', 'game:target', { playerId: 'p1' }],
      ['no_paddles', 'pong:input', { direction: 1 }],
      ['people_still_playing', 'game:end'],
      ['still_playing', 'room:react', { emote: 'clap' }],
      ['not_between_rounds', 'room:seat', { wanted: false }],
      ['not_between_rounds', 'room:add_bot', { level: 1 }],
      ['not_between_rounds', 'room:configure', { locked: true, ruleset: 'retro' }],
      ['not_between_rounds', 'match:hold'],
    ],
  ],
  ['in a pause', paused, [['already_paused', 'game:pause']]],
  [
    'between two rounds of a match',
    () => new Table('party', 2, CUP).start().resign(1),
    [
      ['not_held', 'match:resume'],
      ['match_running', 'room:configure', { match: null }],
      ['match_running', 'room:configure', { teams: { p1: 0, p2: 1 } }],
    ],
  ],
  [
    'in a duel',
    () => new Table('versus', 2).start(),
    [
      ['no_pausing', 'game:pause'],
      ['no_targets', 'game:target', { playerId: 'p2' }],
      ['removal_in_duel', 'room:remove', { playerId: 'p2' }],
    ],
  ],
];

for (const [when, arrange, rows] of SITUATIONS) {
  describe(`${when}, a host is refused, and nothing changes, for`, () => {
    for (const [reason, event, data = {}] of rows) {
      it(`${event} ${JSON.stringify(data)}, as ${reason}`, () => {
        const { host } = arrange();
        const before = host.room;
        host.send(event, data);
        assert.equal(host.last('room:error').reason, reason);
        assert.equal(host.room, before);
      });
    }
  });
}
