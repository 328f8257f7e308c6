// `npm test`: every test that needs neither root nor Firefox, with their coverage taken together.
// With `--firefox`, the browser tests alone, in that browser.

import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { findBrowser } from './browsers.mjs';
import { fetchChromium } from './fetch-browser.mjs';
import { install } from './install.mjs';
import { node } from './run.mjs';
import { ROOT, sourceFiles } from './sources.mjs';

const inFirefox = process.argv.includes('--firefox');
if (inFirefox) process.env.TEST_BROWSER = 'firefox';
if (process.argv.includes('--long')) process.env.LONG_RUN = '1';

await install();
if (!inFirefox && !findBrowser('chromium')) fetchChromium();
await import('./build.mjs');

// Node 20 finds no TypeScript tests in a folder, so they are named.
const testsIn = (...folders) =>
  sourceFiles(folders.map((folder) => `test/${folder}`)).filter((file) =>
    file.endsWith('.test.ts'),
  );
const nodeTests = ['--import', 'tsx', '--test', '--test-reporter=spec'];
const componentTests = 'node_modules/@web/test-runner/dist/bin.js';

if (inFirefox) node([componentTests]);
else {
  rmSync(join(ROOT, 'coverage'), { recursive: true, force: true });
  const measured = [
    'node_modules/c8/bin/c8.js',
    '--reporter=json',
    '--reports-dir=coverage/node',
    process.execPath,
  ];
  node([
    ...measured,
    ...nodeTests,
    '--test-concurrency=2',
    ...testsIn('rules', 'signalling', 'authority', 'simulation'),
  ]);
  node([componentTests, '--coverage']);
}
node([...nodeTests, '--test-concurrency=1', ...testsIn('e2e')]);
if (!inFirefox) await import('./coverage.mjs');
