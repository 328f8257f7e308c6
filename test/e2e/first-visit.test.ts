import assert from 'node:assert/strict';
import { it } from 'node:test';
import type { Page } from 'puppeteer-core';
import {
  attribute,
  clickButton,
  DESKTOP,
  find,
  findButton,
  PHONE,
  waitForText,
  findLaidOut,
} from '../support/browser.ts';
import { connect } from '../support/plain-client.ts';
import { until } from '../support/until.ts';
import { sharedStage, waitForPlay } from './players.ts';

const stage = sharedStage();
const CHEAP = { webrtc: false, motion: false };
const SMALL_PHONE = { ...PHONE, width: 360, height: 640 };
const QR_CODE = '[aria-label^="QR code of"]';

const boxOf = async (page: Page, selector: string) =>
  (await (await findLaidOut(page, selector)).boundingBox())!;

/** The share of an element that can be seen without scrolling. */
async function shownShareOf(page: Page, selector: string): Promise<number> {
  return (await find(page, selector)).evaluate(
    (element) =>
      new Promise<number>((resolve) => {
        new IntersectionObserver(([entry]) => resolve(entry.intersectionRatio)).observe(element);
      }),
  );
}

it('starts a solo round under Modern rules in one press', async (t) => {
  const page = await stage.open(t, '/', CHEAP);
  await clickButton(page, 'Play');
  await waitForPlay(page);
  assert.equal(new URL(page.url()).searchParams.get('ruleset'), 'modern');
});

it('shows a party’s QR code in two presses, and seats a guest by a name and one press', async (t) => {
  const host = await stage.open(t, '/', { ...CHEAP, viewport: SMALL_PHONE });
  for (const name of ['Party', 'New room']) await (await findButton(host, name)).tap();
  await findButton(host, 'Add bot');
  await until(async () => (await shownShareOf(host, QR_CODE)) === 1);
  const invite = new URL((await attribute(host, QR_CODE, 'aria-label'))!.split(' ').at(-1)!);

  const guest = await stage.open(t, invite.pathname, { ...CHEAP, viewport: PHONE });
  await (await find(guest, '[name=nickname]')).type('Zoë');
  await (await findButton(guest, 'Join')).tap();
  await waitForText(host, 'Waiting for Zoë to press Ready');
  const colour = await (
    await findButton(guest, 'Ready')
  ).evaluate((button) => {
    document.documentElement.dataset.theme = 'dark';
    return getComputedStyle(button).backgroundColor;
  });
  assert.equal(colour, 'rgb(79, 195, 255)', 'the second player’s phone is sky blue');
});

it('fits sixteen with teams and edges on a desktop and a TV, whose QR code is large', async (t) => {
  const tv = await stage.open(t, '/-/tv', { ...CHEAP, viewport: { width: 960, height: 540 } });
  const roomId = (await attribute(tv, QR_CODE, 'aria-label'))!.split('/').at(-1)!;
  assert.ok((await boxOf(tv, QR_CODE)).height >= 540 / 3);

  const guests = [];
  for (let seat = 10; seat < 26; seat++) {
    const choices = { displayName: `Wilhelmina W. ${seat}`, skill: 'beginner' };
    guests.push(
      await (await connect(stage.server.socketUrl)).join(roomId, `guest${seat}`, choices),
    );
  }
  t.after(() => guests.forEach((guest) => guest.close()));
  for (const name of ['Family night', 'Details']) await clickButton(tv, name);
  await (await find(tv, '[aria-label=Teams]')).click();
  await clickButton(tv, 'Done');
  await find(tv, '[data-member=guest25] [aria-label$=team]');
  await find(tv, '[data-member=guest25] [aria-label^=Edge]');
  for (const viewport of [tv.viewport()!, DESKTOP]) {
    await tv.setViewport(viewport);
    for (const selector of ['.people', '.host', '.invite']) {
      const panel = await find(tv, selector);
      await until(
        () => panel.evaluate(({ scrollHeight, clientHeight }) => scrollHeight <= clientHeight),
        10_000,
      );
    }
  }
});
