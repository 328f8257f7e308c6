import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { ROOT } from '../../scripts/sources.mjs';
import { STREAM_VERSION } from '../../signalling/netcode/stream/version.ts';
import { World } from '../support/world.ts';

const tally = ({ room }) => room.players.map(({ displayName, wins }) => [displayName, wins]);

function duelWonByHost(world = new World()) {
  const [host, guest] = world.round('versus', 2, { ruleset: 'retro' });
  guest.send('game:resign');
  world.frames(2);
  return { world, host, guest };
}

describe('a room after a restart', () => {
  it('has its people, rules, tally and result, at a higher revision', async () => {
    const { world, host, guest } = duelWonByHost();
    for (let presses = 0; presses < 5; presses++) guest.send('room:start');
    const { revision, result } = host.room;
    await world.restart(5000);
    const back = world.join('seat1', { token: guest.token });
    const { ruleset, hostPlayerId, players } = back.room;
    assert.deepEqual(
      [back.id, ruleset, hostPlayerId, back.room.result, players.map(({ wins }) => wins)],
      [guest.id, 'retro', host.id, result, [1, 0]],
    );
    assert.ok(back.room.revision > revision);
  });

  it('never goes back in revision, however much changed unsaved and however often it crashes', async () => {
    const world = new World();
    const host = world.join('host', { mode: 'party' });
    const guest = world.join('guest');
    for (let presses = 0; presses < 11_000; presses++) {
      guest.send('room:unready');
      host.messages.length = guest.messages.length = 2;
    }
    const revisions = [world.gateway.rooms.all[0].revision];
    for (let crashes = 0; crashes < 2; crashes++) {
      await world.restart();
      revisions.push(world.join('host', { token: host.token }).last('room:joined').revision);
    }
    assert.ok(revisions[0] < revisions[1] && revisions[1] < revisions[2], revisions.join());
  });

  it('says that a running round is void, and plays the next', async () => {
    const world = new World();
    const before = world.round('party', 2);
    await world.restart();
    const [host, guest] = before.map(({ token }, seat) => world.join(`seat${seat}`, { token }));
    assert.deepEqual([host.room.phase, host.room.wasVoided, world.records], ['waiting', true, []]);
    for (const script of [guest, host]) script.send('room:restart');
    assert.deepEqual([host.room.phase, host.room.wasVoided], ['running', false]);
  });

  it('is gone if it was solo, was left, or has been idle for an hour', async () => {
    const world = new World();
    world.join('alone', { mode: 'solo' }, 'solo');
    world.join('host', { mode: 'party' }, 'left').send('room:leave');
    world.join('host', { mode: 'party' }, 'idle');
    world.skip(50 * 60_000);
    world.join('host', { mode: 'party' }, 'fresh');
    await world.restart(11 * 60_000);
    assert.deepEqual(
      [world.gateway.rooms.all.map(({ id }) => id), [...world.disk.keys()]],
      [['fresh'], ['fresh']],
    );
  });

  it('lets a script that kept no token have its name and its seat', async () => {
    const { world } = duelWonByHost();
    await world.restart();
    const scripts = ['seat0', 'other'].map((name) => world.join(name, { mode: 'versus' }));
    for (const script of scripts.toReversed()) script.send('room:start');
    assert.deepEqual(scripts[0].last('game:started').playerIds, ['p3', 'p4']);
  });

  for (const mode of ['versus', 'party']) {
    it(`keeps a party and its tally from a new page that comes first, and asks for ${mode}`, async () => {
      const world = new World();
      const [host, guest] = world.round('party', 2);
      guest.topOut();
      world.runUntil(() => host.room.phase === 'finished');
      await world.restart();
      const page = world.join('new', { mode, stream: 'packed', version: STREAM_VERSION });
      assert.deepEqual(tally(page), [
        ['seat0', 1],
        ['seat1', 0],
        ['new', 0],
      ]);
    });
  }

  it('gives way with its tally to a script that creates it anew', async () => {
    const world = new World();
    const [host, guest] = world.round('party', 2);
    guest.topOut();
    world.runUntil(() => host.room.phase === 'finished');
    await world.restart();
    assert.deepEqual(tally(world.join('new', { mode: 'party' })), [['new', 0]]);
  });

  it('is dropped with a log line if it is damaged, and the others come back', async () => {
    const { world } = duelWonByHost();
    const whole = world.disk.get('room')!;
    world.disk.set('cut', whole.slice(0, 50));
    world.disk.set('odd', whole.replace('"retro"', '"chess"'));
    await world.restart();
    assert.deepEqual(
      [[...world.disk.keys()], world.log.filter((line) => line.includes('room dropped')).length],
      [['room'], 2],
    );
  });

  it('opens from the file of version 1', async () => {
    const world = new World();
    const fixture = join(ROOT, 'test/fixtures/saved-rooms-v1/room.json');
    world.disk.set('room', readFileSync(fixture, 'utf8'));
    await world.restart();
    const back = world.join('left', { token: 'token-of-the-one-who-left' });
    assert.deepEqual(tally(back), [
      ['Søren', 0],
      ['Bolt Bot', 0],
      ['李明', 1],
    ]);
  });

  it('opens from the file of version 2, with its controller and its match’s totals', async () => {
    const world = new World();
    const fixture = join(ROOT, 'test/fixtures/saved-rooms-v2/room.json');
    world.disk.set('room', readFileSync(fixture, 'utf8'));
    await world.restart();
    const back = world.join('ann', { token: 'token-1580013426' });
    world.join('other', { watch: true, tv: true });
    back.send('match:end');
    const { players, match } = back.room;
    assert.deepEqual(
      [players.map(({ isController }) => isController), match.totals.map(({ pieces }) => pieces)],
      [
        [true, false],
        [2, 10],
      ],
    );
  });
});

