import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { after, before, describe, it } from 'node:test';

const IMPORT = 'eslint(no-restricted-imports)';
const GLOBAL = 'eslint(no-restricted-globals)';
const CYCLE = 'import(no-cycle)';

const importing = (from: string, to: string, rule: string | null) => ({
  title: `${from} ${rule ? 'may not' : 'may'} import ${to}`,
  folder: from,
  code: `export { it } from '${to.startsWith('node:') ? to : `./${relative(from, to)}/it.ts`.replace('./..', '..')}';`,
  rule,
});
const using = (folder: string, global: string, rule: string | null) => ({
  title: `${folder} ${rule ? 'may not' : 'may'} use ${global}`,
  folder,
  code: `export const it = ${global};`,
  rule,
});

const CASES = [
  importing('rules/field', 'signalling/protocol', IMPORT),
  importing('signalling/protocol', 'signalling/client', IMPORT),
  importing('signalling/server', 'authority/rooms', IMPORT),
  importing('signalling/client', 'web/ui', IMPORT),
  importing('signalling/netcode', 'signalling/client', IMPORT),
  importing('signalling/netcode', 'node:fs', IMPORT),
  importing('signalling/netcode', 'rules/field', null),
  importing('authority/rooms', 'web/ui', IMPORT),
  importing('web/app/shell', 'authority/rooms', IMPORT),
  importing('web/app/shell', 'web/app/effects', null),
  importing('web/app/effects', 'web/screens/menu', IMPORT),
  importing('web/app/effects', 'signalling/client', null),
  importing('web/screens/menu', 'web/app/effects', IMPORT),
  importing('web/screens/menu', 'signalling/client', IMPORT),
  importing('web/screens/menu', 'web/app/store', null),
  importing('web/app/store', 'web/app/effects', IMPORT),
  importing('web/app/settings', 'web/screens/menu', IMPORT),
  importing('web/app', 'web/app/effects', IMPORT),
  importing('web/input', 'web/app/settings', IMPORT),
  importing('web/input', 'web/ui', null),
  importing('web/ui/stage', 'web/app/store', IMPORT),
  importing('web/ui', 'web/input', IMPORT),
  using('rules/field', 'Date', GLOBAL),
  using('signalling/netcode', 'document', GLOBAL),
  using('signalling/netcode', 'Buffer', GLOBAL),
  using('web/screens/menu', 'fetch', GLOBAL),
  using('web/screens/menu', 'window.history', GLOBAL),
  using('web/app/store', 'localStorage', GLOBAL),
  using('web/app/shell', 'WebSocket', GLOBAL),
  using('web/ui', 'AudioContext', GLOBAL),
  using('web/app/effects', 'fetch', null),
];

describe('the linter', () => {
  const root = mkdtempSync(join(tmpdir(), 'red-tetris-lint-'));
  let findings: { filename: string; code: string }[];
  const rulesBrokenBy = (file: string) =>
    findings.filter(({ filename }) => filename === file).map(({ code }) => code);
  const write = (file: string, code: string) => {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), code);
  };

  before(() => {
    cpSync('.oxlintrc.json', join(root, '.oxlintrc.json'));
    for (const [index, { folder, code }] of CASES.entries()) write(`${folder}/${index}.ts`, code);
    write('rules/a.ts', "import type { B } from './b.ts'; export type A = B[];");
    write('rules/b.ts', "import type { A } from './a.ts'; export type B = A[];");
    const oxlint = resolve('node_modules/oxlint/bin/oxlint');
    const { stdout } = spawnSync(process.execPath, [oxlint, '--format=json'], { cwd: root });
    findings = JSON.parse(String(stdout)).diagnostics;
  });
  after(() => rmSync(root, { recursive: true }));

  for (const [index, { title, folder, rule }] of CASES.entries()) {
    it(`says that ${title}`, () =>
      assert.deepEqual(rulesBrokenBy(`${folder}/${index}.ts`), rule ? [rule] : []));
  }

  it('finds a circle of type imports', () =>
    assert.deepEqual(rulesBrokenBy('rules/a.ts'), [CYCLE]));
});
