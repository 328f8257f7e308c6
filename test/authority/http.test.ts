import assert from 'node:assert/strict';
import { createPrivateKey, generateKeyPairSync, X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { ownCredentials } from '../../authority/http/certificate.ts';
import { logTo } from '../../authority/log.ts';
import { scratchFolder, serve } from '../support/in-process.ts';
import { connect } from '../support/plain-client.ts';
import { until } from '../support/until.ts';

const POST = { method: 'POST' };

describe('pages', () => {
  it('get the app whatever they accept, and a missing file gets a real 404', async (t) => {
    const { url } = await serve(t);
    const statusOf = async (path: string) =>
      (await fetch(url + path, { headers: { accept: 'application/json' } })).status;
    const pages = [
      '/',
      '/room',
      '/room/player',
      '/-/watch/room',
      '/-/replay/abc',
      '/-/scores',
      '/-/ten',
      '/a/b/c',
      '/-/health',
    ];
    const missing = [
      '/missing.js',
      '/-/assets/gone',
      '/-/assets/..%2Fserver%2Fauthority%2Fmain.js',
      '/-/api/nothing',
    ];
    assert.deepEqual(await Promise.all([...pages, ...missing].map(statusOf)), [
      ...pages.map(() => 200),
      ...missing.map(() => 404),
    ]);
  });

  it('get the app for an invite link that has picked up punctuation', async (t) => {
    const { url } = await serve(t);
    const headers = { accept: 'text/html,application/xhtml+xml,*/*;q=0.8' };
    for (const link of ['/09f93d2f', '/09f93d2f/name']) {
      for (const tail of ['.', '...', ',', ').', '!', '…', '。', '%', '/.']) {
        const response = await fetch(url + link + tail, { headers });
        assert.match(await response.text(), /\/-\/assets\/main-/, link + tail);
      }
    }
  });

  it('are each told a nonce of their own, which is the policy’s', async (t) => {
    const { url } = await serve(t);
    const nonces = [];
    for (const _ of [1, 2]) {
      const page = await fetch(url);
      const [, nonce] = /\snonce="(.+?)"/.exec(await page.text())!;
      assert.ok(page.headers.get('content-security-policy')!.includes(`'nonce-${nonce}'`));
      nonces.push(nonce);
    }
    assert.notEqual(nonces[0], nonces[1]);
  });

  it('may open their own socket by name, which Safari 15 insists on, and no other', async (t) => {
    const { url, port } = await serve(t, ['--trust-proxy']);
    const allowedFor = async (host: string) => {
      const { headers } = await fetch(url, { headers: { 'x-forwarded-host': host } });
      return /connect-src (.*?);/.exec(headers.get('content-security-policy')!)![1];
    };
    const direct = `'self' ws://127.0.0.1:${port} wss://127.0.0.1:${port}`;
    assert.equal(await allowedFor('game.test'), `${direct} ws://game.test wss://game.test`);
    assert.equal(await allowedFor('game.test *'), direct);
  });

  it('name the scripts of their first screen and of the browser’s language', async (t) => {
    const { url } = await serve(t);
    const namedIn = async (path: string, languages: string) => {
      const page = await fetch(url + path, { headers: { 'accept-language': languages } });
      const names = (await page.text()).match(/(?<=preload" href="\/-\/assets\/)[a-z]+/g)!;
      return names.filter((name) => ['menu', 'invite', 'de', 'fr', 'zh'].includes(name));
    };
    assert.deepEqual(await namedIn('/', 'en-GB,de;q=0.9'), ['menu']);
    assert.deepEqual(await namedIn('/room', 'nl, de-AT;q=0.9,fr;q=0.8'), ['invite', 'de']);
    assert.deepEqual(await namedIn('/room/ann', 'zh-CN'), ['zh']);
    assert.deepEqual(await namedIn('/-/scores', 'constructor'), []);
  });

  it('come with a strict policy, and their files compressed and cached for good', async (t) => {
    const { url } = await serve(t);
    const page = await fetch(url);
    assert.match(
      page.headers.get('content-security-policy')!,
      /^default-src 'none'; script-src 'self'; style-src 'self' 'nonce-[\w+/=]+';/,
    );
    assert.deepEqual(
      [page.headers.get('x-content-type-options'), page.headers.get('cache-control')],
      ['nosniff', 'no-cache'],
    );
    const [script] = /\/-\/assets\/main-[\w-]+\.js/.exec(await page.text())!;
    for (const [offered, used] of [
      ['gzip, br', 'br'],
      ['gzip, br;q=0', 'gzip'],
      ['identity', null],
    ]) {
      const { headers } = await fetch(url + script, { headers: { 'accept-encoding': offered! } });
      assert.deepEqual(
        [headers.get('content-encoding'), headers.get('cache-control')],
        [used, 'public, max-age=31536000, immutable'],
      );
    }
  });
});

describe('a script', () => {
  it('plays a duel over a real socket, which the API, the metrics and the log then show', async (t) => {
    const { socketUrl, api, url, log } = await serve(t);
    const host = await (
      await connect(`${socketUrl}?room=anything`)
    ).join('secretroom', 'host', { mode: 'versus' });
    const guest = await (await connect(socketUrl)).join('secretroom', 'guest');
    assert.deepEqual((await api('rooms')).list, []);
    host.send('room:configure', { listed: true });
    await until(() => guest.room.listed);
    assert.deepEqual(
      (await api('rooms')).list.map(({ roomId, players, seats }) => [roomId, players, seats]),
      [['secretroom', 2, 2]],
    );
    guest.send('room:start');
    await until(() => host.room.players[1].isReady);
    host.send('room:start');
    await guest.topOut();
    const { winnerPlayerId, replayId } = await host.next('game:finished');

    const [replay, rounds, stats] = await Promise.all([
      api(`replays/${replayId}`),
      api('rounds'),
      api('stats'),
    ]);
    assert.deepEqual(
      [winnerPlayerId, replay.version, replay.winner, rounds.results[0].winner],
      [host.id, 2, 0, 'host'],
    );
    assert.doesNotMatch(JSON.stringify([replay, rounds, stats]), /secretroom/);
    assert.deepEqual(
      [stats.roundsPlayed, stats.paths, (await api('duels')).results],
      [1, { webrtc: 0, websocket: 2 }, []],
    );
    host.send('no:such');
    await host.next('room:error');
    const metrics = await (await fetch(`${url}/-/metrics`)).text();
    for (const line of [
      'rooms 1',
      'players{path="websocket"} 2',
      'fallbacks_total 0',
      'refusals_total{reason="INVALID_PAYLOAD"} 1',
      'frame_lateness_seconds_count',
    ]) {
      assert.ok(metrics.includes(`\nred_tetris_${line}`), line);
    }
    guest.close();
    await until(() =>
      log.some((line) => line.endsWith('connection closed connection=2 reason="the socket broke"')),
    );
  });

  it('meets a bot that thinks in a process of its own', async (t) => {
    const host = await (
      await connect((await serve(t)).socketUrl)
    ).join('room', 'host', { mode: 'versus' });
    host.send('room:add_bot', { level: 5 });
    host.send('room:start');
    await until(() => host.field('p2')?.lines > 0);
  });

  it('and four more leave their peak in the minute’s sample when they go', async (t) => {
    const { socketUrl, url, api } = await serve(t);
    const frames = async () =>
      /lateness_seconds_count (\d+)/.exec(await (await fetch(`${url}/-/metrics`)).text())![1];
    const scripts = await Promise.all(
      [1, 2, 3, 4, 5].map(async (seat) =>
        (await connect(socketUrl)).join('party', `seat${seat}`, { mode: 'party' }),
      ),
    );
    const seated = await frames();
    await until(async () => (await frames()) !== seated);
    for (const script of scripts) script.send('room:leave');
    await until(async () =>
      (await (await fetch(`${url}/-/metrics`)).text()).includes('tetris_rooms 0'),
    );
    const { players, history } = await api('stats');
    assert.deepEqual([players, history[0].players, history[0].rooms], [0, 5, 1]);
  });

  it('is told what is wrong with a request', async (t) => {
    const { api } = await serve(t);
    assert.match((await api('scores?board=nope')).err, /one of classic, modern, .*ten$/);
    assert.deepEqual(
      [(await api('scores?board=dig&page=0')).status, await api('replays/nope')],
      [400, { status: 404, err: 'no such replay', reason: 'no_such_replay', params: {} }],
    );
    const failures = await Promise.all(
      ['qr?text=', 'nothing', 'ten/get/nope'].map((route) => api(route)),
    );
    assert.deepEqual(
      failures.map(({ status, reason, params }) => [status, reason, params]),
      [
        [400, 'bad_qr_text', { limit: 150 }],
        [404, 'not_found', {}],
        [404, 'inactive_session', {}],
      ],
    );
  });

  it('and fifteen more behind one address, all mashing keys, meet no limit', async (t) => {
    const { socketUrl } = await serve(t);
    const scripts = [];
    for (let seat = 0; seat < 16; seat++)
      scripts.push(
        await (await connect(socketUrl)).join('party', `seat${seat}`, { mode: 'party' }),
      );
    for (const script of scripts.slice(1)) script.send('room:start');
    await until(() => scripts[0].room.players.filter(({ isReady }) => isReady).length === 15);
    scripts[0].send('room:start');
    await Promise.all(scripts.map((script) => script.next('game:started')));
    await Promise.all(
      scripts.map(async (script) => {
        for (let press = 0; press < 60; press++)
          await script.input(press % 2 ? 'move_left' : 'move_right');
      }),
    );
    assert.deepEqual(
      scripts.flatMap((script) => script.all('room:error')),
      [],
    );
  });
});

describe('the door', () => {
  it('refuses sockets and posts from another origin', async (t) => {
    const { socketUrl, url, api } = await serve(t);
    for (const origin of ['http://evil.test', 'null', 'http://127.0.0.1:1']) {
      await assert.rejects(connect(socketUrl, { origin }), /403/);
      assert.equal((await api('ten/new-game', { ...POST, headers: { origin } })).status, 403);
    }
    await connect(socketUrl, { origin: url });
  });

  it('guards sockets, API and metrics with the password, but not the page or the health check', async (t) => {
    const { socketUrl, url } = await serve(t, ['--password', 'open sesame']);
    const statuses = (headers) =>
      Promise.all(
        ['/', '/-/health', '/-/metrics', '/-/api/rooms'].map(
          async (path) => (await fetch(url + path, { headers })).status,
        ),
      );
    const headers = { authorization: 'Bearer open sesame' };
    assert.deepEqual(
      [await statuses({}), await statuses(headers)],
      [
        [200, 200, 401, 401],
        [200, 200, 200, 200],
      ],
    );
    await assert.rejects(connect(socketUrl), /401/);
    await connect(socketUrl, { headers });
  });

  it('takes a header’s password in UTF-8 or in Latin-1, even where its bytes are valid in both', async (t) => {
    for (const password of ['sésame', 'sÃ©same']) {
      const { api } = await serve(t, ['--password', password]);
      for (const encoding of ['utf8', 'latin1'] as const) {
        const authorization = `Bearer ${Buffer.from(password, encoding).toString('latin1')}`;
        assert.equal(
          (await api('rooms', { headers: { authorization } })).status,
          200,
          `${password} in ${encoding}`,
        );
      }
    }
  });

  it('slows guessing, and honours a cookie through that and through a restart', async (t) => {
    const first = await serve(t, ['--password', 'sésame']);
    const login = await fetch(`${first.url}/-/api/login`, { ...POST, body: 'sésame' });
    const headers = { cookie: login.headers.get('set-cookie')!.split(';')[0] };
    const statuses = [];
    for (let guess = 0; guess < 32; guess++)
      statuses.push(
        (await first.api('login', { ...POST, body: guess < 31 ? `${guess}` : 'sésame' })).status,
      );
    assert.deepEqual(
      [statuses[29], statuses[31], (await first.api('rooms', { headers })).status],
      [401, 429, 200],
    );
    await first.stop();
    assert.equal(
      (await (await serve(t, ['--password', 'sésame'], first.dataFolder)).api('rooms', { headers }))
        .status,
      200,
    );
    assert.equal(
      (
        await (
          await serve(t, ['--password', 'changed'], first.dataFolder)
        ).api('rooms', { headers })
      ).status,
      401,
    );
  });

  it('believes a proxy’s address only when told to, and then only its last entry', async (t) => {
    for (const [args, address] of [
      [[], '127.0.0.1'],
      [['--trust-proxy'], '192.0.2.2'],
    ] as const) {
      const { socketUrl, log } = await serve(t, [...args]);
      await connect(socketUrl, { headers: { 'x-forwarded-for': '192.0.2.1, 192.0.2.2' } });
      await until(() => log.some((line) => line.endsWith(`address=${address}`)));
    }
  });

  it('reads any spelling of a forwarded address, and falls back to the socket’s for what is none', async (t) => {
    const { socketUrl, log } = await serve(t, ['--trust-proxy']);
    const spellings = {
      '::1%a:b:c:d:e:f:g:h:i': '::1',
      '::FFFF:c000:0202': '192.0.2.2',
      '2001:DB8:0:0:0:0:0:1': '2001:db8::1',
      '1:2:3:4:5:6:7:8:9': '127.0.0.1',
      '12345': '127.0.0.1',
    };
    for (const forwarded of Object.keys(spellings))
      await connect(socketUrl, { headers: { 'x-forwarded-for': forwarded } });
    assert.deepEqual(
      log.flatMap((line) => /connection opened .*address=(.*)/.exec(line)?.[1] ?? []),
      Object.values(spellings),
    );
  });
});

describe('HTTPS', () => {
  it('shares the port, with a certificate that a client can trust, and alone redirects the rest', async (t) => {
    const { url, port, dataFolder, socketUrl } = await serve(t, ['--https-only']);
    const ca = readFileSync(join(dataFolder, 'self-signed.pem'));
    const [response] = await once(
      get(`https://127.0.0.1:${port}/-/health`, { ca, agent: false }),
      'response',
    );
    const plain = await fetch(`${url}/room/me?mode=solo`, { redirect: 'manual' });
    assert.deepEqual(
      [response.statusCode, plain.status, plain.headers.get('location')],
      [200, 308, `https://127.0.0.1:${port}/room/me?mode=solo`],
    );
    await (
      await connect(`wss://127.0.0.1:${port}/-/ws`, { ca })
    ).join('room', 'safe', { mode: 'solo' });
    await assert.rejects(connect(socketUrl), /403/);
  });

  it('keeps its certificate until that is damaged, nearly expired or short of an address', async () => {
    const folder = scratchFolder();
    const make = async (names: string[], days = 0) =>
      (await ownCredentials(folder, names, () => {}, Date.now() + days * 86_400_000)).cert;
    const first = await make(['localhost', '192.0.2.1']);
    assert.equal(await make(['localhost', '192.0.2.1'], 300), first);
    const moved = await make(['localhost', '192.0.2.2']);
    assert.equal(new X509Certificate(moved).checkIP('192.0.2.2'), '192.0.2.2');
    assert.notEqual(await make(['localhost'], 360), moved);
    writeFileSync(join(folder, 'self-signed.pem'), 'junk');
    assert.match(await make(['localhost']), /BEGIN CERTIFICATE/);
  });

  it('names a certificate that cannot be read, and takes one that can', async (t) => {
    const [folder, other] = [scratchFolder(), scratchFolder()];
    await Promise.all([folder, other].map((each) => ownCredentials(each, ['localhost'], () => {})));
    const [good, stranger, junk] = [
      join(folder, 'self-signed.pem'),
      join(other, 'self-signed.pem'),
      join(folder, 'junk'),
    ];
    writeFileSync(junk, 'junk');
    await assert.rejects(
      serve(t, ['--cert', `${junk}.gone`, '--key', good]),
      /--cert .*junk.gone cannot be read: ENOENT/,
    );
    await assert.rejects(
      serve(t, ['--cert', good, '--key', junk]),
      /--key .*junk cannot be read: it is not in PEM/,
    );
    await assert.rejects(serve(t, ['--cert', good, '--key', stranger]), /does not belong to/);
    const { log } = await serve(t, ['--cert', good, '--key', good]);
    assert.doesNotMatch(log.join(), /expired/);
  });

  it('names a key of another kind, an encrypted one and swapped files', async (t) => {
    const folder = scratchFolder();
    const { key } = await ownCredentials(folder, ['localhost'], () => {});
    const good = join(folder, 'self-signed.pem');
    const saved = (name: string, pem: string | Buffer) => {
      writeFileSync(join(folder, name), pem);
      return join(folder, name);
    };
    const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    const rsa = saved('rsa', privateKey.export({ format: 'pem', type: 'pkcs8' }));
    const locked = (type: 'pkcs8' | 'sec1') =>
      saved(
        type,
        createPrivateKey(key).export({
          format: 'pem',
          type,
          cipher: 'aes-128-cbc',
          passphrase: 'x',
        }),
      );
    const bare = saved('bare', new X509Certificate(key).toString());
    for (const [cert, keyFile, message] of [
      [good, rsa, /^--key .*rsa does not belong to --cert/],
      [good, locked('pkcs8'), /^--key .* it is encrypted\./],
      [good, locked('sec1'), /^--key .* it is encrypted\./],
      [rsa, good, /^--cert .* it holds no certificate$/],
      [good, bare, /^--key .* it holds no private key$/],
    ] as const) {
      await assert.rejects(serve(t, ['--cert', cert, '--key', keyFile]), { message });
    }
  });

  it('starts with an expired certificate, and names it in one line', async (t) => {
    const folder = scratchFolder();
    await ownCredentials(folder, ['localhost'], () => {}, Date.UTC(2019, 0, 1));
    const expired = join(folder, 'self-signed.pem');
    const { url, log } = await serve(t, ['--cert', expired, '--key', expired]);
    assert.equal((await fetch(`${url}/-/health`)).status, 200);
    assert.deepEqual(
      log.flatMap((line) => /certificate expired file=.*\.pem"? on=(\S+)/.exec(line)?.[1] ?? []),
      ['2020-01-01'],
    );
  });
});

it('keeps a stranger’s text on its own line of the log', () => {
  const lines: string[] = [];
  logTo((line) => lines.push(line))('event', { text: 'a\nfake=1 \u001b[2J\u2028\u009b' });
  assert.match(lines[0], /^\S+ event text="a\\nfake=1 \\u001b\[2J\\u2028\\u009b"$/);
});
