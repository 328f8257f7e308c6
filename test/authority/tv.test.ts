import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { StreamReceiver } from '../../signalling/netcode/stream/receiver.ts';
import { STREAM_VERSION } from '../../signalling/netcode/stream/version.ts';
import { SimulatedPage } from '../support/simulated-page.ts';
import { World } from '../support/world.ts';

function party() {
  const world = new World();
  const tv = world.join('screen', { mode: 'party', watch: true, host: true, tv: true });
  const [ann, bob] = [world.join('ann'), world.join('bob')];
  return { world, tv, ann, bob };
}

describe('a TV’s role as host', () => {
  it('is any guest’s for the taking, until the TV takes it back', () => {
    const { tv, ann, bob } = party();
    assert.equal(bob.refusal('room:host', { playerId: ann.id }), 'UNAUTHORIZED');
    bob.send('room:host', { playerId: bob.id });
    assert.equal(ann.last('host:changed').hostPlayerId, bob.id);
    tv.send('room:host', { playerId: tv.id });
    assert.equal(ann.refusal('room:host', { playerId: ann.id }), 'UNAUTHORIZED');
    assert.equal(ann.room.hostPlayerId, tv.id);
  });

  it('stays the TV’s once it has given a command, also after a restart', async () => {
    const { world, tv, ann } = party();
    tv.send('room:add_bot', { level: 1 });
    await world.restart();
    const back = world.join('ann', { token: ann.token });
    assert.deepEqual(back.room.tv, { playerId: tv.id, isTouched: true });
    assert.equal(back.refusal('room:host', { playerId: ann.id }), 'UNAUTHORIZED');
  });

  it('can be taken back after a restart', async () => {
    const { world, tv, ann } = party();
    ann.send('room:host', { playerId: ann.id });
    await world.restart();
    world.join('ann', { token: ann.token });
    const back = world.join('screen', { watch: true, token: tv.token });
    assert.equal(back.room.hostPlayerId, ann.id);
    back.send('room:host', { playerId: tv.id });
    assert.equal(back.room.hostPlayerId, tv.id);
  });

  it('returns to the TV when the guest who took it leaves', () => {
    const { tv, ann } = party();
    ann.send('room:host', { playerId: ann.id });
    ann.send('room:leave');
    assert.equal(tv.room.hostPlayerId, tv.id);
  });

  it('is no guest’s to take in a room without a TV', () => {
    const world = new World();
    world.join('ann', { mode: 'party', host: true });
    const bob = world.join('bob');
    assert.equal(bob.refusal('room:host', { playerId: bob.id }), 'UNAUTHORIZED');
  });
});

describe('a bare controller', () => {
  const controllers = ({ room }) => room.players.map(({ isController }) => isController);

  it('is refused where those who watch are no TV', () => {
    const world = new World();
    const ann = world.join('ann', { mode: 'party' });
    world.join('fan', { watch: true });
    assert.equal(ann.refusal('room:controller', { wanted: true }), 'INVALID_PHASE');
  });

  it('is one player’s own choice, which they can take back', () => {
    const { tv, bob } = party();
    bob.send('room:controller', { wanted: true });
    assert.deepEqual(controllers(tv), [false, true]);
    bob.send('room:controller', { wanted: false });
    assert.deepEqual(controllers(tv), [false, false]);
  });

  it('has each move on the TV at once, where other boards share every third frame', () => {
    const world = new World();
    const [ann, bob] = world.round('party', 3);
    const tv = new SimulatedPage(world, { roundTripMs: 0 }).join('screen', {
      watch: true,
      tv: true,
    });
    world.frames(10);
    ann.send('room:controller', { wanted: true });
    const seen = [new Set(), new Set()];
    for (let move = 0; move < 12; move++) {
      for (const script of [ann, bob]) script.input(move % 2 ? 'move_left' : 'move_right');
      world.frames(1);
      seen.forEach((fields, seat) => fields.add(tv.view!.seats[seat].field));
    }
    assert.deepEqual([seen[0].size, seen[1].size <= 5], [12, true]);
  });

  it('has its board back for as long as the TV is away, also after a restart', async () => {
    const { world, tv, ann } = party();
    ann.send('room:controller', { wanted: true });
    tv.drop();
    assert.deepEqual(controllers(ann), [false, false]);
    await world.restart();
    const back = world.join('ann', { token: ann.token });
    world.join('screen', { watch: true, tv: true, token: tv.token });
    assert.deepEqual(controllers(back), [true, false]);
  });
});

