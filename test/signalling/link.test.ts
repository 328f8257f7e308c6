import assert from 'node:assert/strict';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { after, describe, it } from 'node:test';
import { AuthorityClock } from '../../signalling/netcode/authority-clock.ts';
import { Candidates } from '../../signalling/server/candidates.ts';
import { startDelayProxy } from '../support/delay-proxy.ts';
import { echoServer, linkClient } from '../support/echo-server.ts';
import { releaseWebRtc } from '../support/node-link.ts';
import { connect } from '../support/plain-client.ts';
import { until } from '../support/until.ts';

after(releaseWebRtc);

describe('a link', () => {
  for (const [signal, reason] of [
    ['SIGKILL', /SIGKILL/],
    ['SIGSTOP', /stopped answering/],
  ] as const) {
    it(`moves to the data channel, goes on over the socket when the peer process gets ${signal}, and moves back`, async (t) => {
      const server = await echoServer(t);
      const { path, echo, statuses } = linkClient(t, server.url);
      await until(() => path() === 'webrtc');
      await echo(1);
      process.kill((await server.logged('peer process started')).pid as number, signal);
      await until(() => path() === 'websocket');
      await echo(2);
      assert.match((await server.logged('peer process failed')).reason as string, reason);
      await until(() => path() === 'webrtc');
      await echo(3);
      assert.ok(statuses.every(({ state }) => state !== 'away'));
    });
  }

  it('stays on the socket while the UDP port is busy, and the log says why', async (t) => {
    const squatter = createSocket('udp4').bind(0, '127.0.0.1');
    await once(squatter, 'listening');
    const server = await echoServer(t, { udpPort: squatter.address().port });
    const { path, echo } = linkClient(t, server.url);
    assert.match((await server.logged('peer process failed')).reason as string, /EADDRINUSE/);
    await echo(1);
    assert.equal(path(), 'websocket');
    squatter.close();
    await until(() => path() === 'webrtc');
  });

  it('is dropped after 3 s of silence, and reconnects by itself', async (t) => {
    const server = await echoServer(t, { udpPort: null });
    const proxy = await startDelayProxy(server.port, 5);
    t.after(() => proxy.close());
    const { path, echo } = linkClient(t, proxy.socketUrl, false);
    await echo(1);
    const release = proxy.hold();
    assert.equal((await server.logged('connection closed')).reason, 'silent for 3 s');
    release();
    await until(() => server.connections.length > 1 && path() === 'websocket');
    await echo(2);
  });
});

describe('the link’s server', () => {
  it('answers what is not a message, and a fault of its own, and keeps the socket open', async (t) => {
    const script = await connect((await echoServer(t, { udpPort: null })).url);
    for (const text of [
      '{',
      '[]',
      '{"event":"link:answer","data":{"peer":1,"sdp":""}}',
      '{"event":"explode"}',
    ])
      script.sendText(text);
    await until(() => script.all('room:error').length === 4);
    assert.deepEqual(
      script.all('room:error').map(({ code }) => code),
      ['INVALID_PAYLOAD', 'INVALID_PAYLOAD', 'INVALID_PAYLOAD', 'INTERNAL_ERROR'],
    );
    assert.deepEqual(
      script.all('room:error').map(({ reason }) => reason),
      ['not_json', 'malformed_message', 'no_offer', 'internal_error'],
    );
    assert.equal(script.closeCode, null);
  });

  it('closes a socket with 1009 for a message above 16 KiB', async (t) => {
    const script = await connect((await echoServer(t, { udpPort: null })).url);
    script.sendText('x'.repeat(16 * 1024 + 1));
    assert.equal(await until(() => script.closeCode), 1009);
  });

  it('refuses the excess of a burst, and disconnects only a lasting flood', async (t) => {
    const script = await connect((await echoServer(t, { udpPort: null })).url);
    const burst = () => Array.from({ length: 900 }, () => script.send('game:input'));
    burst();
    assert.equal((await script.next('room:error')).code, 'RATE_LIMITED');
    assert.equal(script.closeCode, null);
    await until(() => (script.socket.bufferedAmount === 0 && burst(), script.closeCode));
  });

  it('gives up a client that never reads', async (t) => {
    const server = await echoServer(t, { udpPort: null });
    const script = await connect(server.url);
    script.socket.pause();
    await until(
      () => (
        script.send('hello'),
        server.connections[0].sendText('x'.repeat(500_000)),
        server.links.figures().refusals.slow_reader
      ),
    );
    script.close();
  });

  it('limits the connections of one address, and says so', async (t) => {
    const { url } = await echoServer(t, { udpPort: null, maxPerAddress: 2 });
    const [first, , third] = [await connect(url), await connect(url), await connect(url)];
    assert.match((await third.next('room:error')).message, /2 connections/);
    assert.deepEqual(third.last('room:error').params, { limit: 2 });
    assert.equal(first.closeCode, null);
  });
});

it('advertises only loopback when bound to it, and follows a public name to its new address', async (t) => {
  t.mock.timers.enable({ apis: ['setInterval'] });
  let address = '192.0.2.1';
  const options = {
    host: '127.0.0.1',
    port: 1,
    lanHost: '192.0.2.9',
    publicAddress: { host: 'home.test', port: 9000 },
    resolve: async () => [address],
  };
  const candidates = new Candidates(options, () => {});
  const listed = () =>
    candidates
      .list(4242)
      .map((line) => line.split(' ').slice(4, 6).join(':'))
      .join();
  await until(() => listed() === '127.0.0.1:4242,192.0.2.1:9000');
  address = '192.0.2.2';
  t.mock.timers.tick(30_000);
  await until(() => listed() === '127.0.0.1:4242,192.0.2.2:9000');
  candidates.close();
});

it('estimates the authority’s clock through jitter, and never runs it backwards', () => {
  const clock = new AuthorityClock();
  const readings = Array.from({ length: 30 }, (_, ping) => {
    // The first ping is slow on its way up, so the estimate starts out ahead and must fall back.
    const [sentAt, down, up] = [ping * 1000, 20 + ((ping * 37) % 90), 20 + ((ping * 53 + 40) % 90)];
    const receivedAt = sentAt + up + down;
    // Read on both sides of each ping, where a correction that is taken at once would show.
    const before = ping > 0 ? [clock.now(receivedAt)] : [];
    clock.record({ sentAt, authorityAt: 5000 + sentAt + up, receivedAt });
    return [...before, clock.now(receivedAt), clock.now(sentAt + 500)];
  }).flat();
  assert.deepEqual(
    readings,
    readings.toSorted((a, b) => a - b),
  );
  assert.ok(Math.abs(readings.at(-1)! - 34_500) < 5);
});

it('takes over the clock of a restarted server at the first ping', () => {
  const clock = new AuthorityClock();
  clock.record({ sentAt: 0, authorityAt: 90_010, receivedAt: 20 });
  assert.equal(clock.now(20), 90_020);
  clock.record({ sentAt: 5000, authorityAt: 310, receivedAt: 5020 });
  assert.equal(clock.now(5020), 320);
});
