import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { World, type Script } from '../support/world.ts';

/** A room whose match has just been started. Seat n is player `p${n + 1}`. */
class Evening {
  readonly world = new World();
  readonly scripts: Script[];

  constructor(mode: string, seats: number, match: object) {
    this.scripts = Array.from({ length: seats }, (_, seat) =>
      this.world.join(`seat${seat}`, { mode }),
    );
    this.host.send('room:configure', { match });
    for (const script of this.scripts.toReversed()) script.send('room:start');
  }

  get host() {
    return this.scripts[0];
  }

  get match() {
    return this.host.room.match;
  }

  get points() {
    return this.match.scores.map(({ points }) => points);
  }

  get playing() {
    return this.host.last('game:started').playerIds;
  }

  /** Waits for the next round, in which these seats give up one after another. */
  lose(...seats: number[]): void {
    const { world, host } = this;
    for (let seconds = 0; host.room.phase !== 'running' && seconds < 60; seconds++)
      world.skip(1000);
    world.skip(3100);
    for (const seat of seats) {
      this.scripts[seat].send('game:resign');
      world.frames(2);
    }
    assert.equal(host.room.phase, 'finished');
  }

  /** Asserts that the next round starts by itself after exactly this long. */
  expectStartAfter(ms: number): void {
    const phases = [ms - 50, 50].map((step) => (this.world.skip(step), this.host.room.phase));
    assert.deepEqual(phases, ['finished', 'running']);
  }
}

describe('choosing a match', () => {
  it('is refused where it does not fit, and while another is on', () => {
    const world = new World();
    const duel = world.join('host', { mode: 'versus' }, 'duel');
    const party = world.join('host', { mode: 'party', ruleset: 'simple' }, 'party');
    const { host } = new Evening('party', 2, { kind: 'firstTo', wins: 2 });
    const codes = [
      duel.refusal('room:configure', { match: { kind: 'cup', rounds: 3 } }),
      duel.refusal('room:configure', { match: { kind: 'firstTo', wins: 1 } }),
      party.refusal('room:configure', { match: { kind: 'bracket', wins: 1, pontrix: true } }),
      host.refusal('room:configure', { match: null }),
    ];
    assert.deepEqual(codes, [...Array(3).fill('INVALID_PAYLOAD'), 'INVALID_PHASE']);
    assert.equal(duel.room.match, null);
  });
});

describe('a first-to', () => {
  it('goes on by itself after 4 s, counts no draw, and ends with a champion', () => {
    const evening = new Evening('versus', 2, { kind: 'firstTo', wins: 2 });
    evening.lose(1);
    evening.expectStartAfter(4000);
    evening.world.skip(3100);
    for (const script of evening.scripts) script.send('game:resign');
    assert.deepEqual([evening.points, evening.match.round], [[1, 0], 2]);
    evening.lose(1);
    assert.deepEqual(evening.host.last('match:finished').championIds, ['p1']);
    evening.world.skip(60_000);
    assert.deepEqual([evening.host.room.phase, evening.match.stage], ['finished', 'finished']);
  });

  it('by two goes past its mark until someone leads by that much', () => {
    const evening = new Evening('versus', 2, { kind: 'firstTo', wins: 2, byTwo: true });
    const stages = [1, 0, 1, 0, 0, 0].map((loser) => (evening.lose(loser), evening.match.stage));
    assert.deepEqual(stages, [...Array(5).fill('playing'), 'finished']);
    assert.deepEqual(evening.match.championIds, ['p2']);
  });

  it('costs a duellist who runs out of time that round, and waits five minutes for them', () => {
    const evening = new Evening('versus', 2, { kind: 'firstTo', wins: 3 });
    const { world, host, scripts } = evening;
    scripts[1].drop();
    world.skip(15_100);
    assert.deepEqual([evening.points, host.room.closed], [[1, 0], null]);
    world.skip(299_000);
    assert.deepEqual([evening.match.next.startsInMs, evening.match.next.awayIds], [null, ['p2']]);
    const back = world.join('seat1', { token: scripts[1].token });
    world.frames(1);
    assert.equal(host.room.players[1].dropsLeft, 3);
    back.drop();
    world.skip(15_100);
    world.skip(300_100);
    assert.deepEqual([evening.points, evening.match.championIds], [[2, 0], ['p1']]);
  });

  it('is conceded by leaving, whatever the score', () => {
    const evening = new Evening('versus', 2, { kind: 'firstTo', wins: 3 });
    evening.lose(0);
    evening.scripts[1].send('room:leave');
    assert.deepEqual([evening.points, evening.match.championIds], [[0, 1], ['p1']]);
  });
});

