import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import type { Browser } from 'puppeteer-core';
import { decoder } from 'tetris-fumen';
import {
  clickButton,
  find,
  launchBrowser,
  openPage,
  pageErrors,
  waitForText,
} from '../support/browser.ts';
import { startBuiltServer } from '../support/server.ts';
import { columnOf } from './players.ts';

/** Two rows with a gap of four at the right, and the quiz `#Q=[T](O)O`. */
const TWO_SQUARES = 'v115@RhF8DeF8NeAgWWAFLDmClcJSAVztSAVG88A4W88A5G?BAA';

let browser: Browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

it('opens a fumen, plays a perfect clear, undoes it and copies it out, with the server stopped', async () => {
  const server = await startBuiltServer({ args: ['--no-webrtc'] });
  const page = await openPage(browser, server.url, { motion: false, painted: false });
  try {
    await clickButton(page, 'Practice');
    await find(page, '[data-own]');
  } finally {
    await server.stop();
  }
  const field = await find(page, '[name=fumen]');
  await field.focus();
  await page.keyboard.sendCharacter(`https://fumen.zui.jp/?${TWO_SQUARES}`);
  await page.keyboard.press('Enter');
  await find(page, '.cell.G');
  await find(page, '[data-own][data-piece^="O"]');

  const start = await columnOf(page);
  for (const target of [start + 4, start + 2]) {
    // On a slow machine a press can last long enough to repeat.
    for (let x = start; x !== target; x = await columnOf(page))
      await page.keyboard.press(x < target ? 'ArrowRight' : 'ArrowLeft');
    await page.keyboard.press(' ');
  }
  await waitForText(page, /Lines 2/);
  const board = await find(page, 'rt-board');
  assert.match(await board.evaluate((drawn) => Reflect.get(drawn, 'board').rows.join('')), /^\.+$/);

  await page.keyboard.down('Control');
  for (const pieces of [1, 0]) {
    await page.keyboard.press('z');
    await find(page, `[data-own][data-pieces="${pieces}"]`);
  }
  await page.keyboard.up('Control');
  await clickButton(page, 'Copy fumen');
  await waitForText(page, 'Copied');
  await field.focus();
  await page.keyboard.down('Control');
  await page.keyboard.press('v');
  await page.keyboard.up('Control');
  const [copied] = decoder.decode(await field.evaluate((input) => Reflect.get(input, 'value')));
  assert.deepEqual(
    [copied.field.str({ garbage: false }), copied.comment],
    ['XXXXXX____\nXXXXXX____', '#Q=[T](O)O'],
  );

  await clickButton(page, 'Settings');
  await waitForText(page, 'Volume');
  assert.deepEqual(pageErrors(page), []);
});
