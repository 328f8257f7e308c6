import assert from 'node:assert/strict';
import { it, type TestContext } from 'node:test';
import type { Page } from 'puppeteer-core';
import {
  clickButton,
  find,
  findButton,
  isFirefox,
  pageText,
  waitForText,
  waitUntilGone,
  findLaidOut,
} from '../support/browser.ts';
import { dropPieces, sharedStage, waitForPlay } from './players.ts';

const BASE = '/games/tetris';
const stage = sharedStage(['--no-webrtc', '--base-path', BASE]);

/** What Chromium 87, Safari 15.0 and Firefox 102 lack between them. */
const AGE = `
  for (const name of ['at', 'with', 'toSorted', 'toReversed', 'toSpliced', 'findLast', 'findLastIndex'])
    for (const kind of [Array, String, Object.getPrototypeOf(Uint8Array)]) delete kind.prototype[name];
  for (const name of ['showModal', 'close', 'open']) delete HTMLDialogElement.prototype[name];
  for (const kind of [Document, ShadowRoot]) delete kind.prototype.adoptedStyleSheets;
  delete Object.hasOwn, delete Intl.Segmenter, delete AbortSignal.timeout, delete window.HTMLDialogElement;
  Object.defineProperty(Event.prototype, 'path', { get: Event.prototype.composedPath });
  const listen = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    listen.call(this, type, listener, options?.signal ? { ...options, signal: undefined } : options);
  };`;

async function openAfter(t: TestContext, script: string, path: string): Promise<Page> {
  const page = await stage.open(t, 'about:blank', { motion: false });
  await page.evaluateOnNewDocument(script);
  await page.goto(stage.server.url + BASE + path);
  return page;
}

it('an old browser plays, is styled, works dialogs and follows links', async (t) => {
  const page = await openAfter(t, AGE, '/old/alice?mode=solo&ruleset=modern');
  await waitForPlay(page);
  await dropPieces(page, 2);
  const board = await (await findLaidOut(page, '[data-own]')).boundingBox();
  assert.ok(board!.height > 500, 'the board has its styles');

  for (const close of [() => page.keyboard.press('Escape'), () => clickButton(page, 'Done')]) {
    await page.goto(stage.server.url + BASE);
    await clickButton(page, 'Settings');
    await find(page, 'dialog[open] + .backdrop');
    await close();
    await waitUntilGone(page, 'dialog, .backdrop');
    await page.evaluate('new Promise(requestAnimationFrame)');
    const settings = await findButton(page, 'Settings');
    await settings.focus();
    assert.ok(await settings.evaluate((it) => it.matches(':focus')), 'the page takes focus again');
  }

  await clickButton(page, 'Stats');
  await waitForText(page, 'Uptime');

  const isHeardAfterAbort = await page.evaluate(() => {
    const listening = new AbortController();
    addEventListener('ping', (event) => event.preventDefault(), { signal: listening.signal });
    listening.abort();
    return !dispatchEvent(new Event('ping', { cancelable: true }));
  });
  assert.equal(isHeardAfterAbort, false);
});

it('a new browser fetches no polyfills, and finds a manifest under the base path', async (t) => {
  const page = await openAfter(t, '', '/');
  await findButton(page, 'Settings');
  assert.doesNotMatch(await pageText(page), /too old|did not load/);
  const fetched = await page.evaluate(`performance.getEntries().map(({ name }) => name).join()`);
  assert.doesNotMatch(String(fetched), /polyfills/);

  const address = await page.$eval('link[rel=manifest]', ({ href }) => href);
  const manifest = await (await fetch(address)).json();
  assert.equal(new URL(manifest.start_url, address).href, `${stage.server.url}${BASE}/`);
  const icon = await fetch(new URL(manifest.icons[0].src, address));
  assert.equal(icon.headers.get('content-type'), 'image/png');
});

it('a browser that is too old is told so', async (t) => {
  const page = await openAfter(t, 'delete window.BigInt64Array', '/');
  await waitForText(page, /This browser is too old.*zu alt.*Safari \(iOS\) 15/);
});

it('a page whose script does not arrive says so', { skip: isFirefox }, async (t) => {
  const page = await stage.open(t, 'about:blank');
  await page.setRequestInterception(true);
  page.on('request', (request) => {
    void (/\/main[^/]*\.js$/.test(request.url()) ? request.abort() : request.continue());
  });
  await page.goto(stage.server.url + BASE);
  await waitForText(page, /The page did not load.*nicht geladen/);
});

it('a browser without JavaScript is told so', { skip: isFirefox }, async (t) => {
  const page = await stage.open(t, 'about:blank');
  await page.setJavaScriptEnabled(false);
  await page.goto(stage.server.url + BASE);
  assert.match(await page.$eval('body', ({ innerText }) => innerText), /turn on JavaScript/);
});
