import { STATUS_CODES, type IncomingMessage } from 'node:http';
import type { LinkServer } from '../../signalling/server/link-server.ts';
import type { Options } from '../cli/flags.ts';
import type { Doorkeeper } from './doorkeeper.ts';
import type { Handlers } from './one-port.ts';
import { visitorOf, type Visitor } from './visitor.ts';

/** Hands a WebSocket's request to the link, once its route, origin and password are checked. */
export function upgradeHandler(
  options: Options,
  doorkeeper: Doorkeeper,
  links: LinkServer,
): Handlers['upgrade'] {
  function denialOf(
    request: IncomingMessage,
    visitor: Visitor,
  ): { status: number; err: string } | null {
    if (request.url?.split('?')[0] !== '/-/ws') return { status: 404, err: 'not found' };
    if (options.httpsOnly && !visitor.isSecure)
      return { status: 403, err: 'this server takes only wss:' };
    if (visitor.isForeign) return { status: 403, err: 'another origin may not connect' };
    return doorkeeper.check(request.headers, visitor.address);
  }

  return (request, stream, head) => {
    const visitor = visitorOf(request, options.trustProxy);
    const denial = denialOf(request, visitor);
    if (!denial) return links.upgrade(request, stream, head, visitor.address);
    const body = JSON.stringify({ err: denial.err });
    const lines = [
      `HTTP/1.1 ${denial.status} ${STATUS_CODES[denial.status]}`,
      'Connection: close',
      'Content-Type: application/json',
      `Content-Length: ${body.length}`,
    ];
    stream.on('error', () => stream.destroy());
    stream.end(`${lines.join('\r\n')}\r\n\r\n${body}`, () => stream.destroy());
  };
}
