// `npm run dev`: the page from its sources, reloaded on change, in front of a server that restarts.
// Flags go on to that server.

import { authorityPlugin } from './authority-plugin.mjs';
import { install } from './install.mjs';
import { stopWithLauncher } from './launcher.mjs';
import { LOOPBACK_NAME } from './loopback.mjs';
import { ROOT } from './sources.mjs';

await install();
await import('./build.mjs');
const { startDevServer } = await import('@web/dev-server');
const { esbuildPlugin } = await import('@web/dev-server-esbuild');
const { fumenPlugin } = await import('./fumen-plugin.mjs');
const { xliffPlugin } = await import('./build/xliff-plugin.mjs');

function pageForEveryRoute(context, next) {
  if (context.accepts()[0] === 'text/html') context.url = '/web/index.html';
  return next();
}

const port = Number(process.env.PORT ?? 8000);
await startDevServer({
  readCliArgs: false,
  readFileConfig: false,
  logStartMessage: false,
  config: {
    rootDir: ROOT,
    hostname: LOOPBACK_NAME,
    port,
    watch: true,
    clearTerminalOnReload: false,
    nodeResolve: { browser: true },
    middleware: [pageForEveryRoute],
    plugins: [
      authorityPlugin([
        '--import',
        'tsx',
        '--watch',
        'authority/main.ts',
        '--data',
        '.cache/dev-data',
        ...process.argv.slice(2),
      ]),
      fumenPlugin(),
      xliffPlugin(),
      esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }),
    ],
  },
});
stopWithLauncher();
console.log(`Open http://localhost:${port}`);