describe('a shared screen', () => {
  it('seats four beside a TV that only watches', () => {
    const { tv } = party();
    const codes = ['one', 'two', 'three', 'four', 'five'].map((playerName) =>
      tv.refusal('room:add_player', { playerName }),
    );
    assert.deepEqual(codes, [null, null, null, null, 'ROOM_FULL']);
  });

  it('is sent each board once: the rivals’ are in its first person’s stream alone', () => {
    const world = new World();
    const receivers = new Map<string, StreamReceiver>();
    const screen = world.gateway.accept({
      id: 0,
      address: '127.0.0.1',
      path: 'websocket',
      sendText(text) {
        const { event, data } = JSON.parse(text);
        if (event !== 'game:stream') return;
        const setups = data.seats.map(({ setup }) => setup);
        receivers.set(data.playerId, new StreamReceiver(data.stream, setups));
      },
      sendPacket: (packet) => receivers.forEach((receiver) => receiver.receive(packet)),
      close() {},
    });
    const packed = { mode: 'party', stream: 'packed', version: STREAM_VERSION };
    for (const [event, data] of [
      ['room:join', { playerName: 'ann', ...packed }],
      ['room:add_player', { playerName: 'bob' }],
      ['room:add_bot', { level: 1 }],
      ['room:start', {}],
    ] as const) {
      screen.onMessage({ event, data: { roomId: 'room', ...data } });
    }
    world.frames(30);
    const toldOf = ({ round, blank }: StreamReceiver) =>
      round.fields.map((field, seat) => field !== blank.fields[seat]);
    assert.deepEqual([...receivers.values()].map(toldOf), [
      [true, true, true],
      [false, true, false],
    ]);
  });

  it('gets ready, and takes that back, as one', () => {
    const { ann } = party();
    const readiness = () => ann.room.players.map(({ isReady }) => isReady);
    ann.send('room:add_player', { playerName: 'cat' });
    ann.send('room:start');
    assert.deepEqual(readiness(), [true, false, true]);
    ann.send('room:unready', { as: ann.id });
    assert.deepEqual(readiness(), [false, false, false]);
  });

  it('says whose lost pad its pause is for, which must be one of its own', () => {
    const { world, tv, ann, bob } = party();
    tv.send('room:add_player', { playerName: 'cat' });
    const catId = tv.id;
    for (const script of [ann, bob, tv]) script.send('room:start');
    world.skip(4000);
    assert.equal(tv.refusal('game:pause', { lostPadPlayerId: ann.id }), 'INVALID_PAYLOAD');
    tv.send('game:pause', { lostPadPlayerId: catId });
    assert.equal(ann.room.lostPadPlayerId, catId);
    tv.send('game:resume');
    assert.equal(ann.room.lostPadPlayerId, null);
  });

  it('queues someone who joins in a round, and seats them after it', () => {
    const world = new World();
    const [ann, bob] = world.round('party', 2);
    ann.send('room:add_player', { playerName: 'cat', wantsSeat: true });
    assert.equal(ann.room.watchers[0].name, 'cat');
    bob.topOut();
    world.runUntil(() => ann.room.phase === 'finished');
    assert.equal(ann.room.players[2].name, 'cat');
  });
});

it('tells a room of each person and bot who comes in to a seat, and of nobody else', () => {
  const { world, tv, ann, bob } = party();
  tv.send('room:add_bot', { level: 1 });
  world.join('cyd', { watch: true });
  world.join('ann', { token: ann.token });
  assert.deepEqual(
    tv.all('room:player_joined').map(({ playerId }) => playerId),
    [ann.id, bob.id, tv.room.players[2].id],
  );
});

describe('a room’s word of who comes and goes', () => {
  const toldTo = (script) =>
    script.all('room:presence').map(({ displayName, change }) => `${displayName} ${change}`);

  it('follows a player through a drop, a return and a leave, but not from tab to tab', () => {
    const { world, tv, ann, bob } = party();
    ann.drop();
    world.join('ann', { token: ann.token });
    world.join('bob', { token: bob.token }).send('room:leave');
    assert.deepEqual(toldTo(tv), ['ann joined', 'bob joined', 'ann away', 'ann back', 'bob left']);
  });

  it('takes in a watcher only while they want a seat', () => {
    const { world, tv } = party();
    const cyd = world.join('cyd', { watch: true });
    for (const wanted of [true, true, false, false]) cyd.send('room:seat', { wanted });
    cyd.send('room:leave');
    assert.deepEqual(toldTo(tv).slice(2), ['cyd joined', 'cyd left']);
    // Cyd has no colour in the queue, and is then given the free seat.
    assert.deepEqual(
      tv.all('room:presence').map(({ colour }) => colour),
      [0, 1, undefined, 2],
    );
  });

  it('shows a bot and a boss as they were seated, also once they have gone', () => {
    const { tv } = party();
    tv.send('room:add_bot', { level: 1 });
    tv.send('room:configure', { together: true });
    const [bot, boss] = tv.room.players.slice(2);
    tv.send('room:configure', { together: false });
    tv.send('room:remove', { playerId: bot.id });
    const news = ({ id, displayName, face, colour }, change) => [
      id,
      displayName,
      face,
      colour,
      change,
    ];
    assert.deepEqual(
      tv
        .all('room:presence')
        .slice(2)
        .map((told) => news({ ...told, id: told.playerId }, told.change)),
      [news(bot, 'joined'), news(boss, 'joined'), news(boss, 'left'), news(bot, 'left')],
    );
  });

  it('says nothing of a place that a refused stranger would have taken', async () => {
    const { world, tv } = party();
    tv.send('room:configure', { locked: true });
    await world.restart();
    const back = world.join('screen', { token: tv.token, watch: true });
    const stranger = world.connect();
    assert.ok(stranger.refusal('room:join', { roomId: 'room', playerName: 'ann' }));
    assert.deepEqual(toldTo(back), []);
    back.send('room:configure', { locked: false });
    world.join('ann');
    assert.deepEqual(toldTo(back), ['ann left', 'ann joined']);
  });
});
