import assert from 'node:assert/strict';
import { describe, it, type TestContext } from 'node:test';
import { Doze } from '../../authority/doze.ts';
import { FrameLoop } from '../../authority/frame-loop.ts';
import { World } from '../support/world.ts';

/** A loop on a virtual clock. `ticks` are the times at which it ticked, in ms. */
function loopOf(t: TestContext, tick: () => number) {
  let now = 0;
  t.mock.timers.enable({ apis: ['setTimeout'] });
  t.mock.method(performance, 'now', () => now);
  const ticks: number[] = [];
  const loop = new FrameLoop({ tick: () => (ticks.push(now), tick()), report() {}, between() {} });
  function runTo(end: number) {
    while (now < end) t.mock.timers.tick((now++, 1));
  }
  return { loop, ticks, runTo };
}

describe('the frame loop', () => {
  it('plays sixty frames a second while there is work', (t) => {
    const { ticks, runTo } = loopOf(t, () => 0);
    runTo(9990);
    assert.equal(ticks.length, 600);
  });

  it('goes on although a frame throws', (t) => {
    const { mock } = t.mock.method(globalThis, 'setTimeout', () => {});
    let frames = 0;
    const loop = new FrameLoop({
      tick: () => (assert.notEqual(++frames, 1), 0),
      report() {},
      between() {},
    });
    t.after(() => loop.stop());
    const runLatestTimer = () => mock.calls.at(-1)!.arguments[0]!();
    assert.throws(runLatestTimer);
    assert.equal(mock.callCount(), 2);
    runLatestTimer();
    assert.equal(frames, 2);
  });

  it('rests until the first frame on which there is work, and for about half a second at most', (t) => {
    const rests = [90, Infinity, Infinity];
    const { ticks, runTo } = loopOf(t, () => rests.shift()!);
    runTo(700);
    assert.deepEqual(ticks.slice(0, 2), [1, 100]);
    assert.equal(Math.round(ticks[2] / 100), 6);
  });

  it('plays the very next frame when it is woken, and none once it has stopped', (t) => {
    const { loop, ticks, runTo } = loopOf(t, () => Infinity);
    runTo(205);
    loop.wake();
    runTo(300);
    loop.stop();
    loop.wake();
    runTo(2000);
    assert.deepEqual(ticks, [1, 217]);
  });
});

describe('a doze between frames', () => {
  /** The sleep in each of a row of frames that leave 15 ms, of which reading takes these many. */
  function sleepsOf(connections: number, readingMs: number[]): number[] {
    let [idleMs, sleptMs] = [0, 0];
    const doze = new Doze(() => connections, {
      idleMs: () => idleMs,
      sleep: (ms) => (sleptMs = ms),
    });
    return readingMs.map((ms) => {
      sleptMs = 0;
      doze.within(15);
      idleMs += Math.max(0, 15 - sleptMs - ms);
      return sleptMs;
    });
  }

  it('leaves the time that reading took last, and 2 ms more', () => {
    assert.deepEqual(sleepsOf(40, [3, 3, 4, 1, 1]), [0, 10, 10, 9, 12]);
  });

  it('shrinks to nothing while work is piling up', () => {
    assert.deepEqual(sleepsOf(40, [7, 20, 20, 20, 20, 20]), [0, 6, 4, 2, 0, 0]);
  });

  it('is never taken by a server with an evening’s worth of guests', () => {
    assert.deepEqual(sleepsOf(39, [1, 1, 1]), [0, 0, 0]);
  });
});

describe('a server’s rooms', () => {
  it('need no frame in a lobby, ask for one at a command, and need every one while a bot plays', () => {
    const world = new World();
    const host = world.join('host', { mode: 'party' });
    host.send('room:add_bot', { level: 1 });
    world.skip(1000);
    assert.equal(world.gateway.tick(), 1000);
    let stirs = 0;
    world.gateway.rooms.onStir = () => stirs++;
    host.send('room:start');
    assert.equal(stirs, 1);
    world.frames(300);
    assert.equal(world.gateway.tick(), 0);
  });
});
