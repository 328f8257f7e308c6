import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { readCommandLine } from '../../authority/cli/command-line.ts';
import { parseEnvFile } from '../../authority/cli/env-file.ts';
import { ROOT } from '../../scripts/sources.mjs';
import { connect } from '../support/plain-client.ts';
import { startBuiltServer } from '../support/server.ts';
import { until } from '../support/until.ts';

const PROGRAM = join(ROOT, 'test/support/tbp-program.mjs');

function enginesOf(flags: string[], file = '') {
  const args = flags.flatMap((flag) => ['--bot', flag]);
  const invocation = readCommandLine(args, {}, () => parseEnvFile(file));
  assert.ok(invocation.wants === 'run');
  return invocation.options.engines.map(({ name, command }) => [name, ...command]);
}

describe('--bot', () => {
  it('is repeated, and splits each command at spaces outside quotes', () => {
    const flags = [
      String.raw`one="C:\Program Files\new.exe"  --book=C:\b 'a "b"'`,
      'two=bot x;y=1',
    ];
    assert.deepEqual(enginesOf(flags, 'BOTS=beaten=bot'), [
      ['one', String.raw`C:\Program Files\new.exe`, String.raw`--book=C:\b`, 'a "b"'],
      ['two', 'bot', 'x;y=1'],
    ]);
  });

  it('has a variable, with semicolons between the bots', () => {
    assert.deepEqual(enginesOf([], String.raw`BOTS=one="C:\my bots\new.exe" -x; two=bot a;b;`), [
      ['one', String.raw`C:\my bots\new.exe`, '-x'],
      ['two', 'bot', 'a;b'],
    ]);
  });

  it('names a value that it cannot use', () => {
    for (const flag of ['bot', 'a=', 'a= ', '=bot', 'a b=bot', 'a="bot', 'a=""']) {
      assert.throws(() => enginesOf([flag]), /^Error: --bot is .*, but must be name=command/, flag);
    }
    assert.throws(() => enginesOf(['a=one', 'a=two']), /Two bots are named a\./);
  });
});

/** One that has been killed may linger as a zombie until something reaps it. */
function isRunning(pid: string): boolean {
  const { stdout } = spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' });
  return /^\s*[^Z\s]/.test(stdout);
}

it('lists its engines, runs one without shell or secrets, and leaves none of its processes', async (t) => {
  const server = await startBuiltServer({
    args: ['--no-webrtc', '--bot', `lowest="${process.execPath}" "${PROGRAM}" confides $PATH`],
    env: { SERVER_PASSWORD: 'hunter2' },
    quickCountdowns: true,
  });
  t.after(() => server.stop());
  const headers = { Authorization: 'Bearer hunter2' };
  const info = await (await fetch(`${server.url}/-/api/server`, { headers })).json();
  assert.deepEqual(info.engines, ['lowest']);

  const host = await connect(server.socketUrl, { headers });
  await host.join('room', 'host', { mode: 'versus', ruleset: 'modern' });
  host.send('room:add_bot', { level: 5, engine: 'lowest' });
  host.send('room:start');
  assert.equal(
    (await host.next('room:error')).message,
    'lowest has lost its seat: its program printed something that is not the Tetris Bot Protocol.',
  );
  const [, program, child, given] = /pids (\d+) (\d+) given (.*)"/.exec(
    await server.waitForLog(/bot failed/),
  )!;
  assert.equal(given, '$PATH undefined');
  await until(() => !isRunning(program) && !isRunning(child));
  assert.ok(isRunning(`${server.pid}`));
});
