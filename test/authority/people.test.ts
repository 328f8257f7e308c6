import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { World, type Script } from '../support/world.ts';

const column = ({ room }: Script, key: string) => room.players.map((player) => player[key]);
const lastReason = (script: Script) => script.last('room:error').reason;

/** A party of three whose second seat has won a round, and takes half the rows. */
function partyWithWinner() {
  const world = new World();
  const [host, winner, third] = world.round('party', 3);
  for (const script of [host, third]) script.send('game:resign');
  world.frames(2);
  host.send('room:configure', { handicaps: { [winner.id]: 50 } });
  return { world, host, winner, third };
}

describe('a display name', () => {
  it('is tidied, defaults to the handle, and stands in the result', () => {
    const world = new World();
    const host = world.join('host', { mode: 'versus' });
    const guest = world.join('guest', { displayName: '  Jose\u0301 李明 ' });
    for (const script of [guest, host]) script.send('room:start');
    guest.send('game:resign');
    assert.deepEqual(column(host, 'displayName'), ['host', 'José 李明']);
    assert.deepEqual(
      host.last('game:finished').standings.map(({ displayName, ending }) => [displayName, ending]),
      [
        ['host', null],
        ['José 李明', 'resigned'],
      ],
    );
  });

  it('is refused if it is unusable or in use, with the reason', () => {
    const world = new World();
    world.join('host', { mode: 'party', displayName: 'José' });
    const errors = ['Jose\u0301', ' ', 'a\u202Eb'].map((displayName) =>
      world.join('guest', { displayName }).last('room:error'),
    );
    assert.deepEqual(
      errors.map(({ code, reason, params }) => [code, reason, params]),
      [
        ['INVALID_PLAYER', 'display_name_taken', { displayName: 'José' }],
        ['INVALID_PLAYER', 'bad_display_name', { fault: 'nameBlank' }],
        ['INVALID_PLAYER', 'bad_display_name', { fault: 'nameHasControls' }],
      ],
    );
  });

  it('differs for every bot, as its colour does for every player', () => {
    const world = new World();
    const host = world.join('host', { mode: 'party', colour: 7 });
    for (let bots = 0; bots < 15; bots++) host.send('room:add_bot', { level: 2 });
    const distinct = (key: string) => new Set(column(host, key)).size;
    assert.deepEqual(['name', 'displayName', 'colour'].map(distinct), [16, 16, 16]);
    assert.equal(host.room.players[0].colour, 7);
  });

  it('can be changed with the face and the colour, but not to what another has', () => {
    const world = new World();
    const [host, guest] = ['host', 'guest'].map((name) => world.join(name, { mode: 'party' }));
    guest.send('room:profile', { colour: host.room.players[0].colour });
    guest.send('room:profile', { displayName: 'host' });
    guest.send('room:profile', { displayName: 'Jo', colour: 9, face: 12 });
    const { displayName, colour, face } = host.room.players[1];
    assert.deepEqual(
      [guest.all('room:error').map(({ reason }) => reason), displayName, colour, face],
      [['colour_taken', 'display_name_taken'], 'Jo', 9, 12],
    );
  });
});

