// `npm run screenshots`: the README's pictures, from real rounds.

import { mkdirSync } from 'node:fs';
import type { Page } from 'puppeteer-core';
import { find, launchBrowser, openPage } from '../support/browser.ts';
import { quickRoute } from '../support/packed-client.ts';
import { startBuiltServer } from '../support/server.ts';
import { waitForPlay } from './players.ts';

const KEYS = {
  move_left: 'ArrowLeft',
  move_right: 'ArrowRight',
  rotate: 'x',
  rotate_ccw: 'z',
  hard_drop: ' ',
};

/** Plays tidily, but wastes a piece now and then, so that there is a stack to see. */
async function play(page: Page, pieces: number): Promise<void> {
  await waitForPlay(page);
  const well = await find(page, '[data-own]');
  for (let piece = 0; piece < pieces; piece++) {
    const route =
      piece % 6 === 3
        ? ['hard_drop']
        : quickRoute(await well.evaluate((element) => Reflect.get(element, 'seat').field));
    for (const action of route) await page.keyboard.press(KEYS[action], { delay: 90 });
  }
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowLeft', 'x'] as const)
    await page.keyboard.press(key, { delay: 70 });
}

const [server, browser] = await Promise.all([startBuiltServer(), launchBrowser()]);
const page = await openPage(browser, server.url);
const shoot = (name: string) =>
  page.screenshot({ path: `docs/screenshots/${name}.webp`, quality: 80 });
mkdirSync('docs/screenshots', { recursive: true });
await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
await (await find(page, '[name=nickname]')).type('player');
await shoot('menu');

for (const [name, choices] of Object.entries({
  solo: 'goal=marathon',
  versus: 'ruleset=modern&bot=4',
  pontrix: 'mode=pontrix&bot=2',
})) {
  await page.goto(`${server.url}/${name}/player?${choices}`);
  await play(page, 22);
  await shoot(name);
}
await Promise.all([browser.close(), server.stop()]);
