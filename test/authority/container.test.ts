import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { FLAGS } from '../../authority/cli/flags.ts';
import { ROOT } from '../../scripts/sources.mjs';
import { serve } from '../support/in-process.ts';

const read = (name: string) => readFileSync(join(ROOT, name), 'utf8');

it('the image’s health check passes while a server answers, whatever its flags, and no longer', async (t) => {
  const [, ...args] = JSON.parse(/^HEALTHCHECK .* CMD (.*)$/m.exec(read('Dockerfile'))![1]);
  const server = await serve(t, ['--https-only', '--base-path', '/tetris', '--password', 'sesame']);
  const check = async () => {
    const child = spawn(process.execPath, args, {
      env: { PORT: `${server.port}` },
      stdio: 'ignore',
    });
    return (await once(child, 'exit'))[0];
  };
  assert.equal(await check(), 0);
  await server.stop();
  assert.equal(await check(), 1);
});

it('the Compose file passes on every variable but those that name the container’s insides', () => {
  const passed: string[] = read('compose.yaml').match(/(?<=^ +- )[A-Z_]+$/gm)!;
  assert.deepEqual(
    Object.values(FLAGS)
      .map(({ variable }) => variable)
      .filter((name) => !passed.includes(name)),
    ['PORT', 'HOST', 'TLS_CERT', 'TLS_KEY', 'DATA_DIR', 'BOTS'],
  );
});
