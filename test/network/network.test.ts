import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it, type TestContext } from 'node:test';
import { setTimeout as delay } from 'node:timers/promises';
import type { Browser, Page } from 'puppeteer-core';
import { ownCredentials } from '../../authority/http/certificate.ts';
import {
  correctionsOf,
  dropPieces,
  piecesOf,
  startDuel,
  topOut,
  waitForPlay,
} from '../e2e/players.ts';
import {
  find,
  findButton,
  launchBrowser,
  openPage,
  pageErrors,
  waitForText,
} from '../support/browser.ts';
import { scratchFolder } from '../support/in-process.ts';
import { startBuiltServer, type ServerOptions } from '../support/server.ts';
import { until } from '../support/until.ts';
import { HOME, makeHome, route } from './namespaces.ts';

const IN_SERVER = ['ip', 'netns', 'exec', 'server'];
let browsers: Browser[];

before(async () => {
  makeHome();
  // As a guest's browsers are, with none of the allowances for loopback.
  browsers = await Promise.all([
    launchBrowser('chromium', {
      args: ['--no-sandbox', '--disable-gpu', '--disable-background-networking'],
    }),
    launchBrowser('firefox', { extraPrefsFirefox: {} }),
  ]);
});
after(() => Promise.all(browsers.map((browser) => browser.close())));

async function serve(t: TestContext, { args = [], quickCountdowns = true }: ServerOptions = {}) {
  const server = await startBuiltServer({
    quickCountdowns,
    launcher: IN_SERVER,
    args: ['--host', '0.0.0.0', '--port', '4242', ...args],
  });
  t.after(async () => (route(), server.stop()));
  return server;
}

async function meet(t: TestContext, origin = `http://${HOME.server}:4242`): Promise<Page[]> {
  const pages: Page[] = [];
  t.after(() => Promise.all(pages.map((page) => page.browserContext().close())));
  for (const [seat, name] of ['chromium', 'firefox'].entries()) {
    pages.push(await openPage(browsers[seat], `${origin}/room/${name}`));
    await findButton(pages[seat], 'Leave');
  }
  return pages;
}

const onPath = (pages: Page[], path: string) =>
  Promise.all(pages.map((page) => find(page, `[data-transport="${path}"]`)));

/** Both drop some pieces, and each sees all of the other's. */
async function trade(pages: Page[]): Promise<void> {
  for (const page of pages) await dropPieces(page, 2);
  for (const [seat, page] of pages.entries()) {
    await until(
      async () =>
        (await piecesOf(page, '[data-player]:not([data-own])')) ===
        (await piecesOf(pages[1 - seat])),
    );
  }
}

async function finish(pages: Page[]): Promise<void> {
  await topOut(pages[1]);
  await Promise.all([waitForText(pages[0], 'You win'), waitForText(pages[1], 'chromium wins')]);
  assert.deepEqual(pages.flatMap(pageErrors), []);
}

async function playOn(pages: Page[], path: string): Promise<void> {
  await onPath(pages, path);
  await startDuel(pages[0], pages[1]);
  await trade(pages);
  await onPath(pages, path);
  await finish(pages);
}

describe('Chromium plays Firefox', () => {
  it('by the detected LAN address on plain HTTP', async (t) => {
    const [url] = /http:\S+/.exec(await (await serve(t)).waitForLog(/On your network/))!;
    assert.equal(url, `http://${HOME.server}:4242`);
    await playOn(await meet(t, url), 'webrtc');
  });

  it('through NAT with a forwarded port', async (t) => {
    route({
      prerouting: `iif outside meta l4proto { tcp, udp } th dport 5555 dnat to ${HOME.server}:4242`,
      postrouting: 'oif outside masquerade',
      forward: 'iif outside ct status & dnat == 0 ct state new drop',
    });
    await serve(t, { args: ['--public-address', `${HOME.router}:5555`] });
    await assert.rejects(fetch(`http://${HOME.server}:4242`, { signal: AbortSignal.timeout(500) }));
    await playOn(await meet(t, `http://${HOME.router}:5555`), 'webrtc');
  });

  it('with UDP blocked from the start', async (t) => {
    route({ forward: 'meta l4proto udp drop' });
    await serve(t);
    await playOn(await meet(t), 'websocket');
  });

  it('with UDP cut and restored in mid-round', async (t) => {
    await serve(t);
    const pages = await meet(t);
    await onPath(pages, 'webrtc');
    await startDuel(pages[0], pages[1]);
    route({ forward: 'meta l4proto udp drop' });
    await trade(pages);
    await onPath(pages, 'websocket');
    route();
    await onPath(pages, 'webrtc');
    await trade(pages);
    assert.deepEqual(await Promise.all(pages.map(correctionsOf)), [0, 0]);
    await finish(pages);
  });

  it('with 5 % loss', async (t) => {
    route({ forward: 'numgen inc mod 20 == 7 drop' });
    await serve(t);
    await playOn(await meet(t), 'webrtc');
  });

  it('through an outage of 5 s, which pauses and resumes the round', async (t) => {
    const server = await serve(t, { quickCountdowns: false });
    const pages = await meet(t);
    await startDuel(pages[0], pages[1]);
    await trade(pages);
    route({ forward: 'drop' });
    await Promise.all([delay(5000), server.waitForLog(/seat held/)]);
    route();
    await server.waitForLog(/round resumed/);
    await Promise.all(pages.map((page) => find(page, '.countdown')));
    await Promise.all(pages.map(waitForPlay));
    await trade(pages);
    await finish(pages);
  });

  it('behind the manual’s nginx block, which passes on their address', async (t) => {
    const server = await serve(t, { args: ['--trust-proxy'] });
    const folder = scratchFolder();
    await ownCredentials(folder, [HOME.server], () => {});
    const block = /```nginx\n([^]*?)```/
      .exec(readFileSync('docs/hosting.md', 'utf8'))![1]
      .replaceAll(/\/etc\/\S+\.pem/g, join(folder, 'self-signed.pem'));
    writeFileSync(
      join(folder, 'nginx.conf'),
      `daemon off; pid ${folder}/pid; events {} http { access_log off; ${block} }`,
    );
    const nginx = spawn(
      'ip',
      [...IN_SERVER.slice(1), 'nginx', '-c', join(folder, 'nginx.conf'), '-e', 'stderr'],
      { stdio: 'inherit' },
    );
    t.after(() => nginx.kill());
    await until(() => fetch(`http://${HOME.server}:443`).catch(() => null));
    await playOn(await meet(t, `https://${HOME.server}`), 'webrtc');
    await server.waitForLog(new RegExp(`connection opened .*address=${HOME.guest}`));
  });
});
