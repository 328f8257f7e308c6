import assert from 'node:assert/strict';
import { describe, it, type TestContext } from 'node:test';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Scheduler } from '../../signalling/server/scheduler.ts';
import { Throttle } from '../../signalling/server/throttle.ts';

/** A scheduler whose clock moves only when a job works or the test lets time pass. */
function onVirtualClock(t: TestContext) {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  let now = 0;
  const scheduler = new Scheduler(() => now);
  const done: string[] = [];
  const faults: unknown[] = [];
  function open(name: string) {
    const queue = scheduler.open((error) => faults.push(error));
    const work = (ms: number) => void ((now += ms), done.push(name));
    const add = (jobs: number, ms: number) => {
      for (let job = 0; job < jobs; job++) queue.push(() => work(ms));
    };
    return { queue, work, add };
  }
  async function runWhatMay() {
    for (let before = -1; before < done.length; await nextTurn()) before = done.length;
  }
  function pass(ms: number) {
    now += ms;
    t.mock.timers.tick(ms);
  }
  return { open, done, faults, runWhatMay, pass };
}

describe('the scheduler', () => {
  it('gives the event loop a turn after 4 ms, however many connections share the work', async (t) => {
    const { open, done } = onVirtualClock(t);
    for (let socket = 0; socket < 100; socket++) open('busy').add(1, 0.5);
    await nextTurn();
    assert.equal(done.length, 8);
  });

  it('serves a calm connection before those that use up their turns', async (t) => {
    const { open, done } = onVirtualClock(t);
    for (let socket = 0; socket < 16; socket++) open('heavy').add(10, 5);
    while (done.length < 48) await nextTurn();
    const { length } = done;
    open('calm').add(1, 0.1);
    await nextTurn();
    assert.equal(done[length], 'calm');
  });

  it('holds a connection that overspends to a tenth of the time, loses none of its jobs, and holds up no other', async (t) => {
    const { open, done, runWhatMay, pass } = onVirtualClock(t);
    open('greedy').add(30, 10);
    await runWhatMay();
    // The burst of 200 ms, the 20 earned meanwhile, and the job that runs into debt.
    assert.equal(done.length, 23);
    open('calm').add(1, 0);
    await runWhatMay();
    assert.deepEqual(done.slice(23), ['calm']);
    for (let step = 0; step < 7; step++) {
      pass(90);
      await runWhatMay();
      assert.equal(done.length, 25 + step);
    }
  });

  it('charges a job for what its promises do', async (t) => {
    const { open, done, runWhatMay } = onVirtualClock(t);
    const { queue, work } = open('async');
    for (let job = 0; job < 30; job++)
      queue.push(async () => {
        for (let step = 0; step < 20; step++) await Promise.resolve();
        work(10);
      });
    await runWhatMay();
    assert.equal(done.length, 23);
  });

  it('does not make a connection pay for a stall of the machine', async (t) => {
    const { open, done, runWhatMay } = onVirtualClock(t);
    const { add } = open('unlucky');
    add(1, 3000);
    add(1, 0.1);
    await runWhatMay();
    assert.equal(done.length, 2);
  });

  it('reports a job that throws, and goes on', async (t) => {
    const { open, done, faults, runWhatMay } = onVirtualClock(t);
    const { queue, add } = open('after');
    queue.push(() => assert.fail('broken'));
    add(1, 1);
    await runWhatMay();
    assert.deepEqual([faults.length, done], [1, ['after']]);
  });
});

it('does not take for a flood what a client sent within the limit while it was kept waiting', () => {
  const verdicts = (unreadMs: number) => {
    const throttle = new Throttle();
    throttle.excuse(unreadMs);
    return new Set(Array.from({ length: 10 * 280 }, () => throttle.judge(10_000)));
  };
  assert.deepEqual([...verdicts(10_000)], ['accept']);
  assert.ok(verdicts(0).has('refuse'));
});
