import assert from 'node:assert/strict';
import { it } from 'node:test';
import type { Page } from 'puppeteer-core';
import {
  attribute,
  clickButton,
  find,
  findButton,
  isFirefox,
  PHONE,
  waitForText,
  pick,
} from '../support/browser.ts';
import { until } from '../support/until.ts';
import * as pads from './pads.ts';
import { columnOf, piecesOf, sharedStage, waitForPlay } from './players.ts';

const stage = sharedStage();
const turnOf = async (page: Page) =>
  (await attribute(page, '[data-own]', 'data-piece'))!.split(' ')[1];

async function swipe(page: Page, dx: number, dy: number): Promise<void> {
  const finger = await page.touchscreen.touchStart(220, 300);
  for (const share of [0.5, 1]) await finger.move(220 + dx * share, 300 + dy * share);
  await finger.end();
}

it('plays a round by touch, with gestures and then with buttons', async (t) => {
  const page = await stage.open(t, '/', { viewport: PHONE });
  await (await findButton(page, 'Play')).tap();
  await waitForPlay(page);
  await find(page, 'rt-touch');
  const start = await columnOf(page);
  await until(async () => (await swipe(page, -60, 0), (await columnOf(page)) < start));
  await until(async () => (await page.touchscreen.tap(300, 300), (await turnOf(page)) !== '0'));
  await until(async () => (await swipe(page, 10, 300), (await piecesOf(page)) > 0));

  // Chromium takes a tap that follows a flick for the end of a fling, and makes no click of it.
  for (const name of ['Pause', 'Settings']) await clickButton(page, name);
  await pick(page, 'Touch', 'Buttons');
  for (const name of ['Done', 'Resume']) await clickButton(page, name);
  await waitForPlay(page);
  const drop = (await (await findButton(page, 'Hard drop')).clickablePoint())!;
  await until(
    async () => (
      await page.touchscreen.tap(drop.x, drop.y),
      (await attribute(page, '[data-own]', 'data-piece')) === ''
    ),
  );
  await waitForText(page, 'Game over');
  assert.deepEqual(await page.evaluate('[scrollY, visualViewport.scale]'), [0, 1]);
});

it('plays a round with a gamepad that is plugged in late, from the menu on', async (t) => {
  const page = await stage.open(t, '/');
  await findButton(page, 'Play');
  await page.evaluate(`
    window.notes = 0;
    OscillatorNode.prototype.start = new Proxy(OscillatorNode.prototype.start, {
      apply: (...call) => (notes++, Reflect.apply(...call)),
    })`);
  await pads.plugIn(page, 1);
  const press = (...down: number[]) => pads.press(page, 1, ...down);
  const { a: A, b: B, start: START, up: UP, down: DOWN, left: LEFT } = pads.BUTTON;

  await press(DOWN);
  await press(A);
  await waitForPlay(page);
  const start = await columnOf(page);
  await press(B);
  await press(LEFT, UP);
  assert.deepEqual(
    [await turnOf(page), (await columnOf(page)) < start, await piecesOf(page)],
    ['1', true, 0],
  );
  // Firefox starts no audio on a machine that has no sound card.
  if (!isFirefox) await until(async () => (await press(B), page.evaluate('notes > 0')));
  await press(START);
  await findButton(page, 'Resume');
  await press(A);
  await waitForPlay(page);
  await until(
    async () => (await press(UP), (await attribute(page, '[data-own]', 'data-piece')) === ''),
  );
  await waitForText(page, 'Game over');
  await until(async () => (await press(A), (await piecesOf(page)) === 0));
  await clickButton(page, 'Leave');
});
