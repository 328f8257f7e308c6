import type { Page } from 'puppeteer-core';
import { LANGUAGE_NAMES } from '../../web/ui/languages.ts';
import { find } from '../support/browser.ts';
import type { Check } from './tourist.ts';

/** Changes the browser's language under an open page, as its settings would. */
async function speak(page: Page, tag: string): Promise<void> {
  await page.evaluate((value) => {
    Object.defineProperty(navigator, 'languages', { value: [value], configurable: true });
    dispatchEvent(new Event('languagechange'));
  }, tag);
  await find(page, `html[lang="${tag}"]`);
}

/** Checks a screen in another language. The tour then goes on in English, which it reads. */
export const inLanguage =
  (tag: string, check: Check): Check =>
  async (page, screen) => {
    await speak(page, tag);
    const faults = await check(page, screen);
    await speak(page, 'en');
    return faults.map((fault) => `${tag}: ${fault}`);
  };

/** What is the same in every language. */
const NOT_ENGLISH = [
  new RegExp(Object.values(LANGUAGE_NAMES).join('|')),
  /Red Tetris|WASD/,
  // Addresses, and the codes of the tour's rooms.
  /\S+:\d+\S*|\b(c0ffee42|a11ce|5ca1ab1e|ba11|alone|nowhere)\b/,
  // What the pseudo-locale's clock writes, and a queue of pieces.
  /\b[AP]M\b|\[T\]IOLJ/,
  // The tour's people and bots.
  /\b(host|alice|Zoë Ann|Wilhelmina W|LongestName1|watcher|seat\d|\w+ Bot)\b/,
];

/** Runs in the page. All that can be seen or is read out, but for names and the caps of keys. */
function textsOfPage(): string[] {
  const SPOKEN = ['aria-label', 'aria-valuetext', 'title', 'placeholder'];
  const within = (node): string[] => {
    if (node instanceof Text) return [node.data];
    if (!(node instanceof Element) || node.matches('bdi, kbd, [translate=no], style, script'))
      return [];
    // An announcement or a call-out was worded when its news came, and is not given again.
    if (node.matches('[data-announcement], #effects') || getComputedStyle(node).display === 'none')
      return [];
    const children = [...(node.shadowRoot?.childNodes ?? []), ...node.childNodes];
    return [...SPOKEN.map((name) => node.getAttribute(name) ?? ''), ...children.flatMap(within)];
  };
  return within(document.querySelector('rt-app'));
}

/** The texts that are still English in the pseudo-locale, which puts an accent on every letter. */
export const leftInEnglish = inLanguage('en-XA', async (page) => {
  const texts = await page.evaluate(textsOfPage);
  const known = new RegExp(NOT_ENGLISH.map(({ source }) => source).join('|'), 'g');
  const english = texts.filter((text) => /[a-z]{2}/i.test(text.replace(known, '')));
  return [...new Set(english.map((text) => text.trim()))];
});