describe('a standing', () => {
  const ways = {
    leaving: (_: World, script: Script) => script.send('room:leave'),
    'a timeout': (world: World, script: Script) => (script.drop(), world.skip(61_000)),
  };
  for (const [way, go] of Object.entries(ways)) {
    it(`comes back with the token after ${way}, and not without it`, () => {
      const { world, host, winner } = partyWithWinner();
      go(world, winner);
      assert.deepEqual(column(host, 'name'), ['seat0', 'seat2']);
      const stranger = world.join('seat1');
      assert.deepEqual([stranger.id, column(host, 'wins')], ['p4', [0, 0, 0]]);
      stranger.send('room:leave');
      const back = world.join('seat1', { token: winner.token });
      const { id, wins, handicap } = back.room.players[2];
      assert.deepEqual([id, wins, handicap, back.token], [winner.id, 1, 50, winner.token]);
    });
  }

  it('follows its token to a new name, which `tokenIfAway` allows only of someone away', () => {
    const { world, host, winner } = partyWithWinner();
    world.join('second-tab', { tokenIfAway: winner.token }).send('room:leave');
    assert.deepEqual(winner.all('room:dismissed'), []);
    winner.drop();
    world.join('renamed', { tokenIfAway: winner.token, displayName: 'Søren' });
    const { id, name, displayName, wins } = host.room.players[1];
    assert.deepEqual([id, name, displayName, wins], [winner.id, 'renamed', 'Søren', 1]);
  });

  it('keeps a room whose people are all away for an hour, but not one that they left', () => {
    const { world, host, winner, third } = partyWithWinner();
    for (const script of [host, winner, third]) script.drop();
    world.skip(59 * 60_000);
    const back = world.join('seat1', { token: winner.token });
    assert.deepEqual([column(back, 'wins'), back.room.hostPlayerId], [[1], winner.id]);
    back.drop();
    world.skip(11 * 60_000);
    world.skip(50 * 60_000);
    assert.deepEqual(world.gateway.rooms.all, []);
  });

  it('is the first to go when the server is full, or a script wants other rules there', () => {
    const world = new World(1, { maxRooms: 2 });
    for (const roomId of ['one', 'two']) world.join('host', { mode: 'party' }, roomId).drop();
    world.skip(11 * 60_000);
    assert.equal(world.join('host', { mode: 'versus' }, 'two').room.mode, 'versus');
    world.join('host', { mode: 'versus' }, 'three');
    assert.deepEqual(
      world.gateway.rooms.all.map(({ id }) => id),
      ['two', 'three'],
    );
  });

  it('costs a party player who is out nothing to drop, however long the round goes on', () => {
    const world = new World();
    const [host, out] = world.round('party', 3, { rule: 'score' });
    out.send('game:resign');
    out.drop();
    world.frames(70 * 60);
    assert.deepEqual(
      [host.room.phase, column(host, 'isConnected')],
      ['running', [true, false, true]],
    );
  });
});

describe('the host’s role', () => {
  const phases = {
    waiting(world: World) {
      return ['seat0', 'seat1', 'seat2'].map((name) => world.join(name, { mode: 'party' }));
    },
    running: (world: World) => world.round('party', 3),
    finished(world: World) {
      const scripts = world.round('party', 3);
      for (const script of scripts) script.send('game:resign');
      return scripts;
    },
  };
  for (const [phase, setUp] of Object.entries(phases)) {
    it(`passes 10 s after the host drops while the room is ${phase}, and returns with them`, () => {
      const world = new World();
      const [host, second, third] = setUp(world);
      host.drop();
      world.skip(9990);
      const hosts = [third.room.hostPlayerId];
      world.skip(20);
      hosts.push(third.room.hostPlayerId);
      assert.deepEqual([third.room.phase, third.room.ownerPlayerId], [phase, host.id]);
      world.join('seat0', { token: host.token });
      assert.deepEqual([...hosts, third.room.hostPlayerId], [host.id, second.id, host.id]);
      assert.deepEqual(
        third.all('host:changed').map(({ hostPlayerId }) => hostPlayerId),
        [second.id, host.id],
      );
    });
  }

  it('returns to a host who ran out of time, but not to one who left', () => {
    const world = new World();
    const [host, guest] = ['host', 'guest'].map((name) => world.join(name, { mode: 'party' }));
    host.drop();
    world.skip(61_000);
    const back = world.join('host', { token: host.token });
    assert.equal(guest.room.hostPlayerId, host.id);
    back.send('room:leave');
    world.join('host', { token: host.token });
    assert.equal(guest.room.hostPlayerId, guest.id);
  });

  it('is handed on by the host alone, and only to a person who is there', () => {
    const world = new World();
    const [host, guest] = ['host', 'guest'].map((name) => world.join(name, { mode: 'party' }));
    host.send('room:add_bot', { level: 1 });
    const codes = [
      guest.refusal('room:host', { playerId: guest.id }),
      host.refusal('room:host', { playerId: 'p3' }),
      host.refusal('room:host', { playerId: guest.id }),
      host.refusal('room:add_bot', { level: 1 }),
    ];
    assert.deepEqual(
      [codes, host.room.hostPlayerId],
      [['UNAUTHORIZED', 'INVALID_PAYLOAD', null, 'UNAUTHORIZED'], guest.id],
    );
  });

  it('can be a watcher’s who creates the room, and starts rounds without playing', () => {
    const world = new World();
    const tv = world.join('the-tv', { mode: 'party', watch: true, host: true });
    const guest = world.join('guest');
    tv.send('room:add_bot', { level: 1 });
    assert.equal(tv.refusal('room:start'), 'NOT_READY');
    for (const script of [guest, tv]) script.send('room:start');
    assert.deepEqual(
      [tv.room.hostPlayerId, tv.last('game:started').playerIds],
      [tv.id, [guest.id, 'p3']],
    );
  });
});

