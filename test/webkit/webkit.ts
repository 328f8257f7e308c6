import { spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'puppeteer-core';
import { Builder } from 'selenium-webdriver';
import { freePort } from '../../scripts/loopback.mjs';
import { removeFolder, temporaryFolder } from '../support/server.ts';
import { until } from '../support/until.ts';
import { DrivenPage } from './driven-page.ts';

/** The browser's toolbar would keep its window wider than a phone. */
const SLIM_TOOLBAR = '* { min-width: 0; margin: 0; padding: 0; font-size: 4px }';

/** A driver takes one session, so each person has their own, with storage of its own. */
async function newPage(): Promise<DrivenPage> {
  const config = temporaryFolder();
  mkdirSync(join(config, 'gtk-3.0'));
  writeFileSync(join(config, 'gtk-3.0/gtk.css'), SLIM_TOOLBAR);
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const child = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], {
    stdio: 'ignore',
    // Xvfb has no graphics card, and imitating one costs more than drawing without.
    env: { ...process.env, XDG_CONFIG_HOME: config, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  });
  const stop = () => (child.kill(), removeFolder(config), process.off('exit', stop));
  process.once('exit', stop);
  await until(() => fetch(`${url}/status`).catch(() => undefined));
  const driver = await new Builder()
    .usingServer(url)
    .withCapabilities({ browserName: 'MiniBrowser', unhandledPromptBehavior: 'accept' })
    .build();
  return new DrivenPage(driver, () => driver.quit().finally(stop));
}

/** WebKitGTK, as far as `openPage` needs a browser. */
export const webKit = { createBrowserContext: async () => ({ newPage }) } as unknown as Browser;
