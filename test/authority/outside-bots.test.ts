import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it, type TestContext } from 'node:test';
import { OutsideBot } from '../../authority/bots/outside/outside-bot.ts';
import { Program } from '../../authority/bots/outside/program.ts';
import { Pilot } from '../../authority/bots/pilot.ts';
import { PIECE_TYPES } from '../../rules/field/piece.ts';
import { ROOT } from '../../scripts/sources.mjs';
import { INSTANT_PLANNER, World } from '../support/world.ts';

const PROGRAM = join(ROOT, 'test/support/tbp-program.mjs');

/** A real program in a world whose clock stands still while an answer is on its way. */
function table(t: TestContext, manner = 'behaves', choices: object = {}) {
  const sent: any[] = []; // oxlint-disable-line typescript/no-explicit-any
  const programs: Program[] = [];
  let answered: Promise<void> | null = null;
  let onAnswer = () => {};
  const expect = (type: string) => {
    const never = { mute: 'info', hangs: 'suggestion' }[manner];
    if (type !== never) answered = new Promise((resolve) => (onAnswer = resolve));
  };
  const launch = (listener) => {
    expect('info');
    const program = new Program(
      manner === 'absent' ? [`${PROGRAM}.absent`] : [process.execPath, PROGRAM, manner],
      {
        hear: (message) => (onAnswer(), listener.hear(message)),
        fail: (failure) => (onAnswer(), listener.fail(failure)),
      },
    );
    programs.push(program);
    t.after(() => program.kill());
    return {
      send(message) {
        sent.push(message);
        if (message.type === 'rules') expect('ready');
        if (message.type === 'suggest') expect('suggestion');
        program.send(message);
      },
      quit: () => program.quit(),
      kill: () => program.kill(),
    };
  };
  const engines = ['lowest'];
  const world = new World(
    1,
    {},
    {
      engines,
      hireBot: (order) =>
        order.engine ? new OutsideBot(order, launch) : new Pilot(order, INSTANT_PLANNER),
    },
  );
  const host = world.join('host', {
    mode: 'versus',
    ruleset: 'modern',
    watch: true,
    host: true,
    ...choices,
  });
  async function runUntil(condition: () => unknown) {
    for (let frame = 0; !condition(); frame++) {
      assert.ok(frame < 100_000, `Never true: ${String(condition)}`);
      for (let awaited; awaited !== answered;) await (awaited = answered);
      world.frames(1);
    }
  }
  const addBot = (level = 5) => host.refusal('room:add_bot', { level, engine: 'lowest' });
  const isOver = () => host.all('game:finished').length > 0;
  return { world, host, sent, programs, engines, runUntil, addBot, isOver };
}

