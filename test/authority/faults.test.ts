import assert from 'node:assert/strict';
import { it } from 'node:test';
import { startBuiltServer } from '../support/server.ts';

it('logs a throw or a rejection that nothing catches, and goes on serving', async (t) => {
  const faults = `process.on('SIGUSR2', () => {
    setTimeout(() => { throw new Error('thrown'); });
    Promise.reject(new Error('rejected'));
  })`;
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(faults)}` };
  const server = await startBuiltServer({ args: ['--no-webrtc'], env });
  t.after(() => server.stop());
  await server.waitForLog(/is running/);
  process.kill(server.pid, 'SIGUSR2');
  await server.waitForLog(/server fault error="Error: thrown/);
  await server.waitForLog(/server fault error="Error: rejected/);
  assert.equal((await fetch(`${server.url}/-/health`)).status, 200);
});
