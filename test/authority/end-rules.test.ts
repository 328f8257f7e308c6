import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertReplays, replayOf, Table, verdictOn } from '../support/table.ts';

const SECOND = 60;

describe('Knockouts', () => {
  const party = (people: number): Table =>
    new Table('party', people, { rule: 'knockouts', ruleset: 'modern' }).start();
  const victimsIn = ({ host }: Table): string[] =>
    host.all('game:penalty').map(({ targetPlayerId }) => targetPlayerId);

  it('brings a fallen player back after 3 s, on an empty board and with the next piece', () => {
    const table = party(2);
    table.host.input('hold');
    const { isAlive, active, hold, board, next, falls } = table.fall(0).host.field();
    assert.deepEqual(
      [isAlive, active, hold, board.join('').replaceAll('.', ''), falls],
      [true, null, null, '', 1],
    );
    const types = [179, 1].map((frames) => {
      table.world.frames(frames);
      return table.host.field().active?.type;
    });
    assert.deepEqual(types, [undefined, next]);
    assert.equal(table.host.last('game:knockout').byPlayerId, null);
    assert.deepEqual(table.host.all('game:player_eliminated'), []);
  });

  it('lets nobody attack them until 5 s after that, and scores the rows that are lost', () => {
    const table = party(2).fall(1);
    table.world.frames(8 * SECOND - 1);
    table.clear(0, 8, 4);
    const { attack } = table.host.field();
    assert.deepEqual([attack > 0, victimsIn(table)], [true, []]);
    table.world.frames(1);
    table.clear(0, 16, 4);
    assert.equal(victimsIn(table)[0], 'p2');
  });

  it('lasts two minutes, and places by lines, rows and knockouts', () => {
    const table = party(2).clear(1, 8, 4);
    table.world.frames(SECOND);
    table.fall(0).finish();
    const { playerId, byPlayerId } = table.host.all('game:knockout')[0];
    const { lines, attack, knockouts, points, place, timeMs, ending } = table.result.standings[1];
    assert.deepEqual([playerId, byPlayerId], ['p1', 'p2']);
    assert.deepEqual(
      [knockouts, points, place, timeMs, ending, table.result.reason, table.result.stopped],
      [1, lines + attack + 5, 1, 120_000, null, 'score', 'time'],
    );
    assert.deepEqual(table.host.all('game:player_eliminated'), []);
    assertReplays(table.world.records[0]);
  });

  it('breaks a tie by fewer falls', () => {
    assert.deepEqual(party(2).fall(0).finish().standings('place'), [2, 1]);
  });

  it('places whoever gives up last, and ends when one player is left', () => {
    const table = party(3).clear(1, 4).resign(1);
    assert.equal(table.host.room.phase, 'running');
    assert.deepEqual(table.resign(2).standings('place'), [1, 3, 2]);
    assertReplays(table.world.records[0]);
  });
});

describe('Race', () => {
  const race = (mode: string, people: number): Table =>
    new Table(mode, people, { rule: 'race' }).start();

  it('goes by who has 20 lines first, then by lines, and ends 30 s after the first', () => {
    const table = race('party', 4).clear(2, 20, 4).clear(0, 3);
    table.world.frames(SECOND);
    assert.equal(table.host.field().deadline, 30 * SECOND);
    table.clear(1, 20).finish();
    assert.deepEqual(
      [table.standings('place'), table.standings('ending'), table.standings('timeMs')],
      [
        [3, 2, 1, 4],
        [null, 'goal', 'goal', null],
        [30_000, 1000, 0, 30_000],
      ],
    );
    assert.deepEqual([table.result.reason, table.host.all('game:penalty')], ['goal', []]);
    assertReplays(table.world.records[0]);
  });

  it('ends after three minutes if nobody gets there', () => {
    const table = race('versus', 2).clear(1, 1).fall(1).finish();
    assert.deepEqual(
      [table.standings('place'), table.standings('timeMs')[0], table.result.reason],
      [[2, 1], 180_000, 'score'],
    );
  });

  it('is not lost by a duellist who leaves after finishing', () => {
    const table = race('versus', 2).clear(1, 20);
    table.world.frames(2);
    assert.equal(table.host.room.certainWinnerId, 'p2');
    table.scripts[1].send('room:leave');
    assert.equal(table.result.winnerPlayerId, 'p2');
    assertReplays(table.world.records[0]);
  });

  it('has no certain winner until someone has finished, though a rival has given up', () => {
    const table = race('party', 3).clear(1, 4).resign(2);
    assert.deepEqual([table.host.room.phase, table.host.room.certainWinnerId], ['running', null]);
  });

  it('cannot be cut short for a rival by editing its replay', () => {
    const replay = replayOf(race('versus', 2).clear(1, 20).finish().world.records[0]);
    const [loser, winner] = replay.seats;
    const journal = loser.journal.replace('T(1800)', 'T(1799)');
    assert.match(
      verdictOn({ ...replay, seats: [{ ...loser, journal }, winner] }),
      /do not give the recorded result/,
    );
  });
});

it('a mixed cup takes turns at Knockouts, Race and Last standing', () => {
  const table = new Table('party', 2, { match: { kind: 'cup', rounds: 4, mix: true } });
  for (let round = 0; round < 4; round++) table.start().resign(1);
  assert.deepEqual(
    table.world.records.map(({ settings }) => settings.rule),
    ['knockouts', 'race', 'survival', 'knockouts'],
  );
});

it('a solo round and Pon-Trix have neither rule', () => {
  const codes = ['solo', 'pontrix'].map((mode) =>
    new Table('party', 1).world.connect().refusal('room:join', {
      roomId: 'other',
      playerName: 'someone',
      mode,
      rule: 'knockouts',
    }),
  );
  assert.deepEqual(codes, ['INVALID_PAYLOAD', 'INVALID_PAYLOAD']);
});
