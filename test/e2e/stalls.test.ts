import assert from 'node:assert/strict';
import { it } from 'node:test';
import { setTimeout as delay } from 'node:timers/promises';
import { count, find, isFirefox, waitForText, waitUntilGone } from '../support/browser.ts';
import { startDelayProxy } from '../support/delay-proxy.ts';
import { connect } from '../support/plain-client.ts';
import { correctionsOf, piecesOf, sharedStage, startDuel, topOut } from './players.ts';

const stage = sharedStage();

it('keeps three pieces that a page places while its traffic is held', async (t) => {
  const proxy = await startDelayProxy(stage.server.port, 0);
  t.after(() => proxy.close());
  const [alice] = await stage.gather(t, `${proxy.url}/stall?mode=versus`, ['alice']);
  const [bob] = await stage.gather(t, '/stall?mode=versus', ['bob']);
  await startDuel(alice, bob);

  const release = proxy.hold();
  for (const key of ['ArrowLeft', ' ', 'ArrowRight', ' ', 'ArrowLeft', ' '] as const) {
    await alice.keyboard.press(key);
  }
  await find(bob, '[data-player="alice"][data-stall="waiting"][data-pieces="0"]');
  await find(alice, '[data-own][data-stall="held"][data-pieces="3"]');
  await waitForText(alice, 'Reconnecting');
  release();

  await find(bob, '[data-player="alice"][data-pieces="3"]');
  await waitUntilGone(alice, '.veil, [data-stall]');
  assert.deepEqual([await piecesOf(alice), await correctionsOf(alice)], [3, 0]);

  // With its socket gone the page plays on, and nothing covers its board until it is held.
  await waitUntilGone(alice, '.over');
  proxy.hold();
  proxy.cut();
  await find(alice, '.badge.away');
  const isCovered = (await count(alice, '.veil')) > 0;
  assert.ok(!isCovered || (await count(alice, '[data-stall=held]')) > 0);
});

it('plays no lost time after the server’s process has been stopped for 3 s', async (t) => {
  const { server } = stage;
  const script = await (await connect(server.socketUrl)).join('gap', 'script', { mode: 'solo' });
  t.after(() => script.close());
  const before = await script.input('move_left');
  const stoppedAt = performance.now();
  process.kill(server.pid, 'SIGSTOP');
  // This one is waiting when the server wakes, and may be read before its first frame.
  const answer = script.input('move_right');
  await delay(3000);
  process.kill(server.pid, 'SIGCONT');

  await script.next('game:resumed');
  await server.waitForLog(/clock gap/);
  const after = await answer;
  const lostMs = performance.now() - stoppedAt - ((after.frame - before.frame) * 1000) / 60;
  assert.ok(lostMs > 2500, `only ${lostMs} ms went unplayed`);
});

it(
  'fetches its result cards after the round, if an outage took them',
  { skip: isFirefox },
  async (t) => {
    const [alice, bob] = await stage.gather(t, '/outage?mode=versus', ['alice', 'bob']);
    const session = await alice.createCDPSession();
    await session.send('Network.enable');
    await session.send('Network.setBlockedURLs', { urls: ['*/result-layer-*.js'] });
    const failed = new Promise((resolve) => session.once('Network.loadingFailed', resolve));
    await startDuel(alice, bob);
    await failed;
    await session.send('Network.setBlockedURLs', { urls: [] });
    await topOut(bob);
    await waitForText(alice, 'You win');
    await find(alice, 'rt-result-summary');
  },
);
