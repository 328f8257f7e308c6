import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { World } from '../support/world.ts';

const names = ({ room }) => room.players.map(({ name }) => name);

describe('a join', () => {
  it('is refused for the first of its faults, and changes nothing', () => {
    const world = new World();
    const host = world.join('host', { mode: 'versus' });
    world.join('guest');
    const told = host.messages.length;
    const table = [
      [{ playerName: 7 }, 'INVALID_PAYLOAD'],
      [{ roomId: '!', playerName: 'abc', mode: 'pontrix', ruleset: 'simple' }, 'INVALID_PAYLOAD'],
      [{ roomId: 'new', playerName: 'abc', mode: 'versus', goal: 'sprint' }, 'INVALID_PAYLOAD'],
      [{ roomId: 'no', playerName: '!' }, 'INVALID_ROOM'],
      [{ roomId: 'absent', playerName: 'a b c' }, 'INVALID_PLAYER'],
      [{ roomId: 'ROOM', playerName: 'abc' }, 'ROOM_NOT_FOUND'],
      [{ playerName: 'host', token: 'wrong' }, 'INVALID_PLAYER'],
      [{ playerName: 'Host' }, 'ROOM_FULL'],
    ] as const;
    assert.deepEqual(
      table.map(([data]) => world.connect().refusal('room:join', data)),
      table.map(([, code]) => code),
    );
    assert.deepEqual([host.messages.length, world.gateway.rooms.all.length], [told, 1]);
  });

  it('keeps the creator’s choices, and tells a token to its owner alone', () => {
    const world = new World();
    const host = world.join('host', { mode: 'party', ruleset: 'retro', rule: 'score' });
    const guest = world.join('guest', { mode: 'versus', ruleset: 'modern' });
    const { mode, ruleset, rule, hostPlayerId, phase } = guest.room;
    assert.deepEqual(
      [mode, ruleset, rule, hostPlayerId, phase],
      ['party', 'retro', 'score', host.id, 'waiting'],
    );
    assert.ok(!JSON.stringify(guest.messages).includes(host.token));
  });

  it('takes a seat by its token from a socket that still looks alive', () => {
    const world = new World();
    const [old, rival] = world.round('versus', 2);
    const next = world.join('seat0', { token: old.token });
    assert.deepEqual(
      [next.id, old.last('room:dismissed').reason, old.refusal('game:resign')],
      [old.id, 'replaced', 'UNAUTHORIZED'],
    );
    old.drop();
    assert.deepEqual([rival.all('game:paused'), next.field(rival.id).isAlive], [[], true]);
  });

  it('leaves the room that the socket was in', () => {
    const world = new World();
    const [host, guest] = [world.join('host', { mode: 'versus' }), world.join('guest')];
    assert.equal(
      guest.refusal('room:join', { playerName: 'watcher', watch: true }),
      'INVALID_PHASE',
    );
    guest.send('room:join', { roomId: 'other', playerName: 'guest', mode: 'solo' });
    assert.deepEqual([names(host), guest.room.roomId], [['host'], 'other']);
  });

  it('that is refused names the room that was asked for, but no other command reveals one', () => {
    const world = new World();
    const { room } = world.join('alone', { mode: 'solo' }, 'busy');
    const script = world.join('host', { mode: 'versus' });
    script.send('room:join', { roomId: 'busy', playerName: 'abc' });
    script.send('room:start', { roomId: 'busy' });
    assert.deepEqual(
      script.all('room:error').map(({ roomId, revision }) => [roomId, revision]),
      [
        ['busy', room.revision],
        ['busy', undefined],
      ],
    );
  });

  it('by a page of another version is told to reload', () => {
    assert.deepEqual(
      new World()
        .join('page', { mode: 'solo', stream: 'packed', version: 0 })
        .messages.map(({ event }) => event),
      ['server:upgraded'],
    );
  });
});

