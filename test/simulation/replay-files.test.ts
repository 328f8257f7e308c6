import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { seek } from '../../rules/replay/playback.ts';
import { readJournal, writeJournal } from '../../rules/replay/journal-text.ts';
import { ROOT } from '../../scripts/sources.mjs';
import { openReplay } from '../../signalling/protocol/replay-file.ts';
import { replayOf, verdictOn } from '../support/table.ts';
import { World } from '../support/world.ts';

const fixture = (name: string, version = 1) =>
  JSON.parse(readFileSync(join(ROOT, `test/fixtures/v${version}/${name}.json`), 'utf8'));

/** Each step is a seat and what it does, a second apart. */
function playedRound(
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
  return replayOf(world.records[0]);
}

describe('a replay’s result', () => {
  const [duel, forScore] = [{ mode: 'versus' }, { mode: 'versus', rule: 'score' }];
  const rounds = {
    'a duel that was played out': () => playedRound(duel, 2, [[0, 'resigns']]),
    'a duel that someone left': () => playedRound(duel, 2, [[1, 'left']]),
    'a duel whose last player timed out': () =>
      playedRound(forScore, 2, [
        [0, 'resigns'],
        [1, 'timeout'],
      ]),
    'a duel left by someone who was out': () =>
      playedRound(forScore, 2, [
        [0, 'resigns'],
        [0, 'left'],
      ]),
    'a party': () =>
      playedRound({ mode: 'party' }, 3, [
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

describe('a replay of version 2', () => {
  for (const [name, stacks] of Object.entries(fixture('final-boards', 2))) {
    it(`opens whole, and not with its places reversed: ${name}`, () => {
      const replay = fixture(name, 2);
      const opened = openReplay(Buffer.from(JSON.stringify(replay)));
      assert.ok(opened.kind === 'round');
      const boards = opened.tracks.map((track) => seek(track, track.frames).field.board);
      assert.deepEqual(
        boards.map(({ rows }) => rows.join(' ').replace(/^(\.+ )+/, '')),
        stacks,
      );
      const seats = replay.seats.map((seat) => ({ ...seat, place: seat.place === 1 ? 2 : 1 }));
      assert.match(verdictOn({ ...replay, seats }), /do not give the recorded result/);
    });
  }

  /** The verdict on a fixture whose first seat has been changed. */
  function withFirstSeat(name: string, change: (seat) => object): string {
    const replay = fixture(name, 2);
    const seats = replay.seats.with(0, { ...replay.seats[0], ...change(replay.seats[0]) });
    return verdictOn({ ...replay, seats });
  }

  it('is refused for rules that are out of bounds, and names the rule', () => {
    const { ruleset } = fixture('knockouts-in-teams', 2).seats[0].setup;
    const edits = [
      [{ ruleset: { ...ruleset, width: 1e6 } }, /setup.ruleset.width/],
      [{ ruleset: { ...ruleset, gravity: { ...ruleset.gravity, speeds: [] } } }, /speeds/],
      [{ ruleset: { ...ruleset, gravity: { ...ruleset.gravity, speeds: [0] } } }, /speeds/],
      [{ levelRise: { by: 'frames', every: 0 } }, /levelRise.every/],
      [{ timeLimit: null }, /Falls need a time limit/],
      [{ paddle: true }, /do not fit the party mode/],
    ] as const;
    for (const [edit, cause] of edits) {
      assert.match(
        withFirstSeat('knockouts-in-teams', ({ setup }) => ({ setup: { ...setup, ...edit } })),
        cause,
      );
    }
  });

  it('is refused for a journal that claims an ending which only moves can bring', () => {
    const claim = ({ journal }) => ({ journal: journal.replace('E(resigned)', 'E(goal)') });
    assert.match(withFirstSeat('certain-winner-leaves', claim), /the moves of Søren/);
  });

  it('cannot ask to be judged by the rules of version 1', () => {
    assert.match(verdictOn({ ...fixture('ended-early', 2), rules: 1 }), /damaged: "rules"/);
  });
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