describe('a cup', () => {
  const cup = { kind: 'cup', rounds: 3 };

  it('gives points by place, double in its last round, and equal leaders are all champions', () => {
    const evening = new Evening('party', 3, cup);
    evening.lose(2, 1);
    assert.deepEqual(evening.points, [10, 8, 6]);
    evening.expectStartAfter(20_000);
    evening.lose(2, 1);
    evening.lose(2, 0);
    assert.deepEqual(
      [evening.points, evening.match.championIds],
      [
        [36, 36, 24],
        ['p1', 'p2'],
      ],
    );
  });

  it('goes on as soon as all its players are ready', () => {
    const evening = new Evening('party', 2, cup);
    evening.lose(1);
    const phases = evening.scripts.map((script) => {
      script.send('room:restart');
      evening.world.frames(1);
      return script.room.phase;
    });
    assert.deepEqual(phases, ['finished', 'running']);
  });

  it('is held once by a guest for a minute, and by the host until they say', () => {
    const evening = new Evening('party', 3, cup);
    const [host, guest, other] = evening.scripts;
    evening.lose(2, 1);
    assert.deepEqual(
      [guest.refusal('match:hold'), other.refusal('match:hold')],
      [null, 'INVALID_PHASE'],
    );
    evening.expectStartAfter(60_001);
    evening.lose(2, 1);
    host.send('match:hold');
    evening.world.skip(30 * 60_000);
    assert.deepEqual(
      [host.room.phase, guest.refusal('match:resume')],
      ['finished', 'UNAUTHORIZED'],
    );
    host.send('match:resume');
    evening.world.frames(1);
    assert.equal(host.room.phase, 'running');
  });

  it('keeps every seat through the host’s hold, and for five minutes after it', () => {
    const evening = new Evening('party', 3, cup);
    const [host, ...sleepers] = evening.scripts;
    evening.lose(2, 1);
    host.send('match:hold');
    const stalls = sleepers.map((sleeper) => (sleeper.drop(), evening.match.next.isStalled));
    assert.deepEqual(stalls, [false, true]);
    evening.world.skip(30 * 60_000);
    host.send('match:resume');
    const stages = [299_000, 1000].map((ms) => (evening.world.skip(ms), evening.match.stage));
    assert.deepEqual(stages, ['playing', 'finished']);
  });

  it('is still held by its host after a restart', async () => {
    const evening = new Evening('party', 2, cup);
    const { world, scripts } = evening;
    evening.lose(1);
    evening.host.send('match:hold');
    await world.restart();
    scripts.forEach(({ token }, seat) => (scripts[seat] = world.join(`seat${seat}`, { token })));
    world.skip(30 * 60_000);
    assert.equal(evening.host.room.phase, 'finished');
    evening.host.send('match:resume');
    world.frames(1);
    assert.equal(evening.host.room.phase, 'running');
  });

  it('waits 20 s more for someone away, who then scores as that round’s last', () => {
    const evening = new Evening('party', 3, cup);
    evening.lose(1, 0);
    evening.scripts[2].drop();
    evening.expectStartAfter(40_000);
    assert.deepEqual(evening.playing, ['p1', 'p2']);
    evening.lose(1);
    assert.deepEqual(evening.points, [8 + 10, 6 + 8, 10 + 8]);
  });

  it('takes a newcomer at the next round, with the points of whoever is last', () => {
    const evening = new Evening('party', 3, cup);
    evening.world.join('late', { watch: true, wantsSeat: true });
    evening.lose(2, 1);
    evening.expectStartAfter(20_000);
    assert.deepEqual([evening.points, evening.playing.at(-1)], [[10, 8, 6, 6], 'p4']);
  });

  it('is ended by its host at any time, with the leaders as champions', () => {
    const evening = new Evening('party', 3, cup);
    evening.lose(0, 2);
    evening.expectStartAfter(20_000);
    assert.equal(evening.scripts[1].refusal('match:end'), 'UNAUTHORIZED');
    evening.host.send('match:end');
    evening.lose(1, 2);
    assert.deepEqual([evening.points, evening.match.championIds], [[6, 10, 8], ['p2']]);
  });

  it('outlives a restart, and plays the void round again', async () => {
    const evening = new Evening('party', 2, cup);
    const { world, scripts } = evening;
    evening.lose(1);
    evening.expectStartAfter(20_000);
    await world.restart();
    scripts.forEach(({ token }, seat) => (scripts[seat] = world.join(`seat${seat}`, { token })));
    assert.deepEqual([evening.host.room.wasVoided, evening.points], [true, [10, 8]]);
    world.skip(20_000);
    assert.deepEqual([evening.host.room.phase, evening.match.round], ['running', 2]);
  });
});

