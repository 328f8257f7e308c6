import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { SEAT_HELD_MS } from '../../authority/limits.ts';
import { isRankedDuel } from '../../rules/round/ranking.ts';
import { assertReplays, replayOf, Table, verdictOn } from '../support/table.ts';

/** Under Best score, seat 1 has scored and seat 0 is out with nothing. */
function won(mode: string): Table {
  const table = new Table(mode, 2, { rule: 'score' }).start();
  table.scripts[1].input('hard_drop');
  return table.resign(0);
}

describe('the certain winner under Best score', () => {
  it('is told so only once ahead, and may play on', () => {
    const table = new Table('versus', 2, { rule: 'score' }).start();
    const [host, guest] = table.scripts;
    host.input('hard_drop');
    table.resign(0);
    const told = [1, 2].map(() => (guest.input('hard_drop'), guest.room.certainWinnerId));
    assert.deepEqual([told, guest.room.phase], [[null, 'p2'], 'running']);
  });

  for (const mode of ['versus', 'party']) {
    it(`keeps the win on leaving a ${mode} round`, () => {
      const table = won(mode);
      table.scripts[1].send('room:leave');
      const { winnerPlayerId, reason } = table.result;
      assert.deepEqual(
        [winnerPlayerId, reason, table.standings('ending')],
        ['p2', 'score', ['resigned', 'left']],
      );
      assertReplays(table.world.records[0]);
    });

    it(`keeps it on dropping from a ${mode} round, which pauses for nobody`, () => {
      const table = won(mode);
      table.scripts[1].drop();
      table.finish();
      assert.deepEqual([table.result.winnerPlayerId, table.host.all('game:paused')], ['p2', []]);
      assertReplays(table.world.records[0]);
    });
  }

  it('keeps it on leaving on the very frame on which the rival went out', () => {
    const table = new Table('versus', 2, { rule: 'score' }).start();
    table.scripts[1].input('hard_drop');
    table.host.send('game:resign');
    table.scripts[1].send('room:leave');
    assert.equal(table.result.winnerPlayerId, 'p2');
    assertReplays(table.world.records[0]);
  });

  it('keeps it when one outage cuts both off', () => {
    const { world, scripts } = won('versus');
    for (const script of scripts) script.drop();
    world.skip(SEAT_HELD_MS.inRound);
    assert.equal(world.records[0].winner, 1);
    assertReplays(world.records[0]);
  });

  it('is not someone who leaves ahead while a rival still plays', () => {
    const table = new Table('party', 2, { rule: 'score' }).start();
    table.scripts[1].input('hard_drop');
    table.scripts[1].send('room:leave');
    table.world.frames(2);
    assert.equal(table.resign(0).result.winnerPlayerId, 'p1');
  });

  it('did not exist in version 1, whose files are judged as they were', () => {
    const table = won('versus');
    table.scripts[1].send('room:leave');
    const asPlayed = { ...replayOf(table.world.records[0]), version: 1, rules: 1 };
    const seats = asPlayed.seats.map((seat, index) => ({ ...seat, place: index + 1 }));
    const asForfeited = { ...asPlayed, seats, winner: 0, reason: 'left' };
    assert.match(verdictOn(asPlayed), /do not give the recorded result/);
    assert.equal(verdictOn(asForfeited), 'opened');
    assert.match(verdictOn({ ...asForfeited, version: 2, rules: 2 }), /recorded result/);
  });
});

describe('a departure', () => {
  it('of both duellists in one outage is an unranked draw', () => {
    const { world, scripts } = new Table('versus', 2).start();
    scripts[0].input('hard_drop');
    scripts[0].drop();
    world.skip(3000);
    scripts[1].drop();
    world.skip(SEAT_HELD_MS.inRound);
    const [record] = world.records;
    const people = record.seats.map((seat) => ({ ...seat, driver: 'page' as const }));
    assert.deepEqual(
      [record.winner, record.reason, isRankedDuel({ ...record, seats: people })],
      [null, 'timeout', false],
    );
    assertReplays(record);
  });

  it('costs a party player who is out nothing', () => {
    const table = new Table('party', 3, { rule: 'score' }).start();
    table.scripts[2].topOut();
    table.scripts[2].send('room:leave');
    table.resign(0, 1);
    assert.deepEqual([table.result.winnerPlayerId, table.standings('ending')[2]], ['p3', 'topout']);
  });
});

describe('a round that only bots still play', () => {
  const heightsOf = ({ host }: Table) =>
    ['p2', 'p3'].map((id) =>
      Math.max(...host.all('game:spectrum').findLast(({ playerId }) => playerId === id).heights),
    );

  /** The second bot has three rows more than the first, which has hardly begun. */
  function withBots(choices: object): Table {
    const table = new Table('party', 1, choices, [1, 1]).start();
    table.world.game.players[2].receive({ rows: 3, due: 0, sender: 0, hole: 0 });
    table.world.frames(130);
    assert.ok(heightsOf(table)[0] < heightsOf(table)[1]);
    return table;
  }

  it('is ended by the host with the lower stack ahead, also of a person with the best score', () => {
    const table = withBots({ rule: 'score' });
    table.host.topOut();
    table.host.send('game:end');
    const { reason, stopped } = table.result;
    assert.ok(table.standings('score')[0] > table.standings('score')[1]);
    assert.deepEqual(
      [reason, stopped, table.standings('place'), table.standings('ending')],
      ['score', 'early', [3, 1, 2], ['topout', null, null]],
    );
    assertReplays(table.world.records[0]);
  });

  it('ends by itself in a match, and goes on outside one', () => {
    const phases = [{ kind: 'cup', rounds: 3 }, null].map(
      (match) => withBots({ match }).resign(0).host.room.phase,
    );
    assert.deepEqual(phases, ['finished', 'running']);
  });

  it('goes on in a match until a bot has caught the score of a person who is out', () => {
    const table = withBots({ rule: 'score', match: { kind: 'cup', rounds: 3 } });
    table.host.topOut();
    table.finish();
    const [own, ...bots] = table.standings('score');
    assert.deepEqual([Math.max(...bots) >= own, table.result.stopped], [true, 'early']);
  });
});
