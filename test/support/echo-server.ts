import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { TestContext } from 'node:test';
import type { LinkStatus } from '../../signalling/client/link.ts';
import type { Connection } from '../../signalling/server/connection.ts';
import { LinkServer } from '../../signalling/server/link-server.ts';
import { openNodeLink } from './node-link.ts';
import { until } from './until.ts';

/** A link server that echoes every packet. */
export async function echoServer(
  t: TestContext,
  {
    udpPort = 0 as number | null,
    maxPerAddress = 100,
    onMessage = (message) => assert.notEqual(message.event, 'explode'),
    onPacket = () => {},
  } = {},
) {
  const log: { event: string; [key: string]: unknown }[] = [];
  const connections: Connection[] = [];
  const links = new LinkServer({
    now: () => performance.now(),
    log: (event, details) => log.push({ event, ...details }),
    webrtc: udpPort === null ? null : { host: '127.0.0.1', port: udpPort },
    maxPerAddress,
    accept(connection) {
      connections.push(connection);
      return {
        onMessage,
        onPacket(packet) {
          onPacket();
          connection.sendPacket(packet, false);
        },
        onClose() {},
      };
    },
  });
  const http = createServer().on('upgrade', (request, stream, head) =>
    links.upgrade(request, stream, head, '127.0.0.1'),
  );
  await once(http.listen(0, '127.0.0.1'), 'listening');
  t.after(async () => {
    await links.close('the test is over');
    http.close();
  });
  const { port } = http.address() as AddressInfo;
  const logged = (event: string) => until(() => log.findLast((line) => line.event === event));
  return { links, port, url: `ws://127.0.0.1:${port}`, log, logged, connections };
}

/** The page's link, and a way to wait for a packet's echo. */
export function linkClient(t: TestContext, url: string, webrtc = true) {
  const statuses: LinkStatus[] = [];
  const echoes: number[] = [];
  const listener = {
    onOpen() {},
    onMessage() {},
    onStatus: (status) => statuses.push(status),
    onPacket: (packet) => echoes.push(packet[1]),
  };
  const link = openNodeLink(url, listener, { webrtc });
  t.after(() => link.close());
  const path = () => {
    const status = statuses.at(-1);
    return status?.state === 'open' ? status.path : status?.state;
  };
  const echo = (mark: number) =>
    until(() => (link.sendPacket(Uint8Array.of(0, mark), false), echoes.includes(mark)));
  return { link, statuses, path, echo };
}
