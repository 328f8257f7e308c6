import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import type { Browser, Viewport } from 'puppeteer-core';
import { DESKTOP, launchBrowser, PHONE, type PageOptions } from '../support/browser.ts';
import { sampleSize } from '../support/sample-size.ts';
import { inLanguage, leftInEnglish } from './languages.ts';
import {
  allOf,
  atSize,
  faultsOfAccess,
  faultsOfLayout,
  inBothThemes,
  unpainted,
} from './screen-checks.ts';
import { LEGS } from './tour.ts';
import { walk, type Check } from './tourist.ts';

let browser: Browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

const sizesOf = (base: Viewport, ...sizes: number[][]): Viewport[] => [
  ...sizes.map(([width, height]) => ({ ...base, width, height })),
  base,
];

// Each list ends with the size at which the tour goes on.
const DESKTOPS = sizesOf(DESKTOP, [960, 540], [1920, 1080], [3840, 2160]);
const PHONES = sizesOf(PHONE, [360, 640], [844, 390], [820, 1180], [1180, 820]);

const atEach = (sizes: Viewport[], check: Check) =>
  allOf(...sizes.map((size) => atSize(size, check)));
const fits = (sizes: Viewport[]) => unpainted(atEach(sizes, faultsOfLayout));
const passesAll = (sizes: Viewport[]) =>
  atEach(sizes, inBothThemes(allOf(faultsOfLayout, faultsOfAccess)));
const SMALL_PHONE = { ...PHONE, width: 360, height: 640 };
const isTranslated = unpainted(
  allOf(
    ...['de', 'ja'].map((tag) => inLanguage(tag, atSize(SMALL_PHONE, faultsOfLayout))),
    leftInEnglish,
  ),
);

const ROUNDS: [string, PageOptions, Check][] = [
  [
    'fits a TV and a desktop up to 4K with reduced motion, and passes axe in both themes',
    { viewport: DESKTOP, motion: false },
    allOf(fits(DESKTOPS), inBothThemes(faultsOfAccess)),
  ],
  [
    'fits phones and tablets, upright and sideways, also in German and Japanese, with no English left',
    { viewport: PHONE },
    allOf(isTranslated, fits(PHONES)),
  ],
  [
    'fits and passes axe in both themes at each desktop size, in motion',
    { viewport: DESKTOP },
    passesAll(DESKTOPS),
  ],
  [
    'fits and passes axe in both themes at each phone size, with reduced motion',
    { viewport: PHONE, motion: false },
    passesAll(PHONES),
  ],
];

for (const [title, options, check] of ROUNDS.slice(0, sampleSize(2, ROUNDS.length))) {
  for (const [name, leg] of Object.entries(LEGS)) {
    it(`every screen of the ${name} leg ${title}`, async () => {
      assert.deepEqual(await walk(browser, options, leg, check), []);
    });
  }
}
