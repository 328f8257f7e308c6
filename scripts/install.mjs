import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { whenChanged } from './freshness.mjs';
import { run } from './run.mjs';
import { ROOT } from './sources.mjs';

/** Installs the packages, unless those in the lockfile are there already. */
export async function install() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 20)) {
    console.error(`Red Tetris needs Node 20.20 or later, and this is ${process.version}.`);
    process.exit(1);
  }
  await whenChanged({ inputs: ['package-lock.json'], stamp: 'node_modules/.lockfile' }, () => {
    console.error('Installing packages…');
    const verb = existsSync(join(ROOT, 'node_modules')) ? 'install' : 'ci';
    const flags = [
      '--include=dev',
      '--ignore-scripts',
      '--no-audit',
      '--no-fund',
      '--no-save',
      '--loglevel=error',
    ];
    run('npm', [verb, ...flags], { shell: process.platform === 'win32' });
  });
}
