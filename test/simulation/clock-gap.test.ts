import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { DROPS_PER_DUEL } from '../../authority/limits.ts';
import { ServerClock } from '../../authority/server-clock.ts';
import { framesToMs } from '../../rules/frame.ts';
import { placementsShown, playBack } from '../support/placements.ts';
import { simulate } from '../support/simulation.ts';
import { World } from '../support/world.ts';

/** The server stands still, while the pages live on. */
function freeze(world: World, ms: number): void {
  const since = world.now;
  while (world.now < since + ms) {
    world.now += framesToMs(1);
    for (const listener of world.onFrame) listener();
  }
  world.gateway.rooms.sitOutGap(since);
}

describe('the server’s clock', () => {
  const cases = [
    ['a stopped process', { monotonic: 12_000, wall: 12_000 }, [[100, 12_100]], 12_100],
    [
      'a sleep that only the wall clock saw',
      { monotonic: 10, wall: 12_000 },
      [[100, 12_100]],
      12_100,
    ],
    ['a frame that is a second late', { monotonic: 1000, wall: 1000 }, [], 1100],
    ['a wall clock that is set back', { monotonic: 10, wall: -3_600_000 }, [], 110],
  ] as const;
  for (const [name, leap, expected, after] of cases) {
    it(`${expected.length > 0 ? 'reports a' : 'sees no'} gap in ${name}`, () => {
      const time = { monotonic: 100, wall: 5_000_000 };
      const clock = new ServerClock({ monotonic: () => time.monotonic, wall: () => time.wall });
      const gaps: number[][] = [];
      clock.onGap = (since) => gaps.push([since, clock.now()]);
      time.monotonic += leap.monotonic;
      time.wall += leap.wall;
      assert.deepEqual([clock.now(), clock.now(), gaps], [after, after, expected]);
    });
  }
});

describe('a gap in the server’s clock', () => {
  it('plays no lost time for a script or a bot, and is followed by a countdown', () => {
    const world = new World();
    const script = world.join('script', { mode: 'party' });
    script.send('room:add_bot', { level: 3 });
    script.send('room:start');
    world.frames(400);
    const fields = () => world.game.players.map(({ field }) => field);
    const before = fields();
    freeze(world, 12_000);
    assert.equal(script.all('game:resumed').at(-1).startsInMs, 3000);
    world.frames(175);
    assert.deepEqual(fields(), before);
    world.frames(65);
    assert.deepEqual(
      fields().map(({ frame }) => frame - before[0].frame),
      [60, 60],
    );
  });

  for (const mode of ['solo', 'versus', 'pontrix', 'party'] as const) {
    it(`keeps what pages have placed meanwhile (${mode})`, () => {
      const { world, pages, finish } = simulate({
        seed: 7,
        settings: { mode, rule: mode === 'solo' ? 'survival' : 'score', ruleset: 'modern' },
        network: { roundTripMs: 0 },
      });
      world.frames(300);
      const { pieces } = pages[0].predicted!;
      // Nothing is read while the server stands still, and the pages give their sockets up.
      for (const page of pages) page.suffer({ ms: 12_100, kind: 'frozen' });
      freeze(world, 12_000);
      assert.ok(pages[0].predicted!.pieces >= pieces + 3);
      const record = finish();
      pages.forEach(({ events }, seat) =>
        assert.deepEqual(placementsShown(events, seat), playBack(record, seat).placements),
      );
    });
  }

  it('does not run out a seat’s hold or the host’s', () => {
    const world = new World();
    const [host, guest] = world.round('versus', 2);
    host.drop();
    world.frames(60);
    freeze(world, 60_000);
    world.skip(8000);
    assert.deepEqual([guest.room.phase, guest.room.hostPlayerId], ['running', host.id]);
    world.skip(7000);
    assert.equal(guest.room.result.reason, 'timeout');
  });

  it('does not run out the wait between two rounds of a match', () => {
    const world = new World();
    const [host, guest] = [0, 1].map((seat) => world.join(`seat${seat}`, { mode: 'versus' }));
    host.send('room:configure', { match: { kind: 'firstTo', wins: 2 } });
    for (const script of [guest, host]) script.send('room:start');
    world.frames(200);
    guest.topOut();
    world.runUntil(() => host.room.phase === 'finished');
    freeze(world, 60_000);
    world.skip(3000);
    assert.equal(host.room.phase, 'finished');
    world.skip(1500);
    assert.equal(host.room.phase, 'running');
  });

  it('does not count the drop that it causes, even a duellist’s last', () => {
    const world = new World();
    const [host, first] = world.round('versus', 2);
    let guest = first;
    const dropAndReturn = () => {
      guest.drop();
      guest = world.join('seat1', { token: first.token });
      world.frames(240);
    };
    for (let drops = 0; drops < DROPS_PER_DUEL; drops++) dropAndReturn();
    freeze(world, 12_000);
    dropAndReturn();
    assert.equal(host.room.phase, 'running');
    world.frames(600);
    dropAndReturn();
    assert.equal(host.room.result.reason, 'timeout');
  });
});
