import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { BLANK_ACK } from '../../signalling/netcode/stream/ack.ts';
import { STREAM_VERSION } from '../../signalling/netcode/stream/version.ts';
import { fieldFrom } from '../support/pictures.ts';
import { Table } from '../support/table.ts';
import { World, type Script } from '../support/world.ts';

/** Has a seat clear four lines. */
function quad(world: World, script: Script): void {
  const player = world.game.playerOf(script.id)!;
  const { board, active } = fieldFrom(`${'#########i '.repeat(4)} .#########`, world.game.settings);
  player.field = { ...player.field, board, active, difficultClears: 0, streak: 0 };
  script.input('hard_drop');
}

describe('plain input', () => {
  it('gets a state of its own even if nothing moved, and is ignored if its sequence is old', () => {
    const world = new World();
    const [script, rival] = world.round('versus', 2);
    const states = () =>
      rival
        .all('game:state')
        .filter(({ playerId }) => playerId === script.id)
        .map(({ state }) => state.lastSequence);
    for (const sequence of [1, 2, 2, 1, 9])
      script.send('game:input', { action: 'slide_left', sequence });
    assert.deepEqual(states(), [0, 1, 2, 9]);
    script.input('hard_drop');
    const { board, above, queue, next, pieces } = script.field();
    assert.deepEqual(
      [board.length, board.join('').replaceAll('.', '').length, above, queue, pieces],
      [20, 4, [], [next], 1],
    );
    assert.ok(rival.last('game:spectrum').heights[0] > 0);
  });

  it('is refused if the ruleset or the mode has no such action, or the field has ended', () => {
    const world = new World();
    const [script] = world.round('versus', 2, { rule: 'score' });
    const input = (action: string) => script.refusal('game:input', { action, sequence: 999 });
    const codes = [
      input('hold'),
      input('rotate_180'),
      input('paddle_up'),
      script.refusal('pong:input', { direction: 1 }),
      script.refusal('game:pause'),
      script.refusal('game:target', { playerId: null }),
    ];
    assert.deepEqual(new Set(codes), new Set(['INVALID_ACTION']));
    script.send('game:resign');
    assert.equal(input('rotate'), 'INVALID_PHASE');
  });
});

describe('a stamped action', () => {
  it('is acknowledged but not played in a countdown or a pause', () => {
    const world = new World();
    const page = world.join('page', { mode: 'solo', stream: 'packed', version: STREAM_VERSION });
    const [player] = world.game.players;
    const dropPiece = (): [acknowledged: number, pieces: number] => {
      const frame = world.game.stopwatch.frame(world.now);
      const actions = [{ action: 'hard_drop', frame, piece: player.field.pieces }] as const;
      const packet = {
        stream: 0,
        ack: BLANK_ACK,
        reached: frame,
        acknowledged: player.lastSequence,
        actions,
      };
      world.game.playStamped(player, packet, world.now);
      return [player.lastSequence, player.field.pieces];
    };
    assert.deepEqual(dropPiece(), [1, 0]);
    world.frames(70);
    assert.deepEqual(dropPiece(), [2, 1]);
    world.frames(5);
    page.send('game:pause');
    assert.deepEqual(dropPiece(), [3, 1]);
  });
});

describe('a script’s state', () => {
  it('has the hidden rows from the highest block down, be that in the very top one', () => {
    const world = new World();
    const [script] = world.round('solo', 1, { ruleset: 'modern' });
    const [player] = world.game.players;
    const heights = [21, 40].map((height) => {
      const { board } = fieldFrom('#......... '.repeat(height).trim(), world.game.settings);
      player.field = { ...player.field, board };
      script.input('move_right');
      return script.field().above.length;
    });
    assert.deepEqual(heights, [1, 20]);
  });
});

