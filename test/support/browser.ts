import puppeteer from 'puppeteer-core';
import type { Browser, ElementHandle, LaunchOptions, Page, Viewport } from 'puppeteer-core';
import { launchOptions, TEST_BROWSER } from '../../scripts/browsers.mjs';
import { until } from './until.ts';

export const isFirefox = TEST_BROWSER === 'firefox';

export const DESKTOP: Viewport = { width: 1280, height: 720 };
export const PHONE: Viewport = { width: 390, height: 844, hasTouch: true };

const PATIENCE_MS = 60_000;

/** Starts the browser that `TEST_BROWSER` chooses, unless one is named. */
export function launchBrowser(
  name?: 'chromium' | 'firefox',
  overrides: LaunchOptions = {},
): Promise<Browser> {
  return puppeteer.launch({ ...launchOptions(name), ...overrides } as LaunchOptions);
}

export interface PageOptions {
  viewport?: Viewport;
  /** With false, the page finds no WebRTC in its browser. */
  webrtc?: boolean;
  /** With false, Chromium asks for reduced motion, and so draws no frame while nothing happens. */
  motion?: boolean;
  /** With false the page is transparent. It is laid out and takes input, but costs no painting. */
  painted?: boolean;
}

/** Firefox reports a failed socket or channel, or a size told a frame late, as if the page had thrown. */
const NOTICES = /connection to (the server at )?wss?:|WebRTC: ICE failed|ResizeObserver loop/;

const errors = new WeakMap<Page, string[]>();

/** Opens a URL as a person of their own would: in a separate window with separate storage. */
export async function openPage(
  browser: Browser,
  url: string,
  { viewport = DESKTOP, webrtc = true, motion = true, painted = true }: PageOptions = {},
): Promise<Page> {
  // As a tab it would hide the page opened before it, which Firefox then all but stops drawing.
  const page = await (await browser.createBrowserContext()).newPage({ type: 'window' });
  page.setDefaultTimeout(PATIENCE_MS);
  errors.set(page, []);
  page.on('pageerror', (error) => {
    if (!NOTICES.test(String(error))) pageErrors(page).push(String(error));
  });
  page.on('console', (message) => {
    if (/Content.Security.Policy/.test(message.text())) pageErrors(page).push(message.text());
  });
  // A page asks before it is reloaded in a round against rivals.
  page.on('dialog', (dialog) => void dialog.accept());
  await page.setViewport(viewport);
  if (!motion && !isFirefox)
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  // tsx wraps named functions in `__name`, also those that a test sends to the page.
  await page.evaluateOnNewDocument('globalThis.__name = (value) => value');
  if (!webrtc) {
    await page.evaluateOnNewDocument(
      'delete window.RTCPeerConnection; delete window.webkitRTCPeerConnection',
    );
  }
  if (!painted) {
    await page.evaluateOnNewDocument(
      `addEventListener('DOMContentLoaded', () => (document.documentElement.style.opacity = '0'))`,
    );
  }
  await page.goto(url);
  return page;
}

/** The page's uncaught exceptions and breaches of its content security policy so far. */
export function pageErrors(page: Page): string[] {
  return errors.get(page) ?? [];
}

/** Source of an expression for all elements that match, in the document and every shadow root. */
function deepQuery(selector: string): string {
  return `(function search(root) {
    return [...root.querySelectorAll('*')].flatMap((element) => [
      ...(element.matches(${JSON.stringify(selector)}) ? [element] : []),
      ...(element.shadowRoot ? search(element.shadowRoot) : []),
    ]);
  })(document)`;
}

/** Source of a function that gives a node's text as drawn, through shadow roots and slots. */
const TEXT_OF = `((start) => (function text(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (node.nodeType !== Node.ELEMENT_NODE || getComputedStyle(node).display === 'none') return '';
  const slotted = node.assignedNodes?.() ?? [];
  return [...(slotted.length ? slotted : (node.shadowRoot ?? node).childNodes)].map(text).join(' ');
})(start).replace(/\\s+/g, ' ').trim())`;

/** Polls from outside the page, where neither its security policy nor a reload gets in the way. */
async function waitFor(page: Page, expression: string, what: string): Promise<ElementHandle> {
  const deadline = Date.now() + page.getDefaultTimeout();
  while (Date.now() < deadline && !page.isClosed()) {
    const handle = await page.evaluateHandle(expression).catch(() => undefined);
    const element = handle?.asElement();
    if (element) return element as ElementHandle;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  throw new Error(
    `Never saw ${what}. The page says: ${await pageText(page)} ${pageErrors(page).join()}`,
  );
}

/** Waits for an element that matches, in any shadow root. */
export function find(page: Page, selector: string): Promise<ElementHandle> {
  return waitFor(page, `${deepQuery(selector)}[0]`, selector);
}

/** Like `find`, for what is measured. A board has no size until a frame after it is first drawn. */
export function findLaidOut(page: Page, selector: string): Promise<ElementHandle> {
  const expression = `${deepQuery(selector)}.slice(0, 1).find((found) => found.offsetWidth > 9)`;
  return waitFor(page, expression, `${selector} with a size`);
}

export async function waitUntilGone(page: Page, selector: string): Promise<void> {
  await waitFor(page, `!${deepQuery(selector)}[0] && document.body`, `the end of ${selector}`);
}

/** How many elements match now, in all shadow roots. */
export function count(page: Page, selector: string): Promise<number> {
  return page.evaluate(`${deepQuery(selector)}.length`) as Promise<number>;
}

/** Waits for an element that matches, and reads one of its attributes. */
export async function attribute(
  page: Page,
  selector: string,
  name: string,
): Promise<string | null> {
  const element = await find(page, selector);
  return element.evaluate((found, key) => found.getAttribute(key), name);
}

/** Waits for a visible, enabled button or link with this text or label. */
export function findButton(page: Page, name: string): Promise<ElementHandle> {
  const expression = `${deepQuery('button:enabled, a[href]')}.find((button) =>
    button.getClientRects().length > 0 &&
    [button.getAttribute('aria-label'), ${TEXT_OF}(button)].includes(${JSON.stringify(name)}))`;
  return waitFor(page, expression, `a button named ${name}`);
}

export async function clickButton(page: Page, name: string): Promise<void> {
  await (await findButton(page, name)).click();
}

/** Presses a picker until it shows an option. */
export async function pick(page: Page, label: string, option: string): Promise<void> {
  const picker = `[role=slider][aria-label=${JSON.stringify(label)}]`;
  await until(async () => {
    if ((await attribute(page, picker, 'aria-valuetext')) === option) return true;
    await (await find(page, picker)).click();
    return false;
  });
}

export function pageText(page: Page): Promise<string> {
  return page.evaluate(`${TEXT_OF}(document.body)`) as Promise<string>;
}

export async function waitForText(page: Page, text: string | RegExp): Promise<void> {
  const shown = `${TEXT_OF}(document.body)`;
  const test =
    typeof text === 'string'
      ? `${shown}.includes(${JSON.stringify(text)})`
      : `${text}.test(${shown})`;
  await waitFor(page, `${test} && document.body`, `the text ${text}`);
}
