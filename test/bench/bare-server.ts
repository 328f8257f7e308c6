// The baseline: sockets and data channels that move packets at a given rate, with no game behind them.

import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Doze } from '../../authority/doze.ts';
import { FrameLoop } from '../../authority/frame-loop.ts';
import type { Connection } from '../../signalling/server/connection.ts';
import { LinkServer } from '../../signalling/server/link-server.ts';
import { percentile } from './report.ts';

const packetsPerSecond = Number(process.argv[2]);
const owed = new Map<Connection, number>();
const links = new LinkServer({
  now: () => performance.now(),
  log() {},
  webrtc: { host: '127.0.0.1', port: 0 },
  maxPerAddress: 10_000,
  accept(connection) {
    owed.set(connection, Math.random());
    return { onMessage() {}, onPacket() {}, onClose: () => owed.delete(connection) };
  },
});

/** Like a server with rounds, it never rests. */
function sendFrame(): number {
  for (const [connection, before] of owed) {
    const now = before + packetsPerSecond / 60;
    if (now >= 1) connection.sendPacket(new Uint8Array(24), false);
    owed.set(connection, now % 1);
  }
  return 0;
}
let lateness: number[] = [];
const doze = new Doze(() => owed.size);
new FrameLoop({
  tick: sendFrame,
  report: (ms) => lateness.push(ms),
  between: (leftMs) => doze.within(leftMs),
});
// Any message asks for the p99 since the one before.
process.on('message', () => {
  process.send!(percentile(lateness, 99));
  lateness = [];
});

const http = createServer().on('upgrade', (request, stream, head) =>
  links.upgrade(request, stream, head, '127.0.0.1'),
);
http.listen(0, '127.0.0.1', () => process.send!((http.address() as AddressInfo).port));
