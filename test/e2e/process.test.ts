import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { setTimeout as delay } from 'node:timers/promises';
import { freePort } from '../../scripts/loopback.mjs';
import { ROOT } from '../../scripts/sources.mjs';
import { seededDice } from '../support/fuzz.ts';
import { scratchFolder } from '../support/in-process.ts';
import { connect } from '../support/plain-client.ts';
import { sampleSize } from '../support/sample-size.ts';
import { BUILT_MAIN, loopbackFlags, startBuiltServer, waitForLine } from '../support/server.ts';
import { until } from '../support/until.ts';

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

for (const signal of ['SIGTERM', 'SIGHUP'] as const) {
  it(`on ${signal} tells the players, saves, and leaves no process behind`, async () => {
    const dataFolder = scratchFolder();
    const server = await startBuiltServer({ dataFolder });
    const peerPid = Number(/pid=(\d+)/.exec(await server.waitForLog(/peer process started/))![1]);
    const player = await (
      await connect(server.socketUrl)
    ).join('room', 'soloist', { mode: 'solo' });
    await player.input('hard_drop');
    assert.equal(await server.kill(signal), 0);
    assert.deepEqual(
      [
        await until(() => player.closeCode),
        player.all('server:stopping').length,
        isRunning(peerPid),
      ],
      [1001, 1, false],
    );
    assert.match(server.log.at(-1)!, / stopped$/);
    assert.equal(
      execFileSync(process.execPath, [BUILT_MAIN, 'remove-name', 'soloist', '--data', dataFolder], {
        encoding: 'utf8',
      }),
      'Removed 1 round.\n',
    );
  });
}

it('stops when the `npm start` that runs it gets SIGTERM', async () => {
  const npm = spawn('npm', ['start', '--', ...loopbackFlags(scratchFolder())], { cwd: ROOT });
  const log: string[] = [];
  npm.stdout.on('data', (chunk) => log.push(String(chunk)));
  await waitForLine(log, /peer process started/);
  npm.kill();
  await waitForLine(log, / stopped/);
});

it('stops with its page when the `npm run dev` that runs it gets SIGTERM', async () => {
  const port = await freePort();
  const npm = spawn('npm', ['run', 'dev', '--', '--data', scratchFolder()], {
    cwd: ROOT,
    env: { ...process.env, PORT: `${port}` },
  });
  const log: string[] = [];
  npm.stdout.on('data', (chunk) => log.push(String(chunk)));
  const peerPid = Number(/pid=(\d+)/.exec(await waitForLine(log, /peer process started/))![1]);
  const isServed = () => fetch(`http://localhost:${port}/-/health`).then(Boolean, () => false);
  await until(isServed);
  npm.kill();
  await until(async () => !isRunning(peerPid) && !(await isServed()));
});

it('loses no announced result to SIGKILL at random moments, and restarts with no help', async (t) => {
  const kills = sampleSize(4, 15);
  const [dataFolder, dice] = [scratchFolder(), seededDice(1)];
  const announced: string[] = [];
  for (let life = 0; life <= kills; life++) {
    const server = await startBuiltServer({ dataFolder, args: ['--no-webrtc'] });
    t.after(() => server.stop());
    for (const replayId of life === kills ? announced : announced.slice(-5)) {
      assert.equal(
        (await fetch(`${server.url}/-/api/replays/${replayId}`, { method: 'HEAD' })).status,
        200,
      );
    }
    const player = await (
      await connect(server.socketUrl)
    ).join('room', 'soloist', { mode: 'solo' });
    // Rounds end as fast as they can be stored, so the kill is likely to fall into a write.
    const again = () => ['game:resign', 'room:restart'].forEach((event) => player.send(event));
    player.socket.on('message', () => player.messages.at(-1)!.event === 'game:finished' && again());
    again();
    await player.next('game:finished');
    await delay(dice(60));
    await server.kill('SIGKILL');
    await until(() => player.closeCode);
    announced.push(...player.all('game:finished').map(({ replayId }) => replayId));
  }
});

it('gives a bad value one line and a failing exit', () => {
  const { status, stderr } = spawnSync(process.execPath, [BUILT_MAIN, '--port', 'x'], {
    encoding: 'utf8',
  });
  assert.deepEqual(
    [status, stderr],
    [1, 'red-tetris: --port is "x", but must be a whole number from 0 to 65535.\n'],
  );
});

it('runs from its tarball, outside the checkout and with no dev dependency', async (t) => {
  const folder = scratchFolder();
  execFileSync('npm', ['pack', '--ignore-scripts', '--silent', '--pack-destination', folder], {
    cwd: ROOT,
  });
  execFileSync(
    'tar',
    [
      'xf',
      `red-tetris-${JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version}.tgz`,
    ],
    { cwd: folder },
  );
  // The locked packages are copied from the checkout, so that the test needs no registry.
  const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'));
  for (const path of Object.keys(packages).filter(
    (each) => each && !packages[each].dev && existsSync(join(ROOT, each)),
  )) {
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  }
  symlinkSync(join(folder, 'package/scripts/red-tetris.mjs'), join(folder, 'red-tetris'));
  const child = spawn(join(folder, 'red-tetris'), loopbackFlags(join(folder, 'data')), {
    cwd: folder,
  });
  t.after(() => child.kill());
  const log: string[] = [];
  child.stdout.on('data', (chunk) => log.push(String(chunk)));
  const [, port] = /port=(\d+)/.exec(await waitForLine(log, /peer process started/))!;
  assert.match(await (await fetch(`http://127.0.0.1:${port}/`)).text(), /<rt-app>/);
});