describe('a party', () => {
  it('starts without an idle host once its guests have been ready for 30 s', () => {
    const world = new World();
    const [host, one, two] = ['host', 'one', 'two'].map((name) =>
      world.join(name, { mode: 'party' }),
    );
    for (const script of [one, two]) script.send('room:start');
    assert.equal(host.room.guestsMayStartInMs, 30_000);
    world.skip(29_990);
    one.send('room:start', { force: true });
    assert.equal(host.room.phase, 'waiting');
    world.skip(20);
    one.send('room:start', { force: true });
    assert.deepEqual(host.last('game:started').playerIds, [one.id, two.id]);
  });

  it('is paused by its host, and holds every dropped seat meanwhile', () => {
    const world = new World();
    const [host, guest, sleeper] = world.round('party', 3);
    assert.equal(guest.refusal('game:pause'), 'UNAUTHORIZED');
    host.send('game:pause');
    sleeper.drop();
    world.frames(30);
    const paused = guest.field();
    world.skip(5 * 60_000);
    assert.deepEqual([guest.field(), guest.room.pausedByPlayerId], [paused, host.id]);
    host.send('game:resume');
    world.frames(14 * 60);
    assert.deepEqual(column(guest, 'isAlive'), [true, true, true]);
    world.frames(2 * 60);
    assert.equal(guest.last('game:player_eliminated').reason, 'timeout');
  });

  it('is ended by its host only once no person is playing', () => {
    const world = new World();
    const [host, guest] = ['host', 'guest'].map((name) => world.join(name, { mode: 'party' }));
    for (const level of [1, 2]) host.send('room:add_bot', { level });
    for (const script of [guest, host]) script.send('room:start');
    world.frames(200);
    host.send('game:resign');
    assert.equal(host.refusal('game:end'), 'INVALID_PHASE');
    guest.send('game:resign');
    assert.deepEqual([guest.refusal('game:end'), host.refusal('game:end')], ['UNAUTHORIZED', null]);
    assert.equal(host.room.phase, 'finished');
  });
});

describe('Ready', () => {
  it('outlasts listing, locking and a bot’s new level, and can be taken back', () => {
    const world = new World();
    const [host, guest] = ['host', 'guest'].map((name) => world.join(name, { mode: 'party' }));
    host.send('room:add_bot', { level: 1 });
    guest.send('room:start');
    host.send('room:configure', { listed: true, ruleset: 'classic' });
    host.send('room:configure', { locked: true, botLevels: { p3: 4 } });
    assert.deepEqual(
      [column(host, 'isReady'), column(host, 'botLevel')],
      [
        [false, true, true],
        [null, null, 4],
      ],
    );
    guest.send('room:unready');
    assert.deepEqual(column(host, 'isReady'), [false, false, true]);
  });
});

describe('the door', () => {
  it('frees the seat of a duellist who is removed, and does not let their token back in', () => {
    const world = new World();
    const [host, guest] = world.round('versus', 2);
    const queued = world.join('next', { watch: true, wantsSeat: true });
    guest.send('game:resign');
    world.frames(2);
    host.send('room:remove', { playerId: guest.id });
    assert.deepEqual([host.room.closed, column(host, 'id')], [null, [host.id, queued.id]]);
    assert.equal(lastReason(world.join('seat1', { token: guest.token, watch: true })), 'removed');
  });

  it('when locked, even in mid-round, keeps out strangers but not those who were here', () => {
    const world = new World();
    const [host, guest] = world.round('party', 3);
    host.send('room:configure', { locked: true });
    guest.send('room:leave');
    assert.equal(lastReason(world.join('stranger', { watch: true })), 'room_locked');
    assert.equal(world.join('seat1', { token: guest.token }).id, guest.id);
  });

  it('is in the menu’s list only while someone is connected', () => {
    const world = new World();
    const host = world.join('host', { mode: 'party', displayName: 'Søren' });
    host.send('room:configure', { listed: true });
    const hosts = () => world.gateway.rooms.listed.map(({ hostDisplayName }) => hostDisplayName);
    assert.deepEqual(hosts(), ['Søren']);
    host.drop();
    assert.deepEqual(hosts(), []);
  });

  it('seats a watcher who asks, in the order of asking', () => {
    const world = new World();
    const [host, guest] = ['host', 'guest'].map((name) => world.join(name, { mode: 'versus' }));
    const [first, second] = ['first', 'second'].map((name) => world.join(name, { watch: true }));
    for (const script of [second, first]) script.send('room:seat', { wanted: true });
    guest.send('room:seat', { wanted: false });
    assert.deepEqual(
      [column(host, 'name'), host.room.watchers.map(({ name, wantsSeat }) => [name, wantsSeat])],
      [
        ['host', 'second'],
        [
          ['guest', false],
          ['first', true],
        ],
      ],
    );
  });
});