describe('a round', () => {
  it('announces a penalty at once, and lets it in 20 frames later', () => {
    const world = new World();
    const [attacker, victim] = world.round('versus', 2);
    quad(world, attacker);
    const { sourcePlayerId, targetPlayerId, lines } = victim.last('game:penalty');
    assert.deepEqual(
      [sourcePlayerId, targetPlayerId, lines, victim.field().pending],
      [attacker.id, victim.id, 3, 3],
    );
    world.frames(20);
    assert.equal(victim.field().pending, 3);
    world.frames(1);
    assert.deepEqual(victim.field().board.slice(16), [
      '..........',
      ...Array(3).fill('XXXXXXXXXX'),
    ]);
  });

  it('goes to the last one standing, is stored before it is announced, and has a rematch with a new seed', () => {
    const world = new World();
    const [host, guest] = world.round('versus', 2, { ruleset: 'modern' });
    const firstQueue = host.field().queue;
    guest.topOut();
    world.frames(1);
    const { winnerPlayerId, reason, replayId } = guest.last('game:finished');
    assert.deepEqual(
      [winnerPlayerId, reason, replayId, host.room.players.map(({ wins }) => wins)],
      [host.id, 'topout', 'replay-1', [1, 0]],
    );
    assert.equal(host.refusal('room:restart'), 'NOT_READY');
    guest.send('room:restart');
    host.send('room:restart');
    assert.deepEqual([guest.field().isAlive, guest.field().lastSequence], [true, 0]);
    assert.notDeepEqual(host.field().queue, firstQueue);
  });

  it('is a draw if the last ones go out on one frame', () => {
    const world = new World();
    const scripts = world.round('versus', 2);
    for (const script of scripts) script.topOut();
    assert.equal(scripts[0].last('game:finished').winnerPlayerId, null);
  });

  it('for the best score waits until all are out', () => {
    const world = new World();
    const [scorer, other] = world.round('versus', 2, { rule: 'score' });
    scorer.topOut();
    world.frames(100);
    assert.equal(other.room.phase, 'running');
    other.send('game:resign');
    assert.deepEqual(
      [other.last('game:finished').winnerPlayerId, other.last('game:finished').reason],
      [scorer.id, 'score'],
    );
  });

  it('goes to the one who stayed, whatever the score', () => {
    const world = new World();
    const [leaver, stayer] = world.round('versus', 2, { rule: 'score' });
    leaver.topOut();
    leaver.send('room:leave');
    assert.deepEqual(
      [stayer.last('game:finished').winnerPlayerId, stayer.last('game:finished').reason],
      [stayer.id, 'left'],
    );
  });

  it('says so when it could not be stored', () => {
    const world = new World(1, {}, { saveRound: (_, done) => done(null) });
    const [script] = world.round('solo', 1);
    script.topOut();
    assert.equal(script.last('game:finished').replayId, null);
  });

  it('ends a field whose journal is full, and says why', () => {
    const world = new World();
    const [script] = world.round('solo', 1);
    for (let move = 0; move < 100_000; move++)
      world.game.players[0].act(move % 2 ? 'move_left' : 'move_right');
    world.frames(1);
    assert.deepEqual(
      [script.last('room:error').code, script.room.phase],
      ['RATE_LIMITED', 'finished'],
    );
  });
});

describe('solo', () => {
  it('starts by itself, pauses at once, and restarts at any time', () => {
    const world = new World();
    const [script] = world.round('solo', 1);
    assert.deepEqual(
      [script.last('game:started').startsInMs, script.refusal('game:resume')],
      [1000, 'INVALID_PHASE'],
    );
    script.input('hard_drop');
    script.send('game:pause');
    const paused = script.field();
    world.frames(500);
    assert.deepEqual(script.field(), paused);
    script.send('game:resume');
    assert.equal(script.last('game:resumed').startsInMs, 1000);
    script.send('room:restart');
    assert.deepEqual(
      [script.field().pieces, world.records.length, script.all('game:finished')],
      [0, 1, []],
    );
  });
});

describe('a party', () => {
  it('sends attacks to the living rivals in turn, unless a target is picked', () => {
    const world = new World();
    const [attacker, b, c, d] = world.round('party', 4, { ruleset: 'modern' });
    c.send('game:resign');
    for (let attack = 0; attack < 3; attack++) quad(world, attacker);
    assert.equal(attacker.refusal('game:target', { playerId: c.id }), 'INVALID_PAYLOAD');
    attacker.send('game:target', { playerId: b.id });
    for (let attack = 0; attack < 2; attack++) quad(world, attacker);
    assert.deepEqual(
      attacker.all('game:penalty').map(({ targetPlayerId }) => targetPlayerId),
      [b.id, d.id, b.id, b.id, b.id],
    );
  });

  it('scales the rows that a seat takes by its handicap, and carries fractions over', () => {
    const world = new World();
    const [host, guest] = ['host', 'guest'].map((name) => world.join(name, { mode: 'party' }));
    host.send('room:configure', { handicaps: { [guest.id]: 25 } });
    for (const script of [guest, host]) script.send('room:start');
    world.frames(181);
    for (let attack = 0; attack < 4; attack++) quad(world, host);
    assert.deepEqual(
      guest.all('game:penalty').map(({ lines }) => lines),
      [1, 1, 1],
    );
  });

  it('places its players by how long they lasted', () => {
    const world = new World();
    const scripts = world.round('party', 4);
    for (const seat of [2, 0, 3]) {
      scripts[seat].send(seat === 0 ? 'room:leave' : 'game:resign');
      world.frames(5);
    }
    assert.deepEqual(
      scripts[1].last('game:finished').standings.map(({ place }) => place),
      [3, 1, 4, 2],
    );
  });
});