describe('the disk', () => {
  it('holds no token, and is not written for play, for Ready or for time passing', () => {
    const writes: string[] = [];
    const world = new World(1, {}, { saveRoom: (_, json, done) => (writes.push(json), done()) });
    const { host, guest } = duelWonByHost(world);
    const { length } = writes;
    guest.send('room:restart');
    world.skip(30 * 60_000);
    assert.equal(writes.length, length);
    host.send('room:restart');
    world.frames(400);
    host.input('hard_drop');
    assert.deepEqual([writes.length, writes.join().includes(host.token)], [length + 1, false]);
  });

  it('has the round, and then the room with its tally, before the result is announced', () => {
    const waiting: (() => void)[] = [];
    let lastSaved = '';
    const world = new World(
      1,
      {},
      {
        saveRound: (_, done) => waiting.push(() => done({ replayId: 'kept', ranks: [] })),
        saveRoom: (_, json, done) => waiting.push(() => ((lastSaved = json), done())),
      },
    );
    const { host } = duelWonByHost(world);
    while (host.all('game:finished').length === 0) waiting.shift()!();
    const { members, lastRound } = JSON.parse(lastSaved).room;
    assert.deepEqual([members[0].wins, lastRound.replayId], [1, 'kept']);
  });

  it('keeps commands waiting until the result is out, so they mean what they would on a quick one', () => {
    const waiting: (() => void)[] = [];
    const world = new World(1, {}, { saveRound: (_, done) => waiting.push(() => done(null)) });
    const [script] = world.round('solo', 1);
    const { length } = script.messages;
    script.send('game:resign');
    script.send('room:restart');
    world.frames(30);
    waiting.shift()!();
    world.frames(1);
    const told = script.messages.slice(length).map(({ event }) => event);
    assert.deepEqual(
      told.filter((event) => /finished|started|error/.test(event)),
      ['game:finished', 'game:started'],
    );
  });

  it('gets no round that nobody played and nobody stayed to see', () => {
    const world = new World();
    world.join('alone', { mode: 'solo' }).send('room:leave');
    assert.deepEqual(world.records, []);
  });
});
