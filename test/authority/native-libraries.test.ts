import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { ROOT } from '../../scripts/sources.mjs';
import { scratchFolder } from '../support/in-process.ts';
import { connect } from '../support/plain-client.ts';
import { build, loopbackFlags, startBuiltServer } from '../support/server.ts';

/** The package as npm installs it on a system for which `library` has no binary. */
function installedWithoutBinaryOf(library: string): string {
  build();
  const root = scratchFolder();
  mkdirSync(join(root, 'node_modules'));
  // The library is copied, as through a link it would find the checkout's binary.
  const copied = ['package.json', 'dist', `node_modules/${library}`];
  for (const path of copied) cpSync(join(ROOT, path), join(root, path), { recursive: true });
  for (const name of readdirSync(join(ROOT, 'node_modules'))) {
    if (name === library || name === `@${library}`) continue;
    symlinkSync(join(ROOT, 'node_modules', name), join(root, 'node_modules', name));
  }
  return root;
}

it('without WebRTC’s binary, says so, tries no more and plays on the socket', async (t) => {
  const server = await startBuiltServer({ root: installedWithoutBinaryOf('node-datachannel') });
  t.after(() => server.stop());
  await server.waitForLog(/webrtc unavailable .*runs on the WebSocket.*Cannot load native addon/);
  const player = await (await connect(server.socketUrl)).join('room', 'alice', { mode: 'solo' });
  player.send('game:resign');
  await player.next('game:finished');
  assert.equal(await server.kill('SIGTERM'), 0);
  assert.deepEqual(
    server.log.filter((line) => line.includes('peer process')),
    [],
  );
});

it('without SQLite’s binary, says so in one line, and still gives its help', () => {
  const root = installedWithoutBinaryOf('libsql');
  const run = (...args: string[]) =>
    spawnSync(process.execPath, ['dist/server/authority/main.js', ...args], {
      cwd: root,
      env: {},
      encoding: 'utf8',
      timeout: 60_000,
    });
  const { status, stderr } = run(...loopbackFlags(join(root, 'data')));
  assert.match(stderr, /^red-tetris: libsql, .* has no working binary for \w+-\w+ .*\n$/);
  assert.deepEqual([status, run('--help').status], [1, 0]);
});

it('needs no package that could fail to install on 32-bit Arm', () => {
  const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'));
  const risky = Object.keys(packages).filter((path) => {
    const { dev, optional, hasInstallScript, cpu = ['arm'] } = packages[path];
    return path && !dev && !optional && (hasInstallScript || !cpu.includes('arm'));
  });
  // That one's script only prints a greeting.
  assert.deepEqual(risky, ['node_modules/core-js']);
});