describe('a lobby', () => {
  it('starts when the host asks and every guest is ready', () => {
    const world = new World();
    const host = world.join('host', { mode: 'versus' });
    assert.deepEqual(
      [host.refusal('room:start'), host.refusal('room:restart')],
      ['NOT_ENOUGH_PLAYERS', 'INVALID_PHASE'],
    );
    const guest = world.join('guest');
    assert.equal(host.refusal('room:start'), 'NOT_READY');
    guest.send('room:start');
    host.send('room:start');
    const { playerIds, startsInMs } = guest.last('game:started');
    assert.deepEqual(
      [playerIds, startsInMs, guest.room.phase],
      [[host.id, guest.id], 3000, 'running'],
    );
    assert.deepEqual(guest.field(host.id), guest.field());
    assert.deepEqual(
      [host.refusal('room:start'), world.connect().refusal('room:join', { playerName: 'late' })],
      ['INVALID_PHASE', 'ROOM_RUNNING'],
    );
    const revisions = guest.messages.map(({ data }) => data.revision);
    assert.deepEqual(
      revisions,
      revisions.toSorted((a, b) => a - b),
    );
  });

  it('passes to the longest-seated person when the host leaves, and goes with the last one', () => {
    const world = new World();
    const host = world.join('host', { mode: 'party' });
    host.send('room:add_bot', { level: 1 });
    const [second, third] = [world.join('second'), world.join('third')];
    host.send('room:leave');
    assert.equal(third.last('host:changed').hostPlayerId, second.id);
    for (const script of [second, third]) script.send('room:leave');
    assert.deepEqual(world.gateway.rooms.all, []);
  });

  it('is configured by its host alone, after which guests must get ready again', () => {
    const world = new World();
    const [host, guest] = [world.join('host', { mode: 'pontrix' }), world.join('guest')];
    guest.send('room:start');
    const refusals = [
      guest.refusal('room:configure', {}),
      host.refusal('room:configure', { ruleset: 'simple' }),
      host.refusal('room:configure', { listed: true, handicaps: { nobody: 50 } }),
    ];
    assert.deepEqual(
      [refusals, guest.room.listed, guest.room.players[1].isReady],
      [['UNAUTHORIZED', 'INVALID_PAYLOAD', 'INVALID_PAYLOAD'], false, true],
    );
    host.send('room:configure', { ruleset: 'modern', handicaps: { [guest.id]: 50 } });
    const { isReady, handicap } = guest.room.players[1];
    assert.deepEqual([guest.room.ruleset, isReady, handicap], ['modern', false, 50]);
  });

  it('clears Ready only for a change of the play, and tells those who had it which', () => {
    const world = new World();
    const host = world.join('host', { mode: 'party' });
    const [guest] = [world.join('guest'), world.join('idler')];
    const table = [
      [{ ruleset: 'classic', listed: true, locked: true }, null],
      [{ ruleset: 'modern' }, 'rules'],
      [{ edges: { [host.id]: 0 } }, null],
      [{ edges: { [host.id]: 1 } }, 'edges'],
      [{ handicaps: { [host.id]: 50 } }, 'edges'],
      [{ teams: { [host.id]: 0 } }, 'teams'],
      [{ match: { kind: 'bracket', wins: 1 } }, 'match'],
      // Pairings know no teams.
      [{ teams: null }, null],
    ] as const;
    const seen = table.map(([choices]) => {
      guest.send('room:start');
      host.send('room:configure', choices);
      const [, { isReady, readyClearedBy }, idler] = guest.room.players;
      return [isReady, readyClearedBy, idler.readyClearedBy];
    });
    assert.deepEqual(
      seen,
      table.map(([, change]) => [change === null, change, null]),
    );
  });

  it('keeps Ready through a lost connection, but does not count it meanwhile', () => {
    const world = new World();
    const [host, guest] = [world.join('host', { mode: 'party' }), world.join('guest')];
    guest.send('room:start');
    guest.drop();
    const whileAway = host.room.players[1].isReady;
    world.join('guest', { token: guest.token });
    assert.deepEqual([whileAway, host.room.players[1].isReady], [false, true]);
  });

  it('lets the host remove a player, or start without one who never gets ready', () => {
    const world = new World();
    const [host, ready, slow, pest] = ['host', 'ready', 'slow', 'pest'].map((name) =>
      world.join(name, { mode: 'party' }),
    );
    assert.equal(pest.refusal('room:remove', { playerId: host.id }), 'UNAUTHORIZED');
    host.send('room:remove', { playerId: pest.id });
    ready.send('room:start');
    host.send('room:start', { force: true });
    assert.deepEqual(
      [pest.last('room:dismissed').reason, slow.last('game:started').playerIds],
      ['removed', [host.id, ready.id]],
    );
    assert.deepEqual(
      [names(host), slow.refusal('game:resign')],
      [['host', 'ready', 'slow'], 'INVALID_PHASE'],
    );
  });
});

