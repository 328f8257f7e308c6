import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { echoServer, linkClient } from '../support/echo-server.ts';
import { releaseWebRtc } from '../support/node-link.ts';
import { connect } from '../support/plain-client.ts';
import { until } from '../support/until.ts';

after(releaseWebRtc);

/** Holds the thread as real work would, without taking a core from other tests. */
function work(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

describe('a connection that overspends', () => {
  it('lets another at its address go first, and has all its messages read in order before its close', async (t) => {
    const read: unknown[] = [];
    const { url, logged } = await echoServer(t, {
      udpPort: null,
      onMessage({ event, data }) {
        read.push(event === 'calm' ? event : data.number);
        if (event === 'costly') work(2);
      },
    });
    const [greedy, calm] = [await connect(url), await connect(url)];
    const numbers = Array.from({ length: 120 }, (_, number) => number);
    for (const number of numbers) greedy.send('costly', { number });
    greedy.socket.close();
    calm.send('calm');
    await logged('connection closed');
    assert.ok(read.indexOf('calm') < 10, `the calm one came after ${read.indexOf('calm')}`);
    assert.deepEqual(
      read.filter((each) => each !== 'calm'),
      numbers,
    );
  });

  it('is not read from while it waits, and is not dropped as silent for that', async (t) => {
    t.mock.timers.enable({ apis: ['setInterval'] });
    let read = 0;
    const { url, links, connections } = await echoServer(t, {
      udpPort: null,
      onMessage: () => work(read++ < 6 ? 50 : 0),
    });
    const greedy = await connect(url);
    for (let sent = 0; sent < 10; sent++) greedy.send('costly');
    for (let sent = 0; sent < 500; sent++) greedy.send('large', { text: 'x'.repeat(1000) });
    // The last frame is refused as soon as it is parsed, which shows how far reading has come.
    greedy.sendText('x'.repeat(17_000));
    await until(() => read >= 5);
    t.mock.timers.tick(10_000);
    const { silence, message_size } = links.figures().refusals;
    assert.deepEqual([connections.length, silence, message_size], [1, 0, 0]);
    await until(() => greedy.closeCode);
    await until(() => read === 510);
  });

  it('waits on a data channel too, where packets beyond a short queue count as lost', async (t) => {
    let isCostly = false;
    const server = await echoServer(t, { onPacket: () => work(isCostly ? 10 : 0) });
    const { path, link, echo } = linkClient(t, server.url);
    await until(() => path() === 'webrtc');
    isCostly = true;
    await until(() => {
      for (let sent = 0; sent < 10; sent++) link.sendPacket(Uint8Array.of(0, 0), false);
      return server.links.figures().refusals.backlog;
    });
    isCostly = false;
    await echo(1);
    assert.deepEqual([server.connections.length, server.links.figures().refusals.rate], [1, 0]);
  });
});
