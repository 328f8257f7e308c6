import assert from 'node:assert/strict';
import { it } from 'node:test';
import { openLink } from '../../signalling/client/open-link.ts';
import { freePort } from '../../scripts/loopback.mjs';
import { nodePlatform } from '../support/node-link.ts';
import { until } from '../support/until.ts';

it('opens no more sockets after a failed retry, until the server is known to be up', async (t) => {
  const real = nodePlatform({ webrtc: false });
  const answers = [false, false, true];
  const steps: string[] = [];
  const platform = {
    ...real,
    openSocket: (url: string) => (steps.push('socket'), real.openSocket(url)),
    isServerUp: async () => (steps.push('health'), answers.shift() ?? false),
  };
  const listener = { onOpen() {}, onStatus() {}, onMessage() {}, onPacket() {} };
  const link = openLink(`ws://127.0.0.1:${await freePort()}/-/ws`, listener, platform);
  t.after(() => link.close());
  await until(() => steps.length >= 6);
  assert.deepEqual(steps.slice(0, 6), ['socket', 'socket', 'health', 'health', 'health', 'socket']);
});
