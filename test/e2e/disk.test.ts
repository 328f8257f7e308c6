// The built server on a disk that really refuses its writes. The tools are util-linux's.

import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it, type TestContext } from 'node:test';
import { scratchFolder } from '../support/in-process.ts';
import { connect } from '../support/plain-client.ts';
import { build, BUILT_MAIN, startBuiltServer, type ServerOptions } from '../support/server.ts';
import { carelessMove } from '../support/ten.ts';

/** No file may grow past 1 kB. It is the soft limit, which a process's owner may raise again. */
const SIZE_LIMIT = '--fsize=1024:';
/** Permissions bind root only once it has given up overriding them. */
const BOUND_BY_PERMISSIONS =
  process.getuid?.() === 0
    ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override']
    : [];

function folderWithRecords(): string {
  const folder = scratchFolder();
  copyFileSync('test/fixtures/v1/records.sqlite', join(folder, 'records.sqlite'));
  return folder;
}

async function start(t: TestContext, options: ServerOptions) {
  const server = await startBuiltServer({
    args: ['--no-webrtc'],
    quickCountdowns: true,
    ...options,
  });
  t.after(() => server.stop());
  const api = async (route: string, method = 'GET') =>
    (await fetch(`${server.url}/-/api/${route}`, { method })).json();
  return { ...server, api };
}

/** Plays while the disk fails, mends it, kills the server, and finds all of that play stored. */
async function playThroughFailure(t: TestContext, server, cause: string, mend: () => void) {
  const { api, dataFolder } = server;
  const opening = await api('ten/new-game', 'POST');
  const { slot, x, y } = carelessMove(opening);
  const game = await api(`ten/play/${opening.id}/0/${slot}/${x}/${y}`, 'POST');
  const player = await (await connect(server.socketUrl)).join('room', 'ann', { mode: 'solo' });
  await player.topOut();
  assert.deepEqual(
    [
      (await player.next('game:finished')).replayId,
      (await api('server')).storing,
      (await api('scores?board=sprint')).results[0].name,
    ],
    [null, false, 'seat0'],
  );

  mend();
  await server.waitForLog(/store available/);
  assert.equal((await api('server')).storing, true);
  assert.match(
    server.log.filter((line) => /Z (store|write|round not)/.test(line)).join('\n'),
    new RegExp(`^.* store unavailable .*${cause}.*\n.* store available lost=0$`),
  );
  await server.kill('SIGKILL');
  const next = await start(t, { dataFolder });
  assert.deepEqual(
    [await next.api(`ten/get/${game.id}`), (await next.api('rounds')).results[0].players[0].name],
    [game, 'ann'],
  );
}

describe('on Linux', { skip: process.platform !== 'linux' }, () => {
  it('a server stores what was played while its files could not grow', async (t) => {
    const server = await start(t, { dataFolder: folderWithRecords() });
    const limit = (flag: string) => execFileSync('prlimit', [`--pid=${server.pid}`, flag]);
    limit(SIZE_LIMIT);
    await playThroughFailure(t, server, 'EFBIG: file too large', () => limit('--fsize=unlimited:'));
  });

  it('a server that started in a read-only folder shows its records, and stores once it may', async (t) => {
    const dataFolder = folderWithRecords();
    const setModes = (folderMode: number, fileMode: number) => {
      chmodSync(join(dataFolder, 'records.sqlite'), fileMode);
      chmodSync(dataFolder, folderMode);
    };
    setModes(0o555, 0o444);
    t.after(() => setModes(0o755, 0o644));
    const server = await start(t, { dataFolder, launcher: BOUND_BY_PERMISSIONS });
    await playThroughFailure(t, server, 'EACCES: permission denied', () => setModes(0o755, 0o644));
  });

  it('a backup that runs out of room leaves no file behind', () => {
    build();
    const [data, target] = [folderWithRecords(), scratchFolder()];
    // Room for SQLite's 32 KiB side file, but not for the copy.
    const limit = 40_000;
    const command = [BUILT_MAIN, 'backup', join(target, 'copy.sqlite'), '--data', data];
    const { status, stderr } = spawnSync(
      'prlimit',
      [`--fsize=${limit}`, process.execPath, ...command],
      {
        encoding: 'utf8',
      },
    );
    assert.deepEqual([status, readdirSync(target)], [1, []]);
    assert.match(stderr, /^red-tetris: .*copy.sqlite cannot be written \(EFBIG.*\n$/);
  });
});
