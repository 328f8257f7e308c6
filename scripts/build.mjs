// Builds the page and the server into dist/, unless that is up to date.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { whenChanged } from './freshness.mjs';
import { node } from './run.mjs';
import { ROOT, SOURCE_FOLDERS, sourceFiles } from './sources.mjs';

const inputs = [
  ...sourceFiles([...SOURCE_FOLDERS, 'scripts/build']),
  'package.json',
  'rollup.config.mjs',
  'tsconfig.json',
];

await whenChanged({ inputs, stamp: 'dist/.sources' }, () => {
  console.error('Building…');
  rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
  node(['node_modules/rollup/dist/bin/rollup', '--config', '--silent']);
});
