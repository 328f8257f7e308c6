// What a player must see is neither covered nor scrolled away, in states that the tour doesn't reach.

import assert from 'node:assert/strict';
import { it, type TestContext } from 'node:test';
import type { Page } from 'puppeteer-core';
import {
  attribute,
  clickButton,
  DESKTOP,
  find,
  findButton,
  PHONE,
  waitForText,
} from '../support/browser.ts';
import { connect } from '../support/plain-client.ts';
import { inLanguage } from './languages.ts';
import { BUTTON, plugIn, press } from './pads.ts';
import { CHEAP_PAGE, sharedStage, topOut, waitForPlay } from './players.ts';
import { allOf, atSize, faultsOfLayout } from './screen-checks.ts';
import type { Check } from './tourist.ts';

const stage = sharedStage();
const TV = { width: 960, height: 540 };
const SIZES = {
  desktop: [DESKTOP, TV],
  phone: [
    { ...PHONE, width: 360, height: 640 },
    { ...PHONE, width: 844, height: 390 },
  ],
};

async function script(t: TestContext, roomId: string, name: string, choices = {}) {
  const client = await connect(stage.server.socketUrl);
  t.after(() => client.close());
  return client.join(roomId, name, choices);
}

async function boxOf(page: Page, selector: string) {
  return (await find(page, selector)).evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return {
      left,
      top,
      right,
      bottom,
      isShown: getComputedStyle(element).visibility === 'visible',
    };
  });
}

const isClearOf =
  (subject: string, cover: string): Check =>
  async (page) => {
    const [a, b] = [await boxOf(page, subject), await boxOf(page, cover)];
    if (!a.isShown || a.top === a.bottom) return [`${subject} is hidden`];
    const overlap = a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return overlap ? [`${cover} covers ${subject}`] : [];
  };

for (const [device, sizes] of Object.entries(SIZES)) {
  const options = { ...CHEAP_PAGE, viewport: sizes[0] };
  const atEachSize = (...checks: Check[]) =>
    allOf(...sizes.map((size) => atSize(size, allOf(...checks, faultsOfLayout))));

  it(`keeps a round's news off the own board, its ribbon and the bar's buttons on a ${device}`, async (t) => {
    const page = await stage.open(t, `/${device}/alice?mode=party&ruleset=modern`, options);
    await findButton(page, 'Leave');
    const guests = [await script(t, device, 'bob'), await script(t, device, 'cyd')];
    for (const guest of guests) guest.send('room:start');
    await clickButton(page, 'Start');
    await waitForPlay(page);
    guests[1].close();
    await waitForText(page, 'cyd is away');
    await (
      await find(page, 'rt-round-news')
    ).evaluate(({ shadowRoot }) => {
      shadowRoot!.querySelector('p')!.id = 'news';
    });
    // A ribbon lies over the spectrum.
    const subjects = ['[data-own]', '.spectrum', '[data-action=pause]'];
    const check = atEachSize(...subjects.map((subject) => isClearOf(subject, '#news')));
    assert.deepEqual(await check(page, ''), []);
  });

  for (const mode of ['pontrix', 'party']) {
    it(`shows the big figure and the next piece beside the help, in ${mode} on a ${device}`, async (t) => {
      const address = `/${device[0]}-${mode}/alice?mode=${mode}&ruleset=modern&rule=score&bot=1`;
      const page = await stage.open(t, address, options);
      await waitForPlay(page);
      const subjects = ['.big', '.next .slot'];
      const check = atEachSize(...subjects.map((subject) => isClearOf(subject, 'rt-key-help')));
      assert.deepEqual(await check(page, ''), []);
    });
  }
}

it('fits a Family night of fifteen on a TV, with pads and watchers, in each language', async (t) => {
  const tv = await stage.open(t, '/-/tv', { ...CHEAP_PAGE, viewport: TV });
  const room = (await attribute(tv, '[aria-label^="QR code of"]', 'aria-label'))!
    .split('/')
    .at(-1)!;
  await clickButton(tv, 'Family night');
  await plugIn(tv, 0, 1, 2);
  for (const pad of [0, 1, 2]) await press(tv, pad, BUTTON.start);
  for (let seat = 10; seat < 22; seat++)
    await script(t, room, `guest${seat}`, { displayName: `Wilhelmina W. ${seat}` });
  for (let seat = 1; seat <= 7; seat++)
    await script(t, room, `Grandmother${seat}`, { watch: true });
  await waitForText(tv, /How well does Player 1 play.*Grandmother7/);
  const fits = atSize(TV, faultsOfLayout);
  const check = allOf(
    fits,
    ...['de', 'es', 'fr', 'ja', 'zh-Hans'].map((tag) => inLanguage(tag, fits)),
  );
  assert.deepEqual(await check(tv, ''), []);
});

it('fits the places and the figures of sixteen under their winner on a TV', async (t) => {
  const page = await stage.open(t, '/won/alice?mode=party', { ...CHEAP_PAGE, viewport: TV });
  await findButton(page, 'Leave');
  const guests = [];
  for (let seat = 10; seat < 25; seat++)
    guests.push(await script(t, 'won', `guest${seat}`, { displayName: `Wilhelmina W. ${seat}` }));
  for (const guest of guests) guest.send('room:start');
  await waitForText(page, 'Everyone is ready');
  await clickButton(page, 'Start');
  await waitForPlay(page);
  await topOut(page);
  for (const guest of guests.slice(1)) guest.send('game:resign');
  await find(page, '.banner.won');
  const check = atSize(TV, faultsOfLayout);
  assert.deepEqual(await check(page, ''), []);
  await clickButton(page, 'Figures');
  await find(page, 'rt-standings');
  assert.deepEqual(await check(page, ''), []);
});
