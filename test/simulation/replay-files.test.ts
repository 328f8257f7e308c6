import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { roundReplay } from '../../rules/replay/format.ts';
import { readJournal, writeJournal } from '../../rules/replay/journal-text.ts';
import { openReplay } from '../../signalling/protocol/replay-file.ts';
import { World } from '../support/world.ts';

const fixture = (name: string) =>
  JSON.parse(readFileSync(new URL(`../fixtures/v1/${name}.json`, import.meta.url), 'utf8'));

function verdictOn(replay: object): string {
  const opened = openReplay(Buffer.from(JSON.stringify(replay)));
  return opened.kind === 'refused' ? opened.reason : 'opened';
}

/** Each step is a seat and what it does, a second apart. */
function replayOf(
  choices: object,
  seats: number,
  steps: [number, 'resigns' | 'left' | 'timeout'][],
) {
  const world = new World();
  const clients = Array.from({ length: seats }, (_, seat) => world.join(`seat${seat}`, choices));
  for (const client of clients.toReversed()) client.send('room:start');
  world.frames(200);
  const { game } = world;
  for (const [seat, deed] of steps) {
    world.frames(60);
    if (deed === 'resigns') game.resign(game.players[seat], world.now);
    else game.depart([game.players[seat]], deed, world.now);
  }
  world.runUntil(() => world.records.length > 0);
  return roundReplay(world.records[0], '2026-01-01T00:00:00.000Z');
}

describe('a replay’s result', () => {
  const [duel, forScore] = [{ mode: 'versus' }, { mode: 'versus', rule: 'score' }];
  const rounds = {
    'a duel that was played out': () => replayOf(duel, 2, [[0, 'resigns']]),
    'a duel that someone left': () => replayOf(duel, 2, [[1, 'left']]),
    'a duel whose last player timed out': () =>
      replayOf(forScore, 2, [
        [0, 'resigns'],
        [1, 'timeout'],
      ]),
    'a duel left by someone who was out': () =>
      replayOf(forScore, 2, [
        [0, 'resigns'],
        [0, 'left'],
      ]),
    'a party': () =>
      replayOf({ mode: 'party' }, 3, [
        [2, 'left'],
        [0, 'resigns'],
      ]),
    'the stored Pon-Trix round': () => fixture('short-pontrix'),
  };
  for (const [name, play] of Object.entries(rounds)) {
    it(`is believed of ${name}, and an edited one is not`, () => {
      const replay = play();
      const winner = replay.winner === 0 ? 1 : 0;
      const seats = replay.seats.map((seat, index) => ({
        ...seat,
        place: index === winner ? 1 : 2,
      }));
      assert.equal(verdictOn(replay), 'opened');
      for (const edit of [{ winner }, { seats }, { winner, seats }, { reason: 'goal' }]) {
        assert.match(verdictOn({ ...replay, ...edit }), /do not give the recorded result/);
      }
    });
  }
});

describe('a replay that asks for more work than any round', () => {
  const round = fixture('classic');
  const [seat, ...rivals] = round.seats;

  it('is refused for 15 million journal entries, even if they change nothing', () => {
    const padded = { ...seat, journal: 'h'.repeat(15e6) + seat.journal };
    assert.match(verdictOn({ ...round, seats: [padded, ...rivals] }), /damaged: the moves of/);
  });

  it('is refused for endless lists', () => {
    for (const list of ['seats', 'ball', 'scorers']) {
      assert.match(
        verdictOn({ ...round, [list]: Array(500_000).fill(0) }),
        /more than \d+ entries/,
      );
    }
  });

  it('is refused for five million moves of Ten by Ten', () => {
    assert.match(
      verdictOn({ ...fixture('ten'), moves: '0'.repeat(15e6) }),
      /more moves than any game/,
    );
  });
});

describe('a journal', () => {
  const penaltyOf = (rows: number) =>
    [{ frame: 5, kind: 'penalty', penalty: { rows, due: 25, sender: 1, hole: 3 } }] as const;

  it('keeps a penalty of 100 rows', () => {
    assert.deepEqual(readJournal(writeJournal(penaltyOf(100))), penaltyOf(100));
  });

  it('is not written with an entry that could not be read back', () => {
    assert.throws(() => writeJournal(penaltyOf(1.5)), /cannot hold the entry 5P\(1.5,/);
  });
});
