import assert from 'node:assert/strict';
import { it } from 'node:test';
import type { Page } from 'puppeteer-core';
import {
  attribute,
  clickButton,
  count,
  find,
  findButton,
  PHONE,
  waitForText,
  waitUntilGone,
} from '../support/browser.ts';
import { startBuiltServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import { BUTTON, plugIn, press } from './pads.ts';
import { sharedStage } from './players.ts';

const stage = sharedStage([], { quickMatches: true });
const CHEAP = { webrtc: false, motion: false };
const TV = { ...CHEAP, viewport: { width: 960, height: 540 } };
const PLAYING = '[data-own]:not([data-piece=""])';

async function inviteOn(tv: Page): Promise<string> {
  const label = await attribute(tv, '[aria-label^="QR code of"]', 'aria-label');
  return new URL(label!.split(' ').at(-1)!).pathname;
}

/** Moves the focus with a remote's Down until it is on a control. */
async function steerTo(tv: Page, selector: string): Promise<void> {
  await find(tv, selector);
  await until(async () => {
    if (await count(tv, `${selector}:focus`)) return true;
    await tv.keyboard.press('ArrowDown');
  });
}

async function pressOk(tv: Page, selector: string): Promise<void> {
  await steerTo(tv, selector);
  await tv.keyboard.press('Enter');
}

async function choose(tv: Page, label: string, wanted: string): Promise<void> {
  const selector = `[role=slider][aria-label=${label}]`;
  await steerTo(tv, selector);
  await until(async () => {
    if ((await attribute(tv, selector, 'aria-valuetext'))!.startsWith(wanted)) return true;
    await tv.keyboard.press('ArrowRight');
  });
}

async function flickDown(phone: Page): Promise<void> {
  const finger = await phone.touchscreen.touchStart(220, 300);
  for (const y of [450, 600]) await finger.move(220, y);
  await finger.end();
}

it('plays a cup of three rounds with a TV, a phone, two pads and a bot, on one Ready', async (t) => {
  const tv = await stage.open(t, '/-/tv', TV);
  const phone = await stage.open(t, await inviteOn(tv), { ...CHEAP, viewport: PHONE });
  await (await findButton(phone, 'Join')).tap();
  await findButton(phone, 'Ready');
  await plugIn(tv, 0, 1);
  for (const pad of [0, 1]) await press(tv, pad, BUTTON.start);
  await find(tv, '[data-sofa="pad 1"]');

  await choose(tv, 'Winner', 'Last');
  await pressOk(tv, '[data-action=add-bot]');
  await pressOk(tv, '[data-action=details]');
  await choose(tv, 'Format', 'Cup');
  // Mixed games would include Knockouts, which last two minutes.
  await pressOk(tv, 'dialog input:checked');
  await waitUntilGone(tv, 'dialog input:checked');
  await tv.keyboard.press('Escape');
  await waitForText(phone, /Cup/i);
  await (await findButton(phone, 'Ready')).tap();
  await pressOk(tv, '[data-action=start]:enabled');

  for (const round of [1, 2, 3]) {
    await waitForText(tv, `Round ${round}.`);
    await find(phone, `${PLAYING}[data-pieces="0"]`);
    await until(async () => (await count(tv, `${PLAYING}[data-pieces="0"]`)) === 2);
    await until(async () => {
      for (const pad of [0, 1]) await press(tv, pad, BUTTON.up);
      return (await count(tv, PLAYING)) === 0;
    });
    await until(async () => {
      if ((await count(phone, 'rt-touch')) === 0) return true;
      await flickDown(phone);
    });
  }
  for (const page of [tv, phone]) await find(page, 'rt-podium');
  const { results } = await (await fetch(`${stage.server.url}/-/api/matches`)).json();
  assert.deepEqual([results[0].rounds.length, results[0].players.length], [3, 4]);
  await waitForText(tv, /Bot is champion/i);
});

it('finds its room and its pads after a reload and a restart, and replaces a room that has gone', async (t) => {
  let server = await startBuiltServer();
  const first = server;
  t.after(() => first.stop());
  const restart = async (dataFolder?: string): Promise<void> => {
    await server.kill('SIGTERM');
    const next = (server = await startBuiltServer({
      dataFolder,
      args: ['--port', `${first.port}`],
    }));
    t.after(() => next.stop());
  };
  const tv = await stage.open(t, server.url, TV);
  await clickButton(tv, 'TV');
  const invite = await inviteOn(tv);
  await plugIn(tv, 3);
  await press(tv, 3, BUTTON.start);
  const seat = `[data-member=${await attribute(tv, '[data-member^=sofa]', 'data-member')}]`;

  await tv.reload();
  await find(tv, '[data-sofa="pad 3"]');
  await restart(first.dataFolder);
  await waitUntilGone(tv, '.veil');
  await waitForText(tv, 'Player 1 Ready');
  assert.deepEqual(
    [await inviteOn(tv), new URL(tv.url()).pathname, await count(tv, seat)],
    [invite, '/-/tv', 1],
  );

  await restart();
  await until(async () => (await inviteOn(tv)) !== invite);
  await waitForText(tv, 'you, host');
});
