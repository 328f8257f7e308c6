import assert from 'node:assert/strict';
import { it, type TestContext } from 'node:test';
import type { Page } from 'puppeteer-core';
import { count, find, findButton, PHONE, waitForText, waitUntilGone } from '../support/browser.ts';
import { connect } from '../support/plain-client.ts';
import { until } from '../support/until.ts';
import { sharedStage } from './players.ts';

const stage = sharedStage();
const CHEAP = { webrtc: false, motion: false };
const FULL_HD = { width: 1920, height: 1080 };
const SMALL_TV = { width: 960, height: 540 };

/** A party of scripts that are ready. The first hosts. */
async function party(t: TestContext, roomId: string, size: number) {
  const scripts = [];
  for (let seat = 0; seat < size; seat++) {
    const script = await connect(stage.server.socketUrl);
    t.after(() => script.close());
    scripts.push(await script.join(roomId, `seat${seat}`, { mode: 'party', ruleset: 'modern' }));
    if (seat > 0) script.send('room:start');
  }
  return scripts;
}

async function start(host): Promise<void> {
  await until(() => host.room.players.slice(1).every(({ isReady }) => isReady));
  host.send('room:start');
}

/** The heights of the boards as shares of the screen's, once so many of them are on the rail. */
async function heightsOn(tv: Page, railed: number): Promise<{ living: number; fallen: number }> {
  await until(async () => (await count(tv, '.railed')) === railed);
  const heights = async (selector: string) =>
    tv.$$eval(`rt-app >>> ${selector} rt-well`, (wells) =>
      wells.map((well) => well.getBoundingClientRect().height / innerHeight),
    );
  const [living, fallen] = [await heights('.tile:not(.railed)'), await heights('.railed')];
  assert.ok(living.length > 0 && fallen.length === railed);
  return { living: Math.min(...living), fallen: Math.max(...fallen) };
}

it('gives a living board 40 % of a TV’s height among seven, and 70 % among the last two', async (t) => {
  const [host, ...guests] = await party(t, 'show', 16);
  const tv = await stage.open(t, '/-/watch/show', { ...CHEAP, viewport: FULL_HD });
  await start(host);
  await host.input('rotate');
  await find(tv, 'rt-tv-tile');
  for (const [living, least] of [
    [7, 0.4],
    [2, 0.7],
  ]) {
    for (const guest of guests.splice(living - 1)) guest.send('game:resign');
    for (const viewport of [FULL_HD, SMALL_TV]) {
      await tv.setViewport(viewport);
      await find(tv, `.show[style*="--u: ${viewport.height / 54}px"]`);
      const heights = await heightsOn(tv, 16 - living);
      assert.ok(heights.living >= least && heights.fallen < 0.12, JSON.stringify(heights));
    }
  }
  await waitForText(tv, /Last two VS/);
  await waitForText(tv, /seat\d is out/);
  await find(tv, '[aria-label^="QR code of"]');

  const late = await connect(stage.server.socketUrl);
  t.after(() => late.close());
  await late.join('show', 'Noor', { watch: true, wantsSeat: true });
  guests[0].close();
  await waitForText(tv, /Noor has joined.* seat1 is away/);
});

it('shows a bare controller’s next and hold on the TV, and its own board once the TV has gone', async (t) => {
  const [host] = await party(t, 'bare', 3);
  const phone = await stage.open(t, '/bare/Ida', { ...CHEAP, viewport: PHONE });
  await findButton(phone, 'Ready');
  assert.equal(await count(phone, 'rt-controller-switch'), 0);
  const tv = await stage.open(t, '/-/watch/bare', { ...CHEAP, viewport: SMALL_TV });
  await (await findButton(phone, 'On the TV')).tap();
  await find(phone, '[data-action=board-on-tv][aria-pressed=true]');
  await (await findButton(phone, 'Ready')).tap();
  await until(() => host.room.players.length === 4);
  await start(host);

  await find(phone, 'rt-controller');
  await find(tv, '[data-player=Ida][ghost]:not([data-piece=""])');
  const shown = ['.next', '.hold', 'rt-board[ghost]'].map((selector) => count(tv, selector));
  assert.deepEqual([await count(phone, 'rt-board'), ...(await Promise.all(shown))], [0, 1, 1, 1]);
  await until(async () => {
    const finger = await phone.touchscreen.touchStart(220, 250);
    for (const y of [400, 550]) await finger.move(220, y);
    await finger.end();
    return count(tv, '[data-player=Ida]:not([data-pieces="0"])');
  });

  await tv.goto('about:blank');
  await waitUntilGone(phone, 'rt-controller');
  await find(phone, '[data-own]');
});
