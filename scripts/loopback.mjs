import { once } from 'node:events';
import { createServer } from 'node:net';

/**
 * Given `localhost` or `127.0.0.1`, the dev server and the test runner listen on every interface
 * and serve the project's files there. They take any other spelling at its word.
 */
export const LOOPBACK_NAME = 'LOCALHOST';

/** A TCP port that was free a moment ago. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
