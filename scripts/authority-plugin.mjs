import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import { freePort } from './loopback.mjs';
import { ROOT } from './sources.mjs';

/**
 * A plugin for the dev server and the test runner: runs an authority on loopback, given Node's
 * arguments for it, and passes its routes on to it.
 */
export function authorityPlugin(nodeArguments, { quiet = false } = {}) {
  let authority;
  return {
    name: 'authority',
    async serverStart({ app, server }) {
      const port = await freePort();
      const flags = ['--host', '127.0.0.1', '--port', `${port}`];
      authority = spawn(process.execPath, [...nodeArguments, ...flags], {
        cwd: ROOT,
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      process.on('exit', () => authority.kill());
      // Left to itself, SIGTERM ends a process without its `exit` event.
      process.on('SIGTERM', () => process.exit(1));
      // Its log is worth showing, but its banner names a port that is not the one to open.
      const lines = createInterface({ input: authority.stdout });
      if (!quiet) lines.on('line', (line) => /^\d{4}-/.test(line) && console.log(line));
      app.middleware.unshift((context, next) =>
        /^\/-\/(api|health|metrics)/.test(context.path) ? forward(context, port) : next(),
      );
      server.on(
        'upgrade',
        (upgrade, socket) =>
          upgrade.url.startsWith('/-/ws') && forwardSocket(upgrade, socket, port),
      );
      await once(authority.stdout, 'data');
    },
    serverStop: () => void authority.kill(),
  };
}

function forward(context, port) {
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
  req.pipe(forwarded.on('error', () => res.destroy()));
}

function forwardSocket({ url, headers }, socket, port) {
  const target = connect({ port, host: '127.0.0.1', noDelay: true });
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  target.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
  socket.on('error', () => target.destroy()).pipe(target);
  target.on('error', () => socket.destroy()).pipe(socket);
}
