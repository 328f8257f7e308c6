import assert from 'node:assert/strict';
import { after, before, type TestContext } from 'node:test';
import type { Browser, Page } from 'puppeteer-core';
import {
  attribute,
  clickButton,
  count,
  find,
  findButton,
  launchBrowser,
  openPage,
  pageErrors,
  type PageOptions,
} from '../support/browser.ts';
import { startBuiltServer, type BuiltServer, type ServerOptions } from '../support/server.ts';
import { until } from '../support/until.ts';

/** With no graphics card, pixels that no test looks at would take a third of the processor. */
const STILL_PAGE: PageOptions = { motion: false, painted: false };
/** For tests with many pages, where neither the transport nor an animation is the point. */
export const CHEAP_PAGE: PageOptions = { webrtc: false, motion: false };

/** One browser and one built server for all the tests of a file. */
export function sharedStage(args: string[] = [], choices: ServerOptions = {}) {
  const stage = {
    browser: null as unknown as Browser,
    server: null as unknown as BuiltServer,
    /** A page that must end the test with no uncaught error. */
    async open(t: TestContext, address: string, options?: PageOptions): Promise<Page> {
      const url = new URL(address, stage.server.url).href;
      const page = await openPage(stage.browser, url, { ...STILL_PAGE, ...options });
      t.after(async () => {
        const errors = pageErrors(page);
        await page.browserContext().close();
        assert.deepEqual(errors, []);
      });
      return page;
    },
    /**
     * Seats a page for each name, in that order, in the room at an address such as
     * `/night?mode=party`. Unless the options say otherwise they are the cheapest pages there are.
     */
    async gather(t: TestContext, address: string, names: string[], options?: PageOptions) {
      const { origin, pathname, search } = new URL(address, stage.server.url);
      const pages: Page[] = [];
      for (const name of names) {
        const seat = `${origin}${pathname}/${name}${search}`;
        const page = await stage.open(t, seat, { ...CHEAP_PAGE, ...options });
        await findButton(page, 'Leave');
        pages.push(page);
      }
      return pages;
    },
  };
  before(async () => {
    [stage.server, stage.browser] = await Promise.all([
      startBuiltServer({ args, quickCountdowns: true, ...choices }),
      launchBrowser(),
    ]);
  });
  after(async () => {
    await stage.browser?.close();
    await stage.server?.stop();
  });
  return stage;
}

export async function piecesOf(page: Page, selector = '[data-own]'): Promise<number> {
  return Number(await attribute(page, selector, 'data-pieces'));
}

export async function columnOf(page: Page): Promise<number> {
  return Number((await attribute(page, '[data-own]', 'data-piece'))!.split(' ')[2]);
}

export async function rowOf(page: Page): Promise<number> {
  return Number((await attribute(page, '[data-own]', 'data-piece'))!.split(' ')[3]);
}

export async function correctionsOf(page: Page): Promise<number> {
  return Number(await attribute(page, '[data-transport]', 'data-corrections'));
}

export async function waitForPlay(page: Page): Promise<void> {
  await find(page, '[data-own]:not([data-piece=""])');
  await until(async () => (await count(page, '.over, .veil')) === 0);
}

export async function startDuel(host: Page, guest: Page, verb = 'Start'): Promise<void> {
  await clickButton(guest, 'Ready');
  await clickButton(host, verb);
  await Promise.all([host, guest].map(waitForPlay));
}

/** Drops pieces to the left and right in turn, so that the stack stays clear of the spawn. */
export async function dropPieces(page: Page, pieces: number): Promise<void> {
  for (let dropped = 0; dropped < pieces; dropped++) {
    const before = await piecesOf(page);
    for (let step = 0; step < 4; step++)
      await page.keyboard.press(before % 2 ? 'ArrowLeft' : 'ArrowRight');
    await page.keyboard.press(' ');
    assert.equal(await piecesOf(page), before + 1);
  }
}

export async function topOut(page: Page): Promise<void> {
  await until(async () => {
    await page.keyboard.press(' ');
    return (await attribute(page, '[data-own]', 'data-piece')) === '';
  });
}
