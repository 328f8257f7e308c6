import assert from 'node:assert/strict';
import axe from 'axe-core';
import { after, before, it } from 'node:test';
import type { Browser, Page, Viewport } from 'puppeteer-core';
import { DESKTOP, launchBrowser, PHONE, type PageOptions } from '../support/browser.ts';
import { tour } from './tour.ts';

let browser: Browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

/** Runs in the page. */
function faultsOfLayout(): string[] {
  const all = (root): Element[] =>
    [...root.querySelectorAll('*')].flatMap((element) => [
      element,
      ...(element.shadowRoot ? all(element.shadowRoot) : []),
    ]);
  const parentOf = (element) => element.parentElement ?? element.getRootNode().host;
  const isWithin = (element, test) =>
    element && (test(element) || isWithin(parentOf(element), test));
  const isList = (element) =>
    /auto/.test(getComputedStyle(element).overflowY + getComputedStyle(element).overflowX);
  const isDesktop = innerWidth >= 1280;
  const faults = performance
    .getEntriesByType('resource')
    .filter(({ name }) => !name.startsWith(location.origin) || /\.(woff2?|[ot]tf)/.test(name))
    .map(({ name }) => name);
  if (document.fonts.size > 0) faults.push('a font is loaded');

  for (const element of all(document.body)) {
    const name = `${element.localName}.${element.className} in ${parentOf(element)?.localName}`;
    if (element.matches('canvas, svg, table, img')) faults.push(`${name} is forbidden`);
    if (
      element.matches('i, option, .reader-only, .window, .window *, #effects *') ||
      isWithin(element, ({ localName }) => localName === 'rt-backdrop')
    )
      continue;
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    if (width === 0) continue;
    const isOffScreen = left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
    if (isOffScreen && !isWithin(parentOf(element), isList))
      faults.push(`${name} is off the screen`);
    const overflows =
      element.scrollHeight > element.clientHeight + 1 ||
      element.scrollWidth > element.clientWidth + 1;
    if (
      overflows &&
      (isList(element) ? isDesktop : element.matches('.panel, .side, button:not(.seat)'))
    )
      faults.push(`${name} overflows`);
    if (
      element.localName === 'rt-board' &&
      !Number.isInteger(Math.round(width * 100) / 100 / Reflect.get(element, 'board').width)
    )
      faults.push('cells are not whole');
    if (element.hasAttribute('data-own') && isDesktop && height < 0.8 * innerHeight)
      faults.push('the own board is small');
  }
  return faults.slice(0, 3);
}

async function faultsAt(page: Page, sizes: number[][], base: Viewport): Promise<string[]> {
  const faults = [];
  for (const [width, height] of [...sizes, [base.width, base.height]]) {
    await page.setViewport({ ...base, width, height });
    await page.evaluate(`(async () => {
      while (innerWidth !== ${width}) await new Promise(requestAnimationFrame);
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    })()`);
    faults.push(
      ...(await page.evaluate(faultsOfLayout)).map((fault) => `${width}×${height}: ${fault}`),
    );
  }
  return faults;
}

async function faultsOfAccess(page: Page): Promise<string[]> {
  const faults = [];
  await page.evaluate(axe.source);
  for (const theme of ['dark', 'light']) {
    const { violations } = (await page.evaluate(
      `document.documentElement.dataset.theme = '${theme}', axe.run({ preload: false, resultTypes: ['violations'] })`,
    )) as axe.AxeResults;
    faults.push(
      ...violations.map(({ id, nodes }) => `${theme}: ${id} at ${nodes[0].html.slice(0, 90)}`),
    );
  }
  return faults;
}

/** Without a graphics card, motion on a large screen costs more than all the checks together. */
const STILL_DESKTOP = { viewport: DESKTOP, motion: false };

const checks: [string, PageOptions, (page: Page) => Promise<string[]>][] = [
  [
    'fits a desktop up to 4K, in whole pixels and plain HTML',
    STILL_DESKTOP,
    (page) =>
      faultsAt(
        page,
        [
          [1920, 1080],
          [3840, 2160],
        ],
        DESKTOP,
      ),
  ],
  [
    'fits phones and tablets, upright and sideways',
    { viewport: PHONE },
    (page) =>
      faultsAt(
        page,
        [
          [360, 640],
          [844, 390],
          [820, 1180],
          [1180, 820],
        ],
        PHONE,
      ),
  ],
  ['passes axe in both themes', STILL_DESKTOP, faultsOfAccess],
];
for (const [title, options, check] of checks) {
  it(`every screen ${title}`, async () => {
    const faults: string[] = [];
    const errors = await tour(browser, options, async (screen, page) => {
      faults.push(...(await check(page)).map((fault) => `${screen}, ${fault}`));
    });
    assert.deepEqual([...faults, ...errors], []);
  });
}
