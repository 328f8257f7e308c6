import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { rollup } from 'rollup';
import config from '../../rollup.config.mjs';
import { lowerStyles } from '../../scripts/build/compat/lower.mjs';
import { styleFaults } from '../../scripts/build/compat/styles.mjs';
import { removeFolder, temporaryFolder } from '../support/server.ts';

const folder = temporaryFolder();
after(() => removeFolder(folder));

/** Runs the steps of the page's own build that look at browsers, on one module and one library. */
async function build(source: string, library = ''): Promise<string> {
  mkdirSync(join(folder, 'node_modules/library'), { recursive: true });
  writeFileSync(join(folder, 'node_modules/library/index.js'), library);
  writeFileSync(join(folder, 'main.ts'), `import 'library'; ${source}`);
  const steps = /^(node-resolve|esbuild|check-browsers|lower-script)$/;
  const plugins = config[0].plugins.filter(({ name }) => steps.test(name));
  const bundle = await rollup({ input: join(folder, 'main.ts'), plugins, onwarn: () => {} });
  return (await bundle.generate({})).output[0].code;
}

describe('the build', () => {
  const slips: [source: string, complaint: RegExp][] = [
    ['structuredClone(a)', /main\.ts: structuredClone is not in Chrome 87/],
    ['AbortSignal.any(a)', /AbortSignal\.any is not in/],
    ['crypto.randomUUID()', /crypto\.randomUUID is not in/],
    ['form.requestSubmit()', /\.requestSubmit is not in Safari 15/],
    ['element.inert = true', /\.inert is not in/],
    ['a.match(/(?<=a)b/)', /Lookbehind assertions/],
    ['await a', /Top-level await/],
    ['css`${other}\n@media ${SMALL} { a { zoom: ${2} } }`', /zoom is not in Firefox 102/],
    ['element.matches(":is(a, b)")', /:is is not in Chrome 87/],
    ['html`<i .style=${`translate:${x}px`}></i>`', /translate is not in Chrome 87/],
    ['element.animate({ scale: [0, 1] })', /scale is not in Chrome 87/],
  ];
  for (const [source, complaint] of slips)
    it(`fails on ${source.replace('\n', ' ')}`, () => assert.rejects(build(source), complaint));

  it('fails on a library’s slip', () =>
    assert.rejects(build('', 'Object.groupBy(a, b)'), /library.index\.js: Object\.groupBy/));

  it('passes what is polyfilled, asked for first or our own, and lowers newer syntax', async () => {
    const source = 'a.toSorted().at(-1); navigator.wakeLock?.request(); b({ union() {} }).union()';
    const code = await build(source, 'class A { static { run() } }');
    assert.match(code, /run\(\)/);
    assert.doesNotMatch(code, /static \{/);
  });
});

describe('a style', () => {
  const verdicts: [css: string, lacked: string][] = [
    ['a { color: color-mix(in srgb, red, blue) }', 'color-mix()'],
    ['a { --scale: round(1.5, 1) }', 'round()'],
    ['a { height: 100dvh }', 'dvh'],
    ['a { height: 100vh; height: 100dvh }', ''],
    ['a { height: 100vh; height: calc(100dvh - var(--bar)) }', 'dvh'],
    ['@supports (aspect-ratio: 1) { a { aspect-ratio: 1 } }', ''],
    ['a { overflow: clip }', 'overflow: clip'],
    ['a:has(b) { top: 0 }', ':has'],
    ['a:not(b, c) { top: 0 }', 'More than one simple selector in :not()'],
    ['a:focus-visible { top: 0 }', ''],
    ['a:hover, a:focus-visible { top: 0 }', ':focus-visible beside other selectors'],
    ['a { & b { top: 0 } }', 'Nesting'],
    ['@container (min-width: 1px) { a { top: 0 } }', '@container'],
    ['@media (width > 1px) { a { top: 0 } }', 'A range in @media'],
  ];
  for (const [css, lacked] of verdicts) {
    it(`${css} ${lacked ? 'is refused' : 'passes'}`, () => {
      assert.equal(
        styleFaults(css)
          .map((fault) => fault.split(' is not in')[0])
          .join(),
        lacked,
      );
    });
  }

  it('gets the prefixes and older spellings that let it pass', () => {
    assert.equal(
      lowerStyles('a { user-select: none; place-self: end center; overflow-wrap: anywhere }'),
      'a{-webkit-user-select:none;user-select:none;place-self:flex-end center;place-self:end center;' +
        'overflow-wrap:break-word;overflow-wrap:anywhere}',
    );
  });
});