describe('a dropped seat', () => {
  it('pauses a duel, which counts down again when it is taken back', () => {
    const world = new World();
    const [stayer, dropper] = world.round('versus', 2);
    dropper.drop();
    assert.deepEqual(
      [stayer.last('game:paused').graceMs, stayer.room.players[1].isConnected],
      [15_000, false],
    );
    world.frames(600);
    stayer.input('hard_drop');
    assert.deepEqual(
      [stayer.field().pieces, stayer.field().lastSequence, stayer.field().active.y <= 0],
      [0, 0, true],
    );
    world.join('seat1', { token: dropper.token });
    assert.deepEqual(
      [stayer.last('game:resumed').playerId, stayer.last('game:resumed').startsInMs],
      [dropper.id, 3000],
    );
    world.frames(181);
    stayer.input('hard_drop');
    assert.deepEqual([stayer.field().pieces, stayer.field().frame], [1, 21]);
  });

  it('loses the duel after 15 s, which closes the room', () => {
    const world = new World();
    const [stayer, dropper] = world.round('versus', 2);
    dropper.drop();
    world.skip(14_990);
    assert.equal(stayer.room.phase, 'running');
    world.skip(20);
    const { winnerPlayerId, reason } = stayer.last('game:finished');
    assert.deepEqual(
      [winnerPlayerId, reason, stayer.room.closed],
      [stayer.id, 'timeout', { reason: 'timeout', playerName: 'seat1' }],
    );
    assert.deepEqual(
      [
        stayer.refusal('room:restart'),
        world.join('seat1', { token: dropper.token }).last('room:error').code,
      ],
      ['ROOM_CLOSED', 'ROOM_CLOSED'],
    );
  });

  it('counts as a departure on the fourth drop of a duel', () => {
    const world = new World();
    const [stayer, first] = world.round('versus', 2);
    const phases = [0, 1, 2, 3].map(
      () => (world.join('seat1', { token: first.token }).drop(), stayer.room.phase),
    );
    assert.deepEqual(phases, ['running', 'running', 'running', 'finished']);
  });

  it('is held for ten minutes with nobody else seated, and otherwise for one', () => {
    const world = new World();
    world.join('host', { mode: 'party' }).drop();
    const guest = world.join('guest');
    world.join('third').drop();
    world.skip(60_001);
    assert.deepEqual(names(guest), ['host', 'guest']);
    world.skip(540_000);
    assert.deepEqual(names(guest), ['guest']);
  });

  it('pauses nobody in a party, and is out after 15 s', () => {
    const world = new World();
    const [host, dropper] = world.round('party', 3);
    dropper.drop();
    world.frames(901);
    assert.ok(host.field(dropper.id).frame > 850);
    assert.deepEqual(
      [host.last('game:player_eliminated').reason, host.room.phase, host.room.closed],
      ['timeout', 'running', null],
    );
  });
});

describe('a watcher', () => {
  it('sees every field, changes nothing, and gets a seat after the round if it wants one', () => {
    const world = new World();
    const players = world.round('party', 2);
    const [tv, late] = [
      world.join('the-tv', { watch: true }),
      world.join('late', { watch: true, wantsSeat: true }),
    ];
    assert.ok(players.every(({ id }) => tv.field(id)));
    const commands = [
      ['room:start'],
      ['game:resign'],
      ['game:input', { action: 'rotate', sequence: 1 }],
    ] as const;
    assert.ok(commands.every(([event, data]) => tv.refusal(event, data) === 'UNAUTHORIZED'));
    players[0].topOut();
    world.frames(2);
    assert.deepEqual([names(tv), late.refusal('room:restart')], [['seat0', 'seat1', 'late'], null]);
  });

  it('is kept out of a solo room, and of one that has 32', () => {
    const world = new World();
    world.join('alone', { mode: 'solo' }, 'solo');
    world.join('host', { mode: 'versus' });
    const codes = Array.from({ length: 33 }, (_, index) =>
      world.connect().refusal('room:join', { playerName: `tv-${index}`, watch: true }),
    );
    assert.deepEqual(codes.slice(31), [null, 'ROOM_FULL']);
    assert.equal(
      world.join('spy', { watch: true }, 'solo').last('room:error').code,
      'UNAUTHORIZED',
    );
  });
});