describe('a bracket', () => {
  it('is seeded by the room’s wins, gives the top seed the bye, and is played two at a time', () => {
    const evening = new Evening('party', 3, { kind: 'cup', rounds: 3 });
    const { host, scripts, world } = evening;
    evening.lose(0, 1);
    host.send('match:end');
    host.send('room:configure', { match: { kind: 'bracket', wins: 2 } });
    for (const script of scripts.toReversed()) script.send('room:restart');
    assert.deepEqual(
      [evening.playing, world.game.settings.mode, host.room.mode],
      [['p1', 'p2'], 'versus', 'party'],
    );
    evening.lose(0);
    evening.expectStartAfter(4000);
    evening.lose(0);
    assert.deepEqual(evening.match.next.playerIds, ['p3', 'p2']);
    evening.expectStartAfter(20_000);
    evening.lose(1);
    evening.lose(1);
    assert.deepEqual(evening.match.championIds, ['p3']);
  });

  it('costs a phone that sleeps in the host’s pause no drop, and no time until it is resumed', () => {
    const evening = new Evening('party', 2, { kind: 'bracket', wins: 2 });
    const { world, scripts, host } = evening;
    world.skip(4000);
    host.send('game:pause');
    scripts[1].drop();
    world.skip(10 * 60_000);
    assert.equal(host.room.players[1].dropsLeft, host.room.players[0].dropsLeft);
    host.send('game:resume');
    const phases = [14_900, 100].map((ms) => (world.skip(ms), host.room.phase));
    assert.deepEqual(phases, ['running', 'finished']);
  });

  it('gives a walkover against someone who stays away, and stays open when a player leaves', () => {
    const evening = new Evening('party', 4, { kind: 'bracket', wins: 1 });
    evening.scripts[1].drop();
    evening.scripts[3].send('room:leave');
    evening.world.skip(40_000);
    assert.deepEqual(
      [evening.match.next.playerIds, evening.host.room.closed],
      [['p1', 'p3'], null],
    );
  });
});

describe('winner-stays', () => {
  it('sends the loser to the back of the line, behind whom a newcomer joins it', () => {
    const evening = new Evening('party', 3, { kind: 'winnerStays', wins: 1, pontrix: true });
    assert.equal(evening.world.game.settings.mode, 'pontrix');
    evening.world.skip(3100);
    evening.scripts[1].input('hard_drop');
    evening.lose(0, 1);
    evening.world.join('late');
    assert.deepEqual(
      [evening.match.activeIds, evening.points],
      [
        ['p2', 'p3', 'p1', 'p4'],
        [0, 1, 0, 0],
      ],
    );
  });
});
