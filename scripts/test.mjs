// `npm test`: the tests that need neither root nor Firefox, with their coverage taken together.
// Name stages to run only those. `--firefox` takes that browser, and `--long` the full seeded runs.

import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { findBrowser } from './browsers.mjs';
import { compiled, compileTests } from './compile-tests.mjs';
import { fetchChromium } from './fetch-browser.mjs';
import { install } from './install.mjs';
import { ROOT, sourceFiles } from './sources.mjs';

const { values: flags, positionals: named } = parseArgs({
  options: { firefox: { type: 'boolean' }, long: { type: 'boolean' } },
  allowPositionals: true,
});
if (flags.firefox) process.env.TEST_BROWSER = 'firefox';
if (flags.long) process.env.LONG_RUN = '1';
const measuresCoverage = named.length === 0 && !flags.firefox && !flags.long;

// Node 20 finds no TypeScript tests in a folder, so they are named.
const tests = sourceFiles(['test']).filter((file) => file.endsWith('.test.ts'));
const testsIn = (...folders) => tests.filter((file) => folders.includes(file.split('/')[1]));
const testsOutside = (...folders) => tests.filter((file) => !testsIn(...folders).includes(file));
const nodeRunner = (files, atOnce, options = '') =>
  `node --enable-source-maps --test --test-reporter=spec --test-concurrency=${atOnce} ${options} ` +
  files.map(compiled).join(' ');

const TOUR = 'test/e2e/screens.test.ts';
/** Runs of many pages, rounds or restarts. The duel and the crashes stand in for them. */
const EVENINGS = ['broadcast', 'disk', 'evening', 'party', 'process', 'records', 'tv'].map(
  (name) => `test/e2e/${name}.test.ts`,
);
const inNode = nodeRunner(testsOutside('e2e', 'web', 'network', 'webkit'), 2);
const inBrowser = 'node node_modules/@web/test-runner/dist/bin.js --static-logging';
const C8 = 'node node_modules/c8/bin/c8.js --reporter=json --reports-dir=coverage/node';

/** Longest first. They overlap: while one waits for a piece to fall, another has the processor. */
const STAGES = {
  components: measuresCoverage ? `${inBrowser} --coverage` : inBrowser,
  node: measuresCoverage ? `${C8} ${inNode}` : inNode,
  e2e: nodeRunner(
    testsIn('e2e').filter((file) => file !== TOUR && !EVENINGS.includes(file)),
    2,
  ),
  leg: nodeRunner([TOUR], 1, '--test-name-pattern="solo leg"'),
  evenings: nodeRunner(EVENINGS, 1),
  tour: nodeRunner([TOUR], 1),
};

const unknown = named.find((name) => !Object.hasOwn(STAGES, name));
if (unknown) {
  console.error(`There is no stage ${unknown}, only ${Object.keys(STAGES).join(', ')}.`);
  process.exit(1);
}
// The evenings and the whole tour take minutes, so they run only when they are asked for.
const skipped = flags.long ? ['leg'] : flags.firefox ? ['tour'] : ['evenings', 'tour'];
if (flags.firefox) skipped.push('node');
const usual = Object.keys(STAGES).filter((name) => !skipped.includes(name));
const chosen = named.length > 0 ? named : usual;

await install();
if (!flags.firefox && !findBrowser('chromium')) fetchChromium();
await import('./build.mjs');
await compileTests();
// These need the packages that have only now been installed.
const { runStages } = await import('./stages.mjs');
const { checkCoverage } = await import('./coverage.mjs');

if (measuresCoverage) rmSync(join(ROOT, 'coverage'), { recursive: true, force: true });
const passed = await runStages(Object.fromEntries(chosen.map((name) => [name, STAGES[name]])));
if (!passed) process.exitCode = 1;
else if (measuresCoverage) checkCoverage();
