// `npm run screenshots`: the README's pictures, from real rounds.

import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import type { Page, Viewport } from 'puppeteer-core';
import {
  attribute,
  clickButton,
  DESKTOP,
  find,
  findButton,
  launchBrowser,
  openPage,
  pick,
  waitForText,
} from '../support/browser.ts';
import { nodePlatform } from '../support/node-link.ts';
import { PackedClient, quickRoute } from '../support/packed-client.ts';
import { startBuiltServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import { waitForPlay } from './players.ts';

const KEYS = {
  move_left: 'ArrowLeft',
  move_right: 'ArrowRight',
  rotate: 'x',
  rotate_ccw: 'z',
  hard_drop: ' ',
};
const TV: Viewport = { width: 1920, height: 1080 };
const GUESTS = ['Comet', 'Pixel', 'Olive', 'Mango', 'Éclair'];
/** How long the entrances of the logo, a lobby or a podium take. */
const ENTRANCE_MS = 4000;
/** How long a party takes to build stacks worth seeing. */
const WARM_UP_MS = 25_000;

const [server, browser] = await Promise.all([
  startBuiltServer({ quickCountdowns: true }),
  launchBrowser(),
]);

async function open(path: string, viewport = DESKTOP): Promise<Page> {
  const page = await openPage(browser, server.url + path, { viewport });
  await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
  return page;
}

const shoot = (page: Page, name: string) =>
  page.screenshot({ path: `docs/screenshots/${name}.webp`, quality: 85 });

/** Plays tidily, but wastes a piece now and then, so that there is a stack to see. */
async function play(page: Page, pieces: number): Promise<void> {
  await waitForPlay(page);
  const well = await find(page, '[data-own]');
  for (let piece = 0; piece < pieces; piece++) {
    const field = await well.evaluate((element) => Reflect.get(element, 'seat').field);
    assert.ok(field.active, 'The player topped out before the picture. Run this again.');
    const route = piece % 12 === 3 ? ['hard_drop'] : quickRoute(field);
    for (const action of route) await page.keyboard.press(KEYS[action], { delay: 60 });
  }
}

/** Waits for an attack of several rows, and holds it in flight: a screenshot takes too long. */
async function catchBolt(page: Page): Promise<void> {
  const bolts = await find(page, 'rt-bolts');
  await bolts.evaluate(async ({ shadowRoot }) => {
    const isLarge = (bolt: Element) => Reflect.get(bolt.firstElementChild!, 'text') > 2;
    while (![...shadowRoot!.querySelectorAll('.bolt')].some(isLarge))
      await new Promise(requestAnimationFrame);
    for (const animation of shadowRoot!.getAnimations()) {
      animation.pause();
      animation.currentTime = 300;
    }
  });
}

/** An attack reorders the standings, whose rows would be caught across one another. */
async function stillStandings(tv: Page): Promise<void> {
  const ladder = await find(tv, 'rt-tv-ladder');
  await ladder.evaluate(({ shadowRoot }) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('* { transition: none !important }');
    shadowRoot!.adoptedStyleSheets.push(sheet);
  });
}

async function shootParty(): Promise<void> {
  const tv = await open('/-/tv', TV);
  const invite = (await attribute(tv, '[aria-label^="QR code of"]', 'aria-label'))!;
  const guests = GUESTS.map(
    (displayName, seat) =>
      new PackedClient(server.socketUrl, nodePlatform(), invite.split('/').at(-1)!, {
        playerName: `seat${seat}`,
        displayName,
      }),
  );
  for (const name of GUESTS) await waitForText(tv, name);
  await pick(tv, 'Bot level', '4 · Sharp');
  for (const name of ['Add bot', 'Add bot', 'Add bot', 'Family night']) await clickButton(tv, name);
  await until(() => guests.every(({ room }) => room.match));
  for (const guest of guests) guest.send('room:start');
  await delay(ENTRANCE_MS);
  await shoot(tv, 'lobby');

  await clickButton(tv, 'Start');
  const timer = setInterval(() => {
    guests.forEach((guest, seat) => guest.play(performance.now(), 9 + seat * 2));
  }, 16);
  await delay(WARM_UP_MS);
  await stillStandings(tv);
  await catchBolt(tv);
  await shoot(tv, 'tv');

  await until(() => guests[0].room.phase !== 'running', 300_000);
  clearInterval(timer);
  for (const name of ['End match', 'End it']) await clickButton(tv, name);
  await findButton(tv, 'Podium');
  await delay(ENTRANCE_MS);
  await shoot(tv, 'podium');
  for (const guest of guests) guest.link.close();
  await tv.close();
}

async function shootOneScreen(): Promise<void> {
  const page = await open('/');
  await findButton(page, 'Play');
  await delay(ENTRANCE_MS);
  await shoot(page, 'menu');

  await page.goto(`${server.url}/solo/Comet?goal=sprint&ruleset=modern`);
  await play(page, 44);
  await shoot(page, 'solo');

  await page.goto(`${server.url}/pontrix/Comet?mode=pontrix&ruleset=modern&bot=2`);
  await play(page, 22);
  await shoot(page, 'pontrix');

  await page.goto(`${server.url}/versus/Comet?ruleset=modern&bot=4`);
  await play(page, 16);
  await catchBolt(page);
  await shoot(page, 'versus');
  await page.close();
}

try {
  await shootOneScreen();
  await shootParty();
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
