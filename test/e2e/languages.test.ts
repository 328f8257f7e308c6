import assert from 'node:assert/strict';
import { it, type TestContext } from 'node:test';
import type { Page } from 'puppeteer-core';
import { attribute, clickButton, findButton, isFirefox, waitForText } from '../support/browser.ts';
import { sharedStage } from './players.ts';

const stage = sharedStage(['--no-webrtc']);

async function pageThatSpeaks(t: TestContext, tags: string[]): Promise<Page> {
  const page = await stage.open(t, 'about:blank', { motion: false });
  await page.evaluateOnNewDocument(
    `Object.defineProperty(navigator, 'languages', { value: ${JSON.stringify(tags)} })`,
  );
  return page;
}

async function fetchedLanguages(page: Page): Promise<string[]> {
  const urls = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  return urls.flatMap((url) => /\/(de|es|fr|ja|zh-Hans|en-XA)-[\w-]+\.js$/.exec(url)?.[1] ?? []);
}

const cases = [
  [['nl', 'fr-CA', 'de'], 'fr', 'Réglages', ['fr']],
  [['zh-CN'], 'zh-Hans', '设置', ['zh-Hans']],
  [['nl'], 'en', 'Settings', []],
] as const;
for (const [tags, language, settings, fetched] of cases) {
  it(`a browser of ${tags.join(', ')} gets ${language}, and fetches no other language`, async (t) => {
    const page = await pageThatSpeaks(t, [...tags]);
    await page.goto(stage.server.url);
    await findButton(page, settings);
    assert.equal(await attribute(page, 'html', 'lang'), language);
    assert.deepEqual(await fetchedLanguages(page), fetched);
  });
}

it(
  'a page whose language does not arrive is in English, and its settings say why',
  { skip: isFirefox },
  async (t) => {
    const page = await pageThatSpeaks(t, ['de']);
    const session = await page.createCDPSession();
    await session.send('Network.enable');
    await session.send('Network.setBlockedURLs', { urls: ['*/de-*.js'] });
    await page.goto(stage.server.url);
    await clickButton(page, 'Settings');
    await waitForText(page, 'A part of the page did not load.');
    assert.equal(await attribute(page, 'html', 'lang'), 'en');
  },
);
