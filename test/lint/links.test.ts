import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { ROOT, sourceFiles } from '../../scripts/sources.mjs';

/** An address from the root, as in `href="/…"`, `href=${`/…`}` or `fetch('/…')`. */
const FROM_THE_ROOT = /((href|src)=(\$\{)?|fetch\()["'`]\//;

it('no link or request of the page skips the base path', () => {
  const offenders = sourceFiles(['web'])
    .filter((path) => path.endsWith('.ts'))
    .filter((path) => FROM_THE_ROOT.test(readFileSync(join(ROOT, path), 'utf8')));
  assert.deepEqual(offenders, []);
});
