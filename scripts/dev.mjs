// `npm run dev`: the page from its sources, reloaded on change, in front of a server that restarts.

import { spawn } from 'node:child_process';
import { request } from 'node:http';
import { connect } from 'node:net';
import { install } from './install.mjs';
import { freePort, LOOPBACK_NAME } from './loopback.mjs';
import { ROOT } from './sources.mjs';

await install();
await import('./build.mjs');
const { startDevServer } = await import('@web/dev-server');
const { esbuildPlugin } = await import('@web/dev-server-esbuild');

const port = await freePort();
const flags = ['--host', '127.0.0.1', '--port', `${port}`, '--data', '.cache/dev-data'];
const authority = spawn(
  process.execPath,
  ['--import', 'tsx', '--watch', 'authority/main.ts', ...flags],
  {
    cwd: ROOT,
    stdio: 'inherit',
  },
);
process.on('exit', () => authority.kill());

function forwardApi(context, next) {
  if (!/^\/-\/(api|health|metrics)/.test(context.path)) return next();
  const { req, res } = context;
  context.respond = false;
  const options = {
    host: '127.0.0.1',
    port,
    path: req.url,
    method: req.method,
    headers: req.headers,
  };
  const forwarded = request(options, (answer) =>
    answer.pipe(res.writeHead(answer.statusCode, answer.headers)),
  );
  req.pipe(forwarded.on('error', () => res.writeHead(502).end()));
  return undefined;
}

function pageForEveryRoute(context, next) {
  if (context.accepts()[0] === 'text/html') context.url = '/web/index.html';
  return next();
}

const { server } = await startDevServer({
  readCliArgs: false,
  readFileConfig: false,
  config: {
    rootDir: ROOT,
    hostname: LOOPBACK_NAME,
    port: Number(process.env.PORT ?? 8000),
    watch: true,
    clearTerminalOnReload: false,
    nodeResolve: { browser: true },
    middleware: [forwardApi, pageForEveryRoute],
    plugins: [esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' })],
  },
});

server.on('upgrade', ({ url, headers }, socket) => {
  if (!url.startsWith('/-/ws')) return;
  const target = connect(port, '127.0.0.1');
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  target.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
  for (const [from, to] of [
    [socket, target],
    [target, socket],
  ])
    from.on('error', () => to.destroy()).pipe(to);
});