describe('a closed duel', () => {
  function closedDuel() {
    const world = new World();
    const [stayer, sleeper] = world.round('versus', 2, { ruleset: 'modern' });
    sleeper.drop();
    world.skip(20_000);
    return { world, stayer, sleeper };
  }

  it('tells the one who was away what happened, and a stranger no result', () => {
    const { world, stayer, sleeper } = closedDuel();
    const [own, other] = [{ token: sleeper.token }, {}].map(
      (extra) => world.join('seat1', extra).last('room:error').params,
    );
    assert.deepEqual(
      [own.departure, own.closedById, own.playerId, own.result.winnerPlayerId, other.result],
      ['timeout', sleeper.id, sleeper.id, stayer.id, null],
    );
  });

  it('survives a reload by the one who is left, who reopens it under the same rules', () => {
    const { world, stayer, sleeper } = closedDuel();
    stayer.drop();
    const reloaded = world.join('seat0', { token: stayer.token });
    assert.equal(reloaded.room.result.winnerPlayerId, stayer.id);
    reloaded.send('room:reopen');
    const { room } = world.join('seat1', { token: sleeper.token });
    assert.deepEqual(
      [room.closed, room.phase, room.ruleset, room.players.map(({ wins }) => wins)],
      [null, 'waiting', 'modern', [1, 0]],
    );
    assert.equal(reloaded.refusal('room:reopen'), 'INVALID_PHASE');
  });

  it('makes way for a script that creates the room anew once nobody is connected', () => {
    const { world, stayer } = closedDuel();
    stayer.drop();
    const { room } = world.join('seat0', { mode: 'versus' });
    assert.deepEqual([room.closed, room.round, room.players.length], [null, 0, 1]);
  });

  it('is warned of, as a duellist’s drops are counted down', () => {
    const world = new World();
    const [stayer, first] = world.round('versus', 2);
    const left = [0, 1, 2].map(() => {
      world.join('seat1', { token: first.token }).drop();
      return stayer.room.players[1].dropsLeft;
    });
    assert.deepEqual(left, [2, 1, 0]);
  });
});

describe('a connection with several people', () => {
  function sofa() {
    const world = new World();
    const screen = world.join('first', { mode: 'party' });
    const first = screen.id;
    screen.send('room:add_player', { playerName: 'second', displayName: 'Jo' });
    return { world, screen, first, second: screen.id };
  }

  it('counts those at the host’s screen as ready, and plays each by `as`', () => {
    const { world, screen, first, second } = sofa();
    screen.send('room:start');
    world.frames(181);
    screen.send('game:input', { action: 'hard_drop', sequence: 1, as: second });
    assert.deepEqual([screen.field(first).pieces, screen.field(second).pieces], [0, 1]);
    assert.equal(screen.all('game:started').length, 1);
  });

  it('speaks for nobody else, and for four at most', () => {
    const { world, screen } = sofa();
    const guest = world.join('guest');
    assert.equal(guest.refusal('room:leave', { as: screen.id }), 'UNAUTHORIZED');
    const codes = ['third', 'fourth', 'fifth'].map((playerName) =>
      screen.refusal('room:add_player', { playerName }),
    );
    assert.deepEqual(codes, [null, null, 'ROOM_FULL']);
  });

  it('drops them together, and lets one leave alone', () => {
    const { world, screen, second } = sofa();
    const guest = world.join('guest');
    screen.send('room:add_player', { playerName: 'third' });
    screen.send('room:leave', { as: second });
    screen.drop();
    assert.deepEqual(
      [column(guest, 'name'), column(guest, 'isConnected')],
      [
        ['first', 'guest', 'third'],
        [false, true, false],
      ],
    );
  });
});

describe('a reaction', () => {
  it('reaches the room from anyone who is not playing, a few at a time', () => {
    const world = new World();
    const [playing, out] = world.round('party', 3);
    out.send('game:resign');
    assert.equal(playing.refusal('room:react', { emote: 'clap' }), 'INVALID_PHASE');
    const codes = Array.from({ length: 5 }, () => out.refusal('room:react', { emote: 'fire' }));
    assert.deepEqual(codes, [null, null, null, null, 'RATE_LIMITED']);
    assert.deepEqual(
      playing.all('room:reaction').map(({ playerId, emote }) => [playerId, emote]),
      Array(4).fill([out.id, 'fire']),
    );
  });
});
