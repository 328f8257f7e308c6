import assert from 'node:assert/strict';
import { once } from 'node:events';
import type { RequestListener } from 'node:http';
import { connect } from 'node:net';
import { describe, it, type TestContext } from 'node:test';
import { connect as connectSecurely } from 'node:tls';
import { ownCredentials } from '../../authority/http/certificate.ts';
import { OnePort } from '../../authority/http/one-port.ts';
import { scratchFolder } from '../support/in-process.ts';
import { until } from '../support/until.ts';

const credentials = await ownCredentials(scratchFolder(), ['127.0.0.1'], () => {});
const get = (path: string, headers = '') => `GET ${path} HTTP/1.1\r\nHost: test\r\n${headers}\r\n`;

async function listen(t: TestContext, request: RequestListener, scheme = 'http') {
  const log: string[] = [];
  const front = new OnePort(credentials, 100, (event) => log.push(event));
  const port = await front.listen(0, '127.0.0.1');
  front.serve({ request, upgrade: () => assert.fail('broken') });
  t.after(() => front.close());
  const open = (text: string) => {
    const socket =
      scheme === 'http'
        ? connect(port, '127.0.0.1')
        : connectSecurely(port, '127.0.0.1', { ca: credentials.cert });
    t.after(() => socket.destroy());
    socket.on('error', () => {}).write(text);
    return socket;
  };
  const ask = async (path: string) =>
    (await open(get(path, 'Connection: close\r\n')).toArray()).join('');
  return { log, open, ask };
}

for (const scheme of ['http', 'https']) {
  describe(`pipelined requests over ${scheme}`, () => {
    it('are all answered in order, bodies too, and only one is under way at a time', async (t) => {
      let [underWay, most] = [0, 0];
      const { open } = await listen(
        t,
        async (request, response) => {
          most = Math.max(most, ++underWay);
          const body = (await request.toArray()).join('');
          await new Promise(setImmediate);
          underWay--;
          response.end(`<${request.url}:${body.length}>`);
        },
        scheme,
      );
      const body = 'x\r\n\r\n'.repeat(1000);
      const paths = Array.from({ length: 200 }, (_, index) => `/${index}`);
      const socket = open(
        `POST /post HTTP/1.1\r\nHost: test\r\nContent-Length: ${body.length}\r\n\r\n${body}` +
          paths.map((path) => get(path)).join('') +
          get('/last', 'Connection: close\r\n'),
      );
      assert.deepEqual((await socket.toArray()).join('').match(/<.*?>/g), [
        '</post:5000>',
        ...paths.map((path) => `<${path}:0>`),
        '</last:0>',
      ]);
      assert.equal(most, 1);
    });

    it('stop being answered while their client reads nothing, and others are still served', async (t) => {
      const megabyte = Buffer.alloc(2 ** 20);
      let answered = 0;
      const { open, ask } = await listen(
        t,
        ({ url }, response) => response.end(url === '/large' ? (answered++, megabyte) : 'served'),
        scheme,
      );
      open(get('/large').repeat(2000));
      await until(() => answered);
      for (let other = 0; other < 10; other++) assert.match(await ask('/'), /served$/);
      // The system's socket buffers take a few.
      assert.ok(answered < 64, `${answered} responses were made`);
    });
  });
}

it('costs a handler’s fault one connection, and logs it', async (t) => {
  const { open, ask, log } = await listen(t, (_, response) => response.end('served'));
  await once(open(get('/', 'Connection: Upgrade\r\nUpgrade: websocket\r\n')), 'close');
  assert.deepEqual(log, ['request fault']);
  assert.match(await ask('/'), /served$/);
});
