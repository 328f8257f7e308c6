import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { GOALS } from '../../rules/round/goal.ts';
import { EventLog, type RoundEvent } from '../../signalling/netcode/event-log.ts';
import type { RoundView } from '../../signalling/netcode/round-view.ts';
import { RoundSounds, type Earshot } from '../../web/app/effects/sound/round-sounds.ts';
import { tensionOf } from '../../web/app/effects/sound/tension.ts';
import { fieldFrom } from '../support/pictures.ts';
import { Standby } from '../../web/app/effects/sound/standby.ts';

const stack = (rows: number, more = {}) => ({
  ...fieldFrom('#########. '.repeat(rows).trim(), { ruleset: 'modern' }),
  ...more,
});
const pending = (...sizes: number[]) => ({ pending: sizes.map((rows) => ({ rows })) });
const [low, high, out] = [stack(2), stack(16), stack(16, { ending: { reason: 'topout' } })];
const playing = (goal: keyof typeof GOALS, lines = 0) =>
  stack(2, { lines, setup: { ...low.setup, goal: GOALS[goal] } });

function viewOf(fields: (typeof low)[], more: Partial<RoundView> = {}): RoundView {
  const seats = fields.map((field) => ({ field, setup: field.setup }));
  const clock = { state: 'running' };
  return { number: 1, seats, ownSeat: 0, frame: 0, clock, events: [], ...more } as RoundView;
}

describe('the music', () => {
  const tv = { ownSeat: null };
  for (const [tension, when, view] of [
    ['calm', 'at half the height', viewOf([stack(10), low])],
    ['calm', 'when only a rival is in danger', viewOf([low, high])],
    ['tense', 'once pending rows would pass half', viewOf([stack(8, pending(3)), low])],
    ['critical', 'in the top quarter', viewOf([high, low])],
    ['calm', 'with 31 s left', viewOf([stack(2, { deadline: 31 * 60 })])],
    ['tense', 'with 30 s left', viewOf([stack(2, { deadline: 30 * 60 })])],
    ['critical', 'in the last 10 s of Ultra', viewOf([playing('ultra')], { frame: 110 * 60 })],
    ['tense', 'ten lines from the end of a sprint', viewOf([playing('sprint', 30)])],
    ['critical', 'a quad from the end of a sprint', viewOf([playing('sprint', 36)])],
    ['tense', 'on a TV when one of a crowd is in danger', viewOf([low, low, high], tv)],
    ['tense', 'for the last two', viewOf([out, low, low])],
    ['critical', 'on a TV when one of the last two is', viewOf([out, low, high], tv)],
  ] as const) {
    it(`is ${tension} ${when}`, () => assert.equal(tensionOf(view), tension));
  }
});

describe('a round’s sounds', () => {
  function heard(earshot: Earshot, seat: number, events: object[], frame = 1) {
    const sounds: unknown[] = [];
    const listener = new RoundSounds((...sound) => sounds.push(sound));
    const log = new EventLog();
    const fields = [0, 1].map(() => stack(2));
    listener.hear(viewOf(fields), earshot);
    log.add(seat, events as RoundEvent['event'][]);
    listener.hear(viewOf(fields, { events: log.recent, frame }), earshot);
    return sounds;
  }
  const blows = [
    { kind: 'move' },
    { kind: 'warning', serial: 2, rows: 6, sender: 1 },
    { kind: 'penalty', serial: 8, rows: 3 },
    { kind: 'end', serial: 1, reason: 'topout' },
  ];

  it('have the size of what is sent, announced and received', () => {
    assert.deepEqual(heard('players', 0, [{ kind: 'attack', rows: 4 }, ...blows.slice(1, 3)]), [
      ['attack', 4],
      ['warning', 6],
      ['penalty', 3],
    ]);
  });

  it('include everyone’s attacks and knockouts on a TV, but not their moves', () => {
    assert.deepEqual(heard('players', 1, blows), []);
    assert.deepEqual(heard('everyone', 1, blows), [
      ['attack', 6],
      ['out', 0],
    ]);
  });

  it('leave out what happened while the tab was hidden', () => {
    assert.deepEqual(heard('players', 0, blows, 180), []);
  });
});

it('rests a quiet context and wakes it for a sound, but queues none while it is refused', (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  let isAllowed = true;
  const become = async (state: string) => {
    context.state = state;
    context.dispatchEvent(new Event('statechange'));
  };
  const context = Object.assign(new EventTarget(), {
    state: 'running',
    suspend: () => become('suspended'),
    resume: () => (isAllowed ? become('running') : Promise.reject(new Error('no gesture'))),
  });
  const standby = new Standby(context as unknown as AudioContext, t.signal);
  t.mock.timers.tick(6000);
  assert.deepEqual([context.state, standby.isLocked], ['suspended', false]);
  assert.deepEqual([standby.rouse(), context.state], [true, 'running']);
  t.mock.timers.tick(6000);
  isAllowed = false;
  assert.deepEqual([standby.rouse(), standby.rouse()], [true, false]);
});