describe('a server', () => {
  it('holds no more rooms and bots than its limits', () => {
    const world = new World(1, { maxRooms: 4 });
    const hosts = [0, 1, 2, 3, 4].map((index) =>
      world.join('host', { mode: 'party' }, `room${index}`),
    );
    assert.equal(hosts.pop()!.last('room:error').code, 'SERVER_FULL');
    const codes = hosts.flatMap((host) =>
      Array.from({ length: 15 }, () => host.refusal('room:add_bot', { level: 1 })),
    );
    assert.deepEqual(codes.slice(47, 49), [null, 'SERVER_FULL']);
  });

  it('makes an address pay for a new room with one that it has walked away from', () => {
    const world = new World(1, { maxPerAddress: 2 });
    const [first] = ['one', 'two'].map((roomId) => world.join('host', { mode: 'versus' }, roomId));
    assert.equal(
      world.join('host', { mode: 'versus' }, 'three').last('room:error').code,
      'RATE_LIMITED',
    );
    first.drop();
    world.join('host', { mode: 'versus' }, 'three');
    assert.deepEqual(
      world.gateway.rooms.all.map(({ id }) => id),
      ['two', 'three'],
    );
  });

  it('stops an address that guesses at codes, but gives it its own seat back', () => {
    const world = new World();
    const host = world.join('host', { mode: 'party' });
    const guesser = world.connect();
    const codes = Array.from({ length: 101 }, (_, guess) =>
      guesser.refusal('room:join', { roomId: `guess${guess}`, playerName: 'abc' }),
    );
    assert.deepEqual(
      [codes[99], codes[100], guesser.refusal('room:join', { playerName: 'abc' })],
      ['ROOM_NOT_FOUND', 'RATE_LIMITED', 'RATE_LIMITED'],
    );
    assert.equal(world.join('host', { token: host.token }).id, host.id);
    assert.equal(world.connect('192.0.2.1').refusal('room:join', { playerName: 'abc' }), null);
  });

  it('counts the rooms that an address creates as guesses too, but not one made again', () => {
    const world = new World();
    world.join('host', { mode: 'party' }, 'hidden');
    const guesser = world.connect('192.0.2.1');
    const create = (roomId: string) => {
      const code = guesser.refusal('room:join', { roomId, playerName: 'abc', mode: 'party' });
      guesser.send('room:leave', { roomId });
      return code;
    };
    assert.deepEqual(new Set(Array.from({ length: 150 }, () => create('same'))), new Set([null]));
    const codes = Array.from({ length: 100 }, (_, guess) => create(`guess${guess}`));
    assert.deepEqual(
      [codes[98], codes[99], create('hidden')],
      [null, 'RATE_LIMITED', 'RATE_LIMITED'],
    );
  });

  it('closes idle rooms, endless pauses and sockets that never join', () => {
    const world = new World();
    const [paused] = world.round('solo', 1);
    paused.send('game:pause');
    const [idle, roomless] = [world.join('host', { mode: 'party' }, 'idle'), world.connect()];
    world.skip(59 * 60_000);
    assert.deepEqual([world.gateway.rooms.all.length, roomless.closedFor], [2, 'in no room']);
    world.skip(2 * 60_000);
    assert.deepEqual(
      [paused, idle].map((script) => script.last('room:dismissed').reason),
      ['idle', 'idle'],
    );
    assert.deepEqual(world.gateway.rooms.all, []);
  });

  it('keeps a fault in one room from every other', () => {
    const world = new World(
      1,
      {},
      { hireBot: () => ({ play: () => assert.fail('a broken bot'), stop() {} }) },
    );
    const [bystander] = world.round('solo', 1);
    const unlucky = world.join('host', { mode: 'versus' }, 'broken');
    unlucky.send('room:add_bot', { level: 1 });
    unlucky.send('room:start');
    world.frames(200);
    bystander.input('hard_drop');
    assert.deepEqual(
      [unlucky.last('room:dismissed').reason, bystander.field().pieces],
      ['failed', 1],
    );
    assert.match(world.log.join(), /room fault.*a broken bot/);
  });
});
