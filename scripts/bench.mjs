// `npm run bench` and `npm run soak`. They are bundled first: tsx would slow the code being timed.

import { install } from './install.mjs';
import { node } from './run.mjs';

await install();
await import('./build.mjs');
const { buildSync } = await import('esbuild');
const [entry, ...words] = process.argv.slice(2);
buildSync({
  entryPoints: [
    ...['main', 'soak', 'load', 'lossy-duel', 'bare-server', 'staller'].map((name) => ({
      in: `test/bench/${name}.ts`,
      out: name,
    })),
    { in: 'signalling/server/peer-process.ts', out: 'peer-process' },
  ],
  outdir: '.cache',
  bundle: true,
  format: 'esm',
  platform: 'node',
  packages: 'external',
});
node([`.cache/${entry}.js`, ...words]);
