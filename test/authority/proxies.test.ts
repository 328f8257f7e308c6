import assert from 'node:assert/strict';
import { once } from 'node:events';
import { request, type OutgoingHttpHeaders } from 'node:http';
import { describe, it } from 'node:test';
import { serve } from '../support/in-process.ts';
import { connect } from '../support/plain-client.ts';

/** Unlike `fetch`, it sends any header. */
async function ask(url: string, headers: OutgoingHttpHeaders, body?: string) {
  const asking = request(url, { headers, agent: false, method: body ? 'POST' : 'GET' }).end(body);
  const [response] = await once(asking, 'response');
  const text = (await response.toArray()).join('');
  return { status: response.statusCode, headers: response.headers, text };
}

describe('under a base path', () => {
  const BASE = '/games/tetris';

  it('lie the pages, each file that they name, the API and the socket', async (t) => {
    const { url, port } = await serve(t, ['--base-path', BASE]);
    for (const encoding of ['br', 'gzip', 'identity']) {
      const page = await fetch(`${url}${BASE}/room/me`, {
        headers: { 'accept-encoding': encoding },
      });
      const links = (await page.text()).match(/(?<=(href|src)=")[^"]+/g)!;
      assert.deepEqual(
        links.filter((link) => !link.startsWith(`${BASE}/-/assets/`)),
        [],
      );
      for (const link of links)
        assert.equal((await fetch(url + link, { method: 'HEAD' })).status, 200, link);
    }
    for (const path of ['', '/', '/-/scores', '/-/health', '/-/metrics', '/-/api/rooms']) {
      assert.equal((await fetch(url + BASE + path)).status, 200, path);
    }
    for (const path of ['/missing.js', '/-/assets/gone', '/-/api/nothing']) {
      assert.equal((await (await fetch(url + BASE + path)).json()).reason, 'not_found', path);
    }
    await (
      await connect(`ws://127.0.0.1:${port}${BASE}/-/ws`)
    ).join('room', 'alice', { mode: 'solo' });
  });

  it('is all but the health check, and any other path says where the game is', async (t) => {
    const { url, socketUrl } = await serve(t, ['--base-path', BASE]);
    for (const path of ['/', '/room', '/-/api/rooms', '/games', `${BASE}x`]) {
      const { status, text } = await ask(url + path, {});
      assert.deepEqual(
        [status, text],
        [404, `The game is at ${BASE}/. A proxy must pass that path on.\n`],
      );
    }
    await assert.rejects(connect(socketUrl), /404/);
    assert.equal((await fetch(`${url}/-/health`)).status, 200);
  });

  it('stays the password’s cookie', async (t) => {
    const { url } = await serve(t, ['--base-path', BASE, '--password', 'sesame']);
    const { headers } = await ask(`${url}${BASE}/-/api/login`, {}, 'sesame');
    assert.match(headers['set-cookie'][0], /; Path=\/games\/tetris;/);
  });
});

describe('a proxy’s fault is named once in the log, and to pages', () => {
  const faultsIn = (log: string[]) => log.filter((line) => line.includes(' page refused '));

  it('if it drops the upgrade', async (t) => {
    const { url, api, log } = await serve(t);
    await ask(`${url}/-/ws`, {});
    assert.equal((await api('server')).proxyFault, null);
    for (let tries = 0; tries < 3; tries++)
      await ask(`${url}/-/ws`, { 'sec-websocket-key': 'a2V5' });
    assert.equal((await api('server')).proxyFault, 'no_upgrade');
    assert.match(faultsIn(log).join('\n'), /^.*must pass on Upgrade and Connection.*$/);
  });

  it('if it replaces the host, for a socket or for the password', async (t) => {
    const origin = 'https://home.test';
    const [first, second] = [await serve(t), await serve(t, ['--password', 'sesame'])];
    await assert.rejects(connect(first.socketUrl, { origin }), /403/);
    await ask(`${second.url}/-/api/login`, { origin }, 'sesame');
    assert.equal((await first.api('server')).proxyFault, 'wrong_host');
    for (const { log } of [first, second]) {
      assert.match(
        faultsIn(log).join('\n'),
        /^.*origin=https:\/\/home\.test host=127\..*must pass on Host.*$/,
      );
    }
  });
});

it('answers a request that offers HTTP/2 as if it had not, body and all', async (t) => {
  const { url } = await serve(t, ['--password', 'sesame']);
  const offer = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' };
  const answers = [
    await ask(`${url}/-/health`, offer),
    await ask(`${url}/-/api/login`, offer, 'sesame'),
  ];
  assert.deepEqual(
    answers.map(({ status }) => status),
    [200, 200],
  );
});

it('keeps a proxy’s idle connection for longer than Caddy’s two minutes', async (t) => {
  const { url } = await serve(t, ['--trust-proxy']);
  const { headers } = await ask(`${url}/-/health`, { connection: 'keep-alive' });
  assert.equal(headers['keep-alive'], 'timeout=130');
});
