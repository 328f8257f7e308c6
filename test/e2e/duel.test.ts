import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import type { Page } from 'puppeteer-core';
import {
  attribute,
  clickButton,
  count,
  find,
  findButton,
  isFirefox,
  waitForText,
} from '../support/browser.ts';
import { startDelayProxy } from '../support/delay-proxy.ts';
import { measureKeyToDraw } from '../support/key-to-draw.ts';
import { startBuiltServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import {
  correctionsOf,
  dropPieces,
  piecesOf,
  sharedStage,
  startDuel,
  topOut,
  waitForPlay,
} from './players.ts';

const stage = sharedStage();
const onPath = (page: Page, path: string) => find(page, `[data-transport="${path}"]`);
/** Firefox refuses a server whose only address is loopback. The network tests give it another. */
const needsChannel = { skip: isFirefox };

describe('two pages', () => {
  for (const webrtc of [true, false]) {
    it(
      `play a duel and a rematch ${webrtc ? 'over WebRTC' : 'with no WebRTC'}`,
      webrtc ? needsChannel : {},
      async (t) => {
        const host = await stage.open(t, '/', { webrtc, motion: webrtc, painted: webrtc });
        await (await find(host, '[name=nickname]')).type('alice');
        for (const name of ['Versus', 'New room']) await clickButton(host, name);
        const invite = await (
          await find(host, 'rt-qr')
        ).evaluate((code) => Reflect.get(code, 'text'));
        assert.match(invite, /\/[cdfhjkmnprtwxy3479]{8}$/);
        const guest = await stage.open(t, invite, { webrtc });
        await (await find(guest, '[name=nickname]')).type('bob\n');
        await Promise.all(
          [host, guest].map((page) => onPath(page, webrtc ? 'webrtc' : 'websocket')),
        );

        await startDuel(host, guest);
        await dropPieces(host, 3);
        await find(guest, '[data-player="alice"][data-pieces="3"]');
        await topOut(guest);
        await Promise.all([waitForText(host, 'You win'), waitForText(guest, 'alice wins')]);
        assert.deepEqual(await Promise.all([host, guest].map(correctionsOf)), [0, 0]);

        await startDuel(host, guest, 'Restart');
        await topOut(host);
        await waitForText(guest, 'You win');
        await clickButton(guest, 'Leave');
        await waitForText(host, 'bob left, so this room is closed');
      },
    );
  }

  it('see a countdown of three seconds before they play', async (t) => {
    const server = await startBuiltServer({ args: ['--no-webrtc'] });
    t.after(() => server.stop());
    const [host, guest] = await stage.gather(t, `${server.url}/count`, ['alice', 'bob']);
    await clickButton(guest, 'Ready');
    const start = await findButton(host, 'Start');
    const pressedAt = performance.now();
    await Promise.all([start.click(), find(host, '.countdown'), find(guest, '.countdown')]);
    await waitForPlay(guest);
    // A page's clock may run a little ahead of the server's.
    assert.ok(performance.now() - pressedAt > 2500);
  });

  const cuts = {
    'the data channel is cut': (page: Page) => page.evaluate('channels.at(-1).close()'),
    'the peer process is killed': async () => {
      const started = stage.server.log.findLast((line) => line.includes('peer process started'))!;
      process.kill(Number(/pid=(\d+)/.exec(started)![1]), 'SIGKILL');
    },
  };
  Object.entries(cuts).forEach(([what, cut], index) => {
    it(
      `lose and double no action when ${what}, and get the channel back`,
      needsChannel,
      async (t) => {
        const guest = await stage.open(t, `/cut${index}/bob`);
        await findButton(guest, 'Leave');
        const player = await stage.open(t, '/');
        await player.evaluateOnNewDocument(`{
        const create = RTCPeerConnection.prototype.createDataChannel;
        window.channels = [];
        RTCPeerConnection.prototype.createDataChannel = function (...given) {
          return channels[channels.push(create.apply(this, given)) - 1];
        };
      }`);
        await player.goto(`${stage.server.url}/cut${index}/alice`);
        await onPath(player, 'webrtc');
        await startDuel(guest, player);
        await dropPieces(player, 2);
        await cut(player);
        await dropPieces(player, 4);
        await until(() => player.evaluate('channels.length > 1'));
        await onPath(player, 'webrtc');
        await dropPieces(player, 2);

        const own = () => attribute(player, '[data-own]', 'data-piece');
        await until(
          async () =>
            (await own()) === (await attribute(guest, '[data-player="alice"]', 'data-piece')),
        );
        assert.deepEqual(
          [await piecesOf(guest, '[data-player="alice"]'), await correctionsOf(player)],
          [8, 0],
        );
      },
    );
  });

  it('pause while one is away, and carry on after its reload', async (t) => {
    const host = await stage.open(t, '/reload/alice');
    await findButton(host, 'Leave');
    const guest = await stage.open(t, '/reload/bob');
    await startDuel(host, guest);
    await dropPieces(guest, 2);
    await find(host, '[data-player="bob"][data-pieces="2"]');
    await guest.goto(`${stage.server.url}/-/health`);
    await waitForText(host, /bob is reconnecting\. \d+ s/);
    await guest.goto(`${stage.server.url}/reload/bob`);
    await waitForPlay(guest);
    await dropPieces(guest, 1);
    await find(host, '[data-player="bob"][data-pieces="3"]');
  });

  it('play Pon-Trix over HTTPS to a result, with a goal and its penalty row on screen', async (t) => {
    const base = `https://127.0.0.1:${stage.server.port}/pong`;
    const host = await stage.open(t, `${base}/alice?mode=pontrix`);
    await findButton(host, 'Leave');
    const guest = await stage.open(t, `${base}/bob`);
    await startDuel(host, guest);
    const paddle = await find(host, '.paddle.own');
    const top = () => paddle.evaluate((element) => element.getBoundingClientRect().top);
    const middle = await top();
    await host.keyboard.down('w');
    await until(async () => (await top()) < middle - 100);
    await until(async () => (await count(guest, '.cell.X')) >= 10);
    await waitForText(guest, /alice ([1-9]:\d|0:[1-9]) ♛? ?bob/);
    for (const page of [host, guest]) await topOut(page);
    await waitForText(guest, /You win|alice wins|Draw/);
  });
});

it('draws a key’s move within the frame, behind a 200 ms round trip', async (t) => {
  const proxy = await startDelayProxy(stage.server.port, 100);
  t.after(() => proxy.close());
  const page = await stage.open(t, `${proxy.url}/far/away?mode=solo`, {
    webrtc: false,
    motion: true,
    painted: true,
  });
  await waitForPlay(page);
  assert.deepEqual(
    (await measureKeyToDraw(page, 6)).map(({ frames }) => frames),
    [0, 0, 0, 0, 0, 0],
  );
});
