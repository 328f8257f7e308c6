import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertReplays, Table } from '../support/table.ts';

function teamed(teams: number[], choices: object = {}): Table {
  const byId = Object.fromEntries(teams.map((team, seat) => [`p${seat + 1}`, team]));
  return new Table('party', teams.length, { teams: byId, ...choices });
}

const rowsTo = ({ host }: Table, id: string): number =>
  host.all('game:penalty').reduce((sum, p) => sum + (p.targetPlayerId === id ? p.lines : 0), 0);

describe('teams', () => {
  it('are for a party, and a round needs two', () => {
    const { host } = new Table('versus', 2);
    const alone = teamed([1, 1]);
    alone.scripts[1].send('room:start');
    assert.deepEqual(
      [host.refusal('room:configure', { teams: { p1: 0 } }), alone.host.refusal('room:start')],
      ['INVALID_PAYLOAD', 'NOT_ENOUGH_PLAYERS'],
    );
  });

  it('give a newcomer the smallest, and are taken away by null', () => {
    const table = teamed([0, 0, 2]);
    table.world.join('newcomer');
    assert.deepEqual(table.players('team'), [0, 0, 2, 2]);
    table.host.send('room:configure', { teams: null });
    assert.deepEqual(table.players('team'), [null, null, null, null]);
  });

  it('never attack their own, and a larger one sends no more than its victim’s size would', () => {
    const table = teamed([0, 0, 1]).start().clear(0, 16, 4);
    const { attack } = table.host.field();
    assert.deepEqual([rowsTo(table, 'p2'), rowsTo(table, 'p3')], [0, Math.floor(attack / 2)]);
    assert.ok(attack >= 4);
    assert.equal(table.host.refusal('game:target', { playerId: 'p2' }), 'INVALID_PAYLOAD');
  });

  it('stand until their last member is out, and every member gets the place and the win', () => {
    const table = teamed([0, 0, 1, 1, 2], { match: { kind: 'cup', rounds: 3 } }).start();
    table.resign(0, 4, 2);
    assert.equal(table.host.room.phase, 'running');
    const { winnerPlayerId, winnerPlayerIds } = table.resign(3).result;
    assert.deepEqual(
      [winnerPlayerId, winnerPlayerIds, table.standings('place'), table.players('wins')],
      ['p2', ['p2', 'p1'], [1, 1, 2, 2, 3], [1, 1, 0, 0, 0]],
    );
    assert.deepEqual(
      table.host.room.match.scores.map(({ points }) => points),
      [10, 10, 8, 8, 6],
    );
    assertReplays(table.world.records[0]);
  });

  it('add up their members’ figures, a leaver’s too, scaled to the largest team', () => {
    const table = teamed([0, 0, 1], { rule: 'score' }).start();
    // A piece is 10 points: 30 + 20 against twice 20.
    [3, 2, 2].forEach((pieces, seat) =>
      table.scripts[seat].input(...Array(pieces).fill('hard_drop')),
    );
    table.scripts[1].send('room:leave');
    table.resign(0, 2);
    assert.deepEqual(
      [table.standings('sidePoints'), table.result.winnerPlayerIds],
      [
        [50, 50, 40],
        ['p1', 'p2'],
      ],
    );
  });

  it('concede a match by leaving it', () => {
    const table = teamed([0, 0, 1], { match: { kind: 'firstTo', wins: 3 } }).start();
    table.scripts[2].send('room:leave');
    table.world.frames(2);
    assert.deepEqual(table.host.last('match:finished').championIds, ['p1', 'p2']);
  });

  it('count for nothing in a pairing', () => {
    const table = teamed([0, 0], { match: { kind: 'bracket', wins: 1 } }).start();
    assert.deepEqual(table.resign(0).result.winnerPlayerIds, ['p2']);
  });
});

describe('Together', () => {
  const bossOf = ({ host: { room } }: Table) =>
    room.players.find(({ id }) => id === room.bossPlayerId);

  it('seats a boss against all people, newcomers too, until it is switched off', () => {
    const table = new Table('party', 2, { together: true });
    table.world.join('newcomer');
    assert.deepEqual([table.players('team'), bossOf(table).id], [[0, 0, 1, 0], 'p3']);
    table.host.send('room:configure', { together: false });
    assert.deepEqual(table.players('team'), [null, null, null]);
  });

  it('ends when the boss is removed', () => {
    const table = new Table('party', 2, { together: true });
    table.host.send('room:remove', { playerId: 'p3' });
    assert.deepEqual([table.host.room.together, table.players('team')], [false, [null, null]]);
  });

  it('has a boss that gets harder only when it is beaten, also beyond level 5', () => {
    const table = new Table('party', 2, { together: true });
    const { world } = table;
    const levels = [false, true, true, true, true].map((isBeaten) => {
      table.start();
      if (isBeaten) world.game.resign(world.game.players[2], world.now);
      else table.resign(0, 1);
      return bossOf(table.finish()).botLevel;
    });
    assert.deepEqual(levels, [3, 4, 5, 6, 7]);
    table.start().world.frames(180);
    assert.ok(table.host.field('p3').pieces > 9, 'Level 5 places 9 pieces in 3 s.');
  });
});
