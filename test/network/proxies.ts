// Real proxies in the server's namespace, each set up by its recipe in the manual.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import type { TestContext } from 'node:test';
import { ownCredentials } from '../../authority/http/certificate.ts';
import { scratchFolder } from '../support/in-process.ts';
import { until } from '../support/until.ts';
import { HOME, IN_SERVER } from './namespaces.ts';

function recipe(language: string): string {
  const manual = readFileSync('docs/hosting.md', 'utf8');
  return new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``).exec(manual)![1];
}

async function folderWithCertificate() {
  const folder = scratchFolder();
  await ownCredentials(folder, [HOME.server], () => {});
  return { folder, pem: join(folder, 'self-signed.pem') };
}

async function run(t: TestContext, home: string, command: string[]): Promise<void> {
  const [program, ...args] = [...IN_SERVER, ...command];
  const proxy = spawn(program, args, {
    stdio: 'inherit',
    env: { PATH: process.env.PATH, HOME: home },
  });
  const ended = once(proxy, 'exit');
  t.after(() => (proxy.kill(), ended));
  await until(() => {
    const socket = connect(443, HOME.server);
    return once(socket, 'connect').then(
      () => socket.destroy(),
      () => null,
    );
  });
}

export async function startNginx(t: TestContext, edit = (block: string) => block): Promise<void> {
  const { folder, pem } = await folderWithCertificate();
  const block = edit(recipe('nginx')).replaceAll(/\/etc\/\S+\.pem/g, pem);
  const file = join(folder, 'nginx.conf');
  writeFileSync(file, `daemon off; pid ${folder}/pid; events {} http { access_log off; ${block} }`);
  await run(t, folder, ['nginx', '-c', file, '-e', 'stderr']);
}

/** It is given a certificate, so it asks no authority for one and adds none to the system's. */
export async function startCaddy(t: TestContext): Promise<{ requested(): string[] }> {
  const { folder, pem } = await folderWithCertificate();
  const [file, accessLog] = [join(folder, 'Caddyfile'), join(folder, 'access.log')];
  const offline = ['admin off', 'auto_https off', 'skip_install_trust', 'ocsp_stapling off'];
  const global = ['{', ...offline, 'grace_period 1s', 'log {', 'level ERROR', '}', '}', ''];
  const site = [
    `https://${HOME.server} {`,
    `tls ${pem} ${pem}`,
    'log {',
    `output file ${accessLog}`,
    '}',
  ];
  const block = recipe('caddy').replace('tetris.example.org {', site.join('\n'));
  writeFileSync(file, global.join('\n') + block);
  await run(t, folder, ['caddy', 'run', '--config', file]);
  return {
    requested: () =>
      readFileSync(accessLog, 'utf8')
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line).request.uri),
  };
}
