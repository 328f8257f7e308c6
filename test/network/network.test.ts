import assert from 'node:assert/strict';
import { after, before, describe, it, type TestContext } from 'node:test';
import { setTimeout as delay } from 'node:timers/promises';
import type { Browser, Page } from 'puppeteer-core';
import {
  correctionsOf,
  dropPieces,
  piecesOf,
  startDuel,
  topOut,
  waitForPlay,
} from '../e2e/players.ts';
import {
  clickButton,
  find,
  findButton,
  launchBrowser,
  openPage,
  pageErrors,
  pick,
  waitForText,
} from '../support/browser.ts';
import { startBuiltServer, type ServerOptions } from '../support/server.ts';
import { until } from '../support/until.ts';
import { HOME, IN_SERVER, makeHome, route, shell } from './namespaces.ts';
import { startCaddy, startNginx } from './proxies.ts';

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

/** Those of a page's links, in any shadow root, that do not start with `base`. */
async function linksOutside(page: Page, base: string): Promise<string[]> {
  const links = await page.$$eval('pierce/a[href]', (found) =>
    found.map((link) => (link as HTMLAnchorElement).href),
  );
  return links.filter((link) => !link.startsWith(`${base}/`));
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
    await startNginx(t);
    await playOn(await meet(t, `https://${HOME.server}`), 'webrtc');
    await server.waitForLog(new RegExp(`connection opened .*address=${HOME.guest}`));
  });

  it('behind the manual’s Caddy block, and asks for nothing outside the base path', async (t) => {
    const base = `https://${HOME.server}/games/tetris`;
    const server = await serve(t, { args: ['--trust-proxy', '--base-path', '/games/tetris'] });
    const caddy = await startCaddy(t);
    const pages = await meet(t, base);
    const [page] = pages;
    await waitForText(page, `${base}/room`);
    assert.deepEqual(await linksOutside(page, base), []);
    await playOn(pages, 'webrtc');
    await server.waitForLog(new RegExp(`connection opened .*address=${HOME.guest}`));
    assert.deepEqual([page.url(), await linksOutside(page, base)], [`${base}/room/chromium`, []]);

    await page.goto(base);
    await clickButton(page, 'Scores');
    await waitForText(page, 'Sprint');
    assert.deepEqual([page.url(), await linksOutside(page, base)], [`${base}/-/scores`, []]);
    await page.goBack();
    await (await find(page, '[aria-label^="Room code"]')).type(`${base}/room\n`);
    await until(() => page.url().startsWith(`${base}/room/`));

    const requested = caddy.requested();
    assert.deepEqual(
      requested.filter((path) => !/^\/games\/tetris(\/|$)/.test(path)),
      [],
    );
    assert.ok(
      requested.includes(`/games/tetris/-/api/qr?text=${encodeURIComponent(`${base}/room`)}`),
    );
  });
});

it('the manual’s nginx block takes a base path', async (t) => {
  await serve(t, { args: ['--trust-proxy', '--base-path', '/games/tetris'] });
  await startNginx(t, (block) => block.replace('location /', 'location /games/tetris'));
  const page = await openPage(browsers[0], `https://${HOME.server}/games/tetris/room/alice`);
  t.after(() => page.browserContext().close());
  await waitForText(page, `https://${HOME.server}/games/tetris/room`);
});

for (const [header, words] of [
  ['Upgrade', /must let the Upgrade header through/],
  ['Host', /must let the Host header through/],
] as const) {
  it(`behind nginx without ${header}, the page and one line of the log say so`, async (t) => {
    const server = await serve(t, { args: ['--trust-proxy'] });
    await startNginx(t, (block) => block.replaceAll(new RegExp(`.*${header} .*`, 'g'), ''));
    const page = await openPage(browsers[0], `https://${HOME.server}/room/alice`);
    t.after(() => page.browserContext().close());
    await waitForText(page, words);
    const lines = server.log.filter((line) => line.includes('page refused'));
    assert.match(lines.join('\n'), new RegExp(`^.*must pass on ${header}.*$`));
  });
}

it('an invite carries the default route’s address or the one picked, and follows a change', async (t) => {
  // No late IPv6 address, for the reason in `makeHome`.
  shell(`ip link add lab type veth peer name lab-peer; ip addr add 192.168.56.1/24 dev lab
    for end in lab lab-peer; do ip link set $end addrgenmode none; ip link set $end up; done`);
  t.after(() => shell('ip link delete lab'));
  // The server runs beside the browser, in this process's own namespace.
  const server = await startBuiltServer({ args: ['--host', '0.0.0.0', '--port', '4242'] });
  t.after(() => server.stop());
  await server.waitForLog(new RegExp(`On your network: +http://${HOME.guest}:4242`));
  await server.waitForLog(/Or: +http:\/\/192\.168\.56\.1:4242 \(lab\)/);
  const page = await openPage(browsers[0], 'http://localhost:4242/room/alice');
  t.after(() => page.browserContext().close());
  await waitForText(page, `${HOME.guest}:4242/room`);

  await pick(page, 'Guests’ network', 'lab');
  await page.reload();
  await waitForText(page, '192.168.56.1:4242/room');

  t.after(() => shell(`ip route replace default via ${HOME.router}`));
  shell(`ip addr flush dev lab; ip addr add 192.168.57.1/24 dev lab
    ip route replace default via 192.168.57.2`);
  await server.waitForLog(/address changed address=192\.168\.57\.1/);
  await server.waitForLog(/On your network: +http:\/\/192\.168\.57\.1:4242/);
  await waitForText(page, /192\.168\.57\.1:4242\/room.*The address has changed/);
});
