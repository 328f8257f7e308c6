import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { isRankedDuel } from '../../rules/round/ranking.ts';
import { assertReplays, Table } from '../support/table.ts';

const SECOND = 60;

describe('an edge', () => {
  it('is refused outside −3 to 3, for a stranger, and from a guest', () => {
    const [host, guest] = new Table('versus', 2).scripts;
    assert.deepEqual(
      [
        host.refusal('room:configure', { edges: { p1: 4 } }),
        host.refusal('room:configure', { edges: { p9: 1 } }),
        guest.refusal('room:configure', { edges: { p2: 3 } }),
      ],
      ['INVALID_PAYLOAD', 'INVALID_PAYLOAD', 'UNAUTHORIZED'],
    );
  });

  it('lets a beginner’s first line hit, which under plain rules sends nothing', () => {
    const hits = [0, 3].map((edge) => {
      const { host } = new Table('versus', 2, { ruleset: 'modern', edges: { p1: edge } })
        .start()
        .clear(0, 1);
      assert.equal(host.field().lines, 1);
      return host.all('game:penalty').length;
    });
    assert.deepEqual(hits, [0, 1]);
  });

  it('shortens a beginner’s race, and lengthens an ace’s', () => {
    const table = new Table('versus', 2, { rule: 'race', edges: { p1: 3, p2: -3 } }).start();
    table.clear(1, 30).clear(0, 12).finish();
    assert.deepEqual(table.standings('ending'), ['goal', null]);
    assertReplays(table.world.records[0]);
  });

  it('makes a duel unranked', () => {
    const ranked = [0, 1].map((edge) => {
      const table = new Table('versus', 2, { edges: { p1: edge } }).start().resign(0);
      const [record] = table.world.records;
      const seats = record.seats.map((seat) => ({ ...seat, driver: 'page' as const }));
      return isRankedDuel({ ...record, seats });
    });
    assert.deepEqual(ranked, [true, false]);
  });

  it('lets garbage in after 5 s without a lock', () => {
    const table = new Table('versus', 2, { ruleset: 'modern', edges: { p1: 1 } }).start();
    for (const player of table.world.game.players)
      player.receive({ rows: 2, due: 30, sender: 1 - player.seat, hole: 0 });
    const pending = [5 * SECOND, 1].map((frames) => {
      table.world.frames(frames);
      return table.scripts.map((script) => script.field().pending);
    });
    assert.deepEqual(pending, [
      [2, 2],
      [0, 2],
    ]);
  });

  it('makes 20 s without an action a timeout, which leaves a duel’s room open', () => {
    const table = new Table('versus', 2, { edges: { p1: 3 } }).start();
    table.world.frames(SECOND);
    table.host.input('move_left');
    const [{ ending, timeMs }] = table.finish().result.standings;
    assert.deepEqual(table.standings('wasIdle'), [true, false]);
    assert.deepEqual([ending, timeMs, table.host.room.closed], ['timeout', 21_000, null]);
    assertReplays(table.world.records[0]);
  });
});

describe('automatic edges', () => {
  /** Both play for 12 s and clear so many lines. Then one of them gives up. */
  function play(table: Table, lines: number[], loser: number): number[] {
    table.start().world.frames(12 * SECOND);
    lines.forEach((count, seat) => table.clear(seat, count));
    return table.resign(loser).players('edge');
  }

  it('start from what each guest says, and only count while they are switched on', () => {
    const table = new Table('party', 1);
    table.world.join('child', { skill: 'beginner' });
    table.host.send('room:add_player', { playerName: 'uncle', skill: 'ace' });
    assert.deepEqual(table.players('edge'), [0, 0, 0]);
    table.host.send('room:configure', { autoEdge: true });
    assert.deepEqual(table.players('edge'), [0, 2, -2]);
  });

  it('follow pace and not place, whatever someone claims afterwards', () => {
    const table = new Table('versus', 2, { autoEdge: true });
    assert.deepEqual(play(table, [30, 0], 0), [-2, 2]);
    table.host.send('room:profile', { skill: 'beginner' });
    assert.deepEqual(table.players('edge'), [-2, 2]);
    assert.deepEqual(table.players('isRated'), [true, true]);
  });

  it('do not move for a round that is thrown away at once', () => {
    const table = new Table('versus', 2, { autoEdge: true }).start().clear(1, 4);
    table.host.topOut();
    assert.deepEqual(table.finish().players('edge'), [0, 0]);
    assert.deepEqual(table.players('isRated'), [false, false]);
  });

  it('let nobody pick a target', () => {
    const { host } = new Table('party', 3, { autoEdge: true }).start();
    assert.equal(host.refusal('game:target', { playerId: 'p2' }), 'INVALID_ACTION');
  });

  it('are saved with the room, as are teams and the boss', async () => {
    const table = new Table('party', 2, { autoEdge: true, together: true });
    table.scripts[1].send('room:profile', { skill: 'beginner' });
    await table.world.restart();
    const { room } = table.world.join('seat0', { token: table.host.token });
    assert.deepEqual(
      [room.autoEdge, room.bossPlayerId, room.players.map(({ edge, team }) => [edge, team])],
      [
        true,
        'p3',
        [
          [0, 0],
          [2, 0],
          [0, 1],
        ],
      ],
    );
  });
});
