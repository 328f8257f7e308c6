import { STATUS_CODES, type IncomingMessage } from 'node:http';
import { failure, type Failure } from '../../signalling/protocol/api-failures.ts';
import type { LinkServer } from '../../signalling/server/link-server.ts';
import type { Options } from '../cli/flags.ts';
import type { Doorkeeper } from './doorkeeper.ts';
import type { Handlers } from './one-port.ts';
import type { ProxyFaults } from './proxy-faults.ts';
import { visitorOf, type Visitor } from './visitor.ts';

/** Hands a WebSocket's request to the link, once its route, origin and password are checked. */
export function upgradeHandler(
  options: Options,
  doorkeeper: Doorkeeper,
  proxyFaults: ProxyFaults,
  links: LinkServer,
): Handlers['upgrade'] {
  function denialOf(request: IncomingMessage, visitor: Visitor): Failure | null {
    if (request.url?.split('?')[0] !== `${options.basePath}/-/ws`) return failure('not_found');
    if (options.httpsOnly && !visitor.isSecure) return failure('secure_only');
    if (visitor.isForeign) return failure('foreign_socket');
    return doorkeeper.check(request.headers, visitor.address);
  }

  return (request, stream, head) => {
    const visitor = visitorOf(request, options.trustProxy);
    const denial = denialOf(request, visitor);
    if (!denial) return links.upgrade(request, stream, head, visitor.address);
    if (denial.body.reason === 'foreign_socket') proxyFaults.note('wrong_host', request.headers);
    const body = JSON.stringify(denial.body);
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