describe('an outside bot', () => {
  it('plays a whole duel at its level’s pace, holds, and is told of garbage and of the bag', async (t) => {
    const { world, host, sent, programs, runUntil, addBot, isOver } = table(t);
    addBot(5);
    host.send('room:add_bot', { level: 4 });
    host.send('room:start');
    await runUntil(isOver);

    assert.deepEqual(host.all('room:error'), []);
    assert.equal(host.last('game:finished').reason, 'topout');
    const [{ field, journal }] = world.records[0].seats;
    assert.ok(field.lines >= 5, `${field.lines} lines`);
    assert.equal(Math.round(field.frame / field.pieces), 20);
    assert.ok(journal.some((entry) => entry.kind === 'action' && entry.action === 'hold'));
    const [first, ...restarts] = sent.filter(({ type }) => type === 'start');
    assert.deepEqual([...first.queue, ...first.randomizer.bag_state].sort(), [...PIECE_TYPES]);
    assert.ok(restarts.length > 0 && restarts.every(({ board }) => board[0].includes('G')));
    // Every other piece went where the program, on a board of its own, expected it to.
    const plays = sent.filter(({ type }) => type === 'play');
    assert.equal(plays.length + restarts.length, field.pieces - 1);
    assert.ok(programs[0].isQuitting);

    // What a start says of the bag is what then comes.
    const checked = sent.flatMap((message, index) => {
      if (message.type !== 'start') return [];
      const bag = message.randomizer.bag_state;
      const until = sent.findIndex(({ type }, at) => at > index && type === 'stop');
      const next = sent.slice(index, until).flatMap(({ piece }) => piece ?? []);
      return next.length < bag.length ? [] : [[next.slice(0, bag.length).sort(), bag]];
    });
    assert.ok(checked.length >= 2);
    for (const [came, announced] of checked) assert.deepEqual(came, announced);
  });

  it('starts on an empty board after a fall', async (t) => {
    const { world, host, sent, runUntil, addBot } = table(t, 'behaves', { rule: 'knockouts' });
    addBot();
    host.send('room:add_bot', { level: 1 });
    host.send('room:start');
    const [player] = world.game.players;
    await runUntil(() => player.field.pieces > 1);
    player.receive({ rows: 40, due: 0, sender: 1, hole: 0 });
    await runUntil(() => !player.field.active);
    const { pieces } = player.field;
    await runUntil(() => player.field.pieces > pieces + 2);
    const [start, ...rest] = sent.slice(sent.findLastIndex(({ type }) => type === 'stop') + 1);
    assert.deepEqual([start.board.flat().filter(Boolean), start.hold], [[], null]);
    assert.equal(rest.filter(({ type }) => type === 'play').length, 2);
  });

  const faults = {
    absent: 'missing',
    mute: 'silent',
    hangs: 'silent',
    exits: 'exited',
    declines: 'declined',
    'floods-lines': 'flooded',
    'floods-a-line': 'flooded',
    babbles: 'unreadable',
    misspells: 'unreadable',
    floats: 'illegal',
    conjures: 'illegal',
  };
  for (const [manner, fault] of Object.entries(faults)) {
    it(`loses its seat with the fault "${fault}": ${manner}`, async (t) => {
      const { world, host, programs, runUntil, addBot, isOver } = table(t, manner);
      addBot();
      const rival = world.join('rival');
      rival.send('room:start');
      host.send('room:start');
      await runUntil(isOver);

      for (const person of [host, rival]) {
        assert.deepEqual(
          person.all('room:error').map(({ reason, params }) => [reason, params]),
          [['bot_failed', { playerId: 'p2', displayName: 'lowest', engine: 'lowest', fault }]],
        );
      }
      const { players, closed, result } = rival.room;
      assert.deepEqual([players.length, closed, result.winnerPlayerId], [1, null, rival.id]);
      assert.equal(world.log.filter((line) => line.startsWith('bot failed')).length, 1);
      assert.equal(programs[0].isRunning, false);
    });
  }

  it('leaves a party playing when it fails, and is told to quit when it is removed', async (t) => {
    for (const manner of ['exits', 'behaves']) {
      const { world, host, programs, runUntil, addBot } = table(t, manner, { mode: 'party' });
      addBot();
      for (const name of ['ann', 'ben']) world.join(name).send('room:start');
      host.send('room:start');
      if (manner === 'behaves') {
        await runUntil(() => world.game.players[0].field.pieces > 0);
        host.send('room:remove', { playerId: 'p2' });
      }
      await runUntil(() => host.room.players.length === 2);
      assert.deepEqual(
        [host.room.phase, programs[0].isQuitting],
        ['running', manner === 'behaves'],
      );
    }
  });
});

describe('a room with outside bots', () => {
  it('refuses a name that is not on offer, and rules that the protocol cannot describe', (t) => {
    const { host, addBot } = table(t, 'behaves', { ruleset: 'classic' });
    host.send('room:add_bot', { level: 1, engine: 'constructor' });
    addBot();
    host.send('room:configure', { ruleset: 'modern' });
    addBot();
    host.send('room:configure', { ruleset: 'simple' });
    assert.deepEqual(
      host.all('room:error').map(({ reason, params }) => [reason, params.need]),
      [
        ['no_such_engine', undefined],
        ['rules_unfit_for_engine', 'kicks'],
        ['rules_unfit_for_engine', 'board'],
      ],
    );
    assert.deepEqual([host.room.ruleset, host.room.players.length], ['modern', 1]);
  });

  it('shares eight seats with all other rooms', (t) => {
    const { world, host, addBot } = table(t, 'behaves', { mode: 'party' });
    for (let bots = 0; bots < 8; bots++) assert.equal(addBot(), null);
    const other = world.join('other', { mode: 'versus', ruleset: 'modern' }, 'second');
    const ask = () => other.refusal('room:add_bot', { level: 1, engine: 'lowest' });
    assert.equal(ask(), 'SERVER_FULL');
    host.send('room:remove', { playerId: 'p2' });
    assert.equal(ask(), null);
  });

  it('keeps them over a restart for as long as the server offers their engine', async (t) => {
    const { world, host, engines, addBot } = table(t, 'behaves', { mode: 'party' });
    addBot();
    addBot();
    host.send('room:add_bot', { level: 1 });
    const seatsAfterRestart = async () => {
      await world.restart();
      const { room } = world.join('host', { token: host.token, watch: true });
      return room.players.map(({ displayName, engine }) => `${displayName}: ${engine}`);
    };
    assert.deepEqual(await seatsAfterRestart(), [
      'lowest: lowest',
      'lowest 2: lowest',
      'Bolt Bot: null',
    ]);
    engines.pop();
    assert.deepEqual(await seatsAfterRestart(), ['Bolt Bot: null']);
  });
});
