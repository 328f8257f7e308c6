import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { choose } from '../../authority/bots/outside/choice.ts';
import type { Move } from '../../authority/bots/outside/messages.ts';
import { OutsideBot } from '../../authority/bots/outside/outside-bot.ts';
import type { Field } from '../../rules/field/field.ts';
import { after, eventsOf, fieldFrom, stackOf } from '../support/pictures.ts';

/** A move is written as "T south 4 1 full". */
function movesIn(...texts: string[]): Move[] {
  return texts.map((text) => {
    const [type, orientation, x, y, spin = 'none'] = text.split(' ');
    return { location: { type, orientation, x: +x, y: +y }, spin } as Move;
  });
}

function modern(picture: string, queue: string, extras: Partial<Field> = {}): Field {
  return fieldFrom(
    picture,
    { ruleset: 'modern' },
    { queue: queue.split('') as Field['queue'], ...extras },
  );
}

/** The stack after the chosen move, and its spin. */
function outcomeOf(field: Field, ...moves: string[]) {
  const choice = choose(field, movesIn(...moves));
  if (!choice) return null;
  const played = after(field, ...choice.route.actions, 'hard_drop');
  return [
    stackOf(played),
    eventsOf(played).find((event) => event.kind === 'clear')?.spin ?? 'none',
  ];
}

describe('a suggested move', () => {
  const column = '...#...... ...#...... ...#...... ...#......';
  const centres = {
    'I north 3 0': '..####....',
    'I south 3 0': '.####.....',
    'I east 3 2': column,
    'I west 3 1': column,
    'O north 3 0': '...##..... ...##.....',
    'O east 3 1': '...##..... ...##.....',
    'O south 3 1': '..##...... ..##......',
    'O west 3 0': '..##...... ..##......',
    'L east 3 1': '...#...... ...#...... ...##.....',
  };
  for (const [move, stack] of Object.entries(centres)) {
    it(`puts the piece around its centre: ${move}`, () => {
      assert.deepEqual(outcomeOf(modern('', `${move[0]}TT`), move), [stack, 'none']);
    });
  }

  it('is spun into a slot, also out of the hold', () => {
    const slot = '###....... ##...##### ###.######';
    for (const field of [
      modern(slot, 'TOO'),
      modern(slot, 'OTO'),
      modern(slot, 'OOO', { hold: 'T' }),
    ]) {
      assert.deepEqual(outcomeOf(field, 'T south 3 1 full'), ['###.......', 'full']);
    }
  });

  it('is kicked into a triple', () => {
    const tower = '##........ #......... #.######## #..####### #.########';
    assert.deepEqual(outcomeOf(modern(tower, 'TOO'), 'T east 1 1 full'), [
      '##........ #.........',
      'full',
    ]);
  });

  it('is spun or not as it says, where both can be done', () => {
    const field = modern('.#########', 'TOO');
    const spins = (...named: string[]) =>
      outcomeOf(field, ...named.map((spin) => `T east 0 1 ${spin}`))![1];
    assert.deepEqual(
      [spins('mini'), spins('none'), spins('full', 'mini'), spins('full')],
      ['mini', 'none', 'mini', 'none'],
    );
  });

  it('is steered into a gap halfway down a wall', () => {
    const wall = '########.. ######.... ######.... ########.. ########..';
    assert.deepEqual(outcomeOf(modern(wall, 'OTT'), 'O north 6 2'), [
      Array(5).fill('########..').join(' '),
      'none',
    ]);
  });

  it('gives way to the next if it is walled in, floats, overlaps, is off the board or is not in hand', () => {
    const field = modern('####...... #..#...... #..#......', 'OTI');
    const illegal = [
      'O north 1 0',
      'O north 6 1',
      'O north 3 0',
      'O north 9 0',
      'O north 0 900',
      'I north 6 0',
    ];
    assert.equal(outcomeOf(field, ...illegal), null);
    assert.equal(
      outcomeOf(field, ...illegal, 'O north 8 0')![0],
      '####...... #..#....## #..#....##',
    );
  });
});

it('costs a program only the piece if gravity has put its move out of reach, or it has none', () => {
  const fallen = modern('....#..... ....#..... ....#..... oo..#..... oo..#.....', 'TTT');
  for (const moves of [movesIn('O north 8 0'), []]) {
    const { setup, drawn, streak } = fallen;
    const order = { level: 5, engine: 'scripted', setup, seat: 0, seed: [1, 2, 3, 4] } as const;
    const unheard: object[] = [{ type: 'info' }];
    let say;
    const bot = new OutsideBot(order, (listener) => {
      say = listener.hear;
      const answers = { rules: { type: 'ready' }, suggest: { type: 'suggestion', moves } };
      return {
        send: ({ type }) => answers[type] && unheard.push(answers[type]),
        quit() {},
        kill() {},
      };
    });
    const actions = Array.from({ length: 20 }, (_, frame) => {
      for (const message of unheard) say(message);
      unheard.length = 0;
      return bot.play({ frame, field: fallen, drawn, streak, pong: null });
    });
    assert.deepEqual([actions.flat(), bot.failure], [['hard_drop'], null]);
  }
});