describe('Pon-Trix', () => {
  it('tells every step, moves a paddle at 6.4 cells a second, and makes a goal a penalty row', () => {
    const world = new World();
    const [left, right] = world.round('pontrix', 2);
    left.send('pong:input', { direction: -1 });
    world.frames(30);
    assert.deepEqual(
      [
        right.all('pong:state').length,
        right.last('pong:state').paddles,
        right.last('pong:state').serving,
      ],
      [10, [6.8, 10], true],
    );
    world.runUntil(() => right.all('game:penalty').length > 0);
    const { goals } = right.last('pong:state');
    const { targetPlayerId, lines } = right.last('game:penalty');
    assert.deepEqual(
      [targetPlayerId, lines, right.field().score],
      [goals[0] ? right.id : left.id, 1, 0],
    );
  });

  it('leaves a topped-out player their paddle', () => {
    const world = new World();
    const [left] = world.round('pontrix', 2);
    left.topOut();
    left.send('pong:input', { direction: 1 });
    world.frames(120);
    assert.equal(left.last('pong:state').paddles[0], 18);
  });

  it('counts no pause toward the ball’s speed', () => {
    const world = new World();
    const [left, right] = world.round('pontrix', 2);
    right.drop();
    world.frames(840);
    world.join('seat1', { token: right.token });
    world.frames(180 + 60);
    const [before, after] = left
      .all('pong:state')
      .slice(-2)
      .map(({ ball }) => ball.x);
    assert.equal((Math.abs(after - before) * 20).toFixed(3), '4.500');
  });
});

describe('a bot', () => {
  function botRound(mode: string, levels: number[], ruleset: string) {
    const world = new World();
    const host = world.join('host', { mode, ruleset });
    for (const level of levels) host.send('room:add_bot', { level });
    host.send('room:start');
    return { world, host };
  }

  it('plays at the pace of its level, and the best one attacks', () => {
    const { world, host } = botRound('party', [1, 5, 5], 'modern');
    world.frames(180 + 20 * 60);
    const [, slow, fast] = host.room.players.map(({ id }) => host.field(id));
    assert.ok(slow.pieces >= 8 && slow.pieces <= 10, `${slow.pieces}`);
    assert.ok(fast.pieces >= 55 && fast.pieces <= 61, `${fast.pieces}`);
    const [, , one, twin] = world.game.players.map(({ field }) => field);
    assert.ok(one.attack >= 12);
    assert.notDeepEqual(one.board, twin.board);
  });

  it('waits for the countdown, even where gravity makes it hurry', () => {
    const choices = { ruleset: 'modern', custom: { gravity: 10_000 } };
    const { world, host } = new Table('versus', 1, choices, [5]);
    host.send('room:start');
    const hasActed = [170, 60].map((frames) => {
      world.frames(frames);
      return world.game.players[1].journal.length > 0;
    });
    assert.deepEqual(hasActed, [false, true]);
  });

  it('works its paddle', () => {
    const { world, host } = botRound('pontrix', [5], 'classic');
    world.frames(1500);
    assert.ok(new Set(host.all('pong:state').map(({ paddles }) => paddles[1])).size > 20);
    assert.ok(world.game.pong!.rally.hits > 0);
  });

  it('resigns once it has the best score and all others are out', () => {
    const { world, host } = botRound('pontrix', [4], 'classic');
    world.frames(181);
    host.topOut();
    world.runUntil(() => host.room.phase === 'finished', 1200);
    assert.equal(host.last('game:finished').winnerPlayerId, 'p2');
  });

  it('does not play on for nobody', () => {
    const { world, host } = botRound('party', [2, 2], 'simple');
    world.frames(400);
    host.send('room:leave');
    assert.deepEqual([world.gateway.rooms.all, world.records.length], [[], 1]);
  });
});
