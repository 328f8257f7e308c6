import type { Browser, Page } from 'puppeteer-core';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { openPage, pageErrors, waitForText, type PageOptions } from '../support/browser.ts';
import { connect } from '../support/plain-client.ts';
import { removeFolder, startBuiltServer, temporaryFolder } from '../support/server.ts';

/** Gives the faults of the screen that a page shows. */
export type Check = (page: Page, screen: string) => Promise<string[]>;
export type Leg = (tourist: ReturnType<typeof touristAt>) => Promise<void>;

function touristAt(server, page: Page, look: (screen: string) => Promise<void>) {
  const script = async (roomId: string, name: string, choices = {}) =>
    (await connect(server.socketUrl)).join(roomId, name, choices);
  return {
    page,
    look,
    script,
    go: (path: string) => page.goto(server.url + path),
    /** Looks at a screen once it shows this text. */
    async at(screen: string, text: string | RegExp) {
      await waitForText(page, text);
      await look(screen);
    },
    /** A room of bots, whose host only presses the buttons. */
    async botRoom(roomId: string, bots: number, choices: object) {
      const host = await script(roomId, 'host', choices);
      for (let bot = 0; bot < bots; bot++) host.send('room:add_bot', { level: 1 + (bot % 3) });
      host.send('room:configure', { listed: true });
      return host;
    },
  };
}

/** Walks a leg of the tour on a server of its own, and gives each fault and page error it met. */
export async function walk(browser: Browser, options: PageOptions, leg: Leg, check: Check) {
  const dataFolder = temporaryFolder();
  copyFileSync('test/fixtures/v1/records.sqlite', join(dataFolder, 'records.sqlite'));
  const server = await startBuiltServer({
    dataFolder,
    args: ['--no-webrtc'],
    quickCountdowns: true,
  });
  const page = await openPage(browser, server.url, options);
  const faults: string[] = [];
  async function look(screen: string) {
    faults.push(...(await check(page, screen)).map((fault) => `${screen}, ${fault}`));
  }
  try {
    await leg(touristAt(server, page, look));
    return [...faults, ...pageErrors(page)];
  } finally {
    await page.browserContext().close();
    await server.stop();
    removeFolder(dataFolder);
  }
}
