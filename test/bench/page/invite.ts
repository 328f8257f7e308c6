import type { Browser } from 'puppeteer-core';
import { openPage, PHONE } from '../../support/browser.ts';
import { percentile, report } from '../report.ts';
import { withRig } from './rig.ts';
import { startSlowLine } from './slow-line.ts';

const LINE = { bitsPerSecond: 1_600_000, roundTripMs: 150 };
const TARGET_MS = 1500;
const VISITS = 5;

/** Runs in the page from its start, and notes when the frame that has the name field is over. */
const WATCH_FOR_FIELD = `window.fieldShown = new Promise((resolve) => {
  const look = () => {
    const field = ['rt-app', 'rt-invite-screen', 'rt-name', 'input'].reduce(
      (parent, name) => (parent?.shadowRoot ?? parent)?.querySelector(name), document);
    if (field) setTimeout(() => resolve(performance.now()));
    else requestAnimationFrame(look);
  };
  look();
})`;

/** From opening an invite to its name field. The baseline is the same visit on loopback. */
export function invite(): Promise<void> {
  return withRig(async ({ server, browser }) => {
    const line = await startSlowLine(server.port, LINE);
    const near = await medianVisit(browser, server.url, 'en');
    for (const [language, name] of Object.entries({ en: 'English', de: 'German' })) {
      const far = await medianVisit(browser, line.url, language);
      report({
        figure: `An invite to its name field in ${name}, cold, at 1.6 Mbit/s and 150 ms`,
        measured: `${(far / 1000).toFixed(2)} s`,
        baseline: `${(near / 1000).toFixed(2)} s on loopback`,
        target: `${TARGET_MS / 1000} s`,
        holds: far <= TARGET_MS,
      });
    }
    await line.close();
  });
}

async function medianVisit(browser: Browser, origin: string, language: string): Promise<number> {
  const times: number[] = [];
  for (let visit = 0; visit < VISITS; visit++) {
    const page = await openPage(browser, 'about:blank', { viewport: PHONE });
    const session = await page.createCDPSession();
    // A browser takes Brotli from loopback, but not from a home server over plain HTTP.
    await page.setExtraHTTPHeaders({ 'Accept-Encoding': 'gzip' });
    await session.send('Emulation.setUserAgentOverride', {
      userAgent: await browser.userAgent(),
      acceptLanguage: language,
    });
    await page.evaluateOnNewDocument(WATCH_FOR_FIELD);
    await page.goto(`${origin}/cdfh3479`);
    times.push((await page.evaluate('fieldShown')) as number);
    await page.browserContext().close();
  }
  return percentile(times, 50);
}
