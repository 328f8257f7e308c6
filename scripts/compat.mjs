// `npm run compat [paths]`: what the oldest browsers lack in the page's sources.
import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { parseAst } from 'rollup/parseAst';
import { ownNames, scriptFaults } from './build/compat/script.mjs';
import { embeddedStyleFaults, styleFaults } from './build/compat/styles.mjs';
import { sourceFiles } from './sources.mjs';

const wanted = process.argv.slice(2);
const isWanted = (path) => wanted.length === 0 || wanted.some((start) => path.startsWith(start));
const paths = sourceFiles(['web', 'rules', 'signalling']).filter(
  (path) => !path.startsWith('signalling/server/'),
);
const read = (path) => readFileSync(path, 'utf8');
const modules = paths
  .filter((path) => /(?<!\.d)\.ts$/.test(path))
  .map((path) => {
    const { code } = transformSync(read(path), {
      loader: 'ts',
      target: 'es2022',
      tsconfigRaw: read('tsconfig.json'),
    });
    return { path, code, program: parseAst(code) };
  });
const { members } = ownNames(modules.map(({ program }) => program));

// The build sees these libraries' own members, and this script doesn't read them.
for (const name of ['destroy', 'fallback', 'union', 'variant']) members.add(name);

function report(path, faults) {
  for (const fault of faults) console.log(`${path}: ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}

for (const path of paths.filter((it) => it.endsWith('.css') && isWanted(it)))
  report(path, styleFaults(read(path)));
for (const { path, code, program } of modules.filter((it) => isWanted(it.path))) {
  const names = { ...ownNames([program]), members };
  report(path, [...embeddedStyleFaults(program), ...scriptFaults({ path, code, program }, names)]);
}
