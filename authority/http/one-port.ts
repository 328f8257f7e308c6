import { once } from 'node:events';
import * as http from 'node:http';
import * as https from 'node:https';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { AddressQuota } from '../../signalling/server/address-quota.ts';
import { StartError } from '../cli/start-error.ts';
import type { Credentials } from './certificate.ts';

export interface Handlers {
  readonly request: http.RequestListener;
  readonly upgrade: (request: http.IncomingMessage, stream: Duplex, head: Buffer) => void;
}

const TLS_HANDSHAKE = 0x16;
const FIRST_BYTE_MS = 10_000;
const TIMEOUTS = {
  headersTimeout: 10_000,
  requestTimeout: 20_000,
  connectionsCheckingInterval: 2000,
};

/** Serves HTTP and HTTPS on one port, told apart by a connection's first byte. */
export class OnePort {
  private readonly front = createServer({ noDelay: true }, (socket) => this.sort(socket));
  private readonly plain = http.createServer(TIMEOUTS);
  private readonly secure: https.Server;
  private readonly sockets = new Set<Socket>();
  private readonly quota: AddressQuota;

  constructor(credentials: Credentials, socketsPerAddress: number) {
    this.secure = https.createServer({
      ...TIMEOUTS,
      ...credentials,
      handshakeTimeout: FIRST_BYTE_MS,
    });
    this.quota = new AddressQuota(socketsPerAddress);
  }

  /** Gives the port, which is a free one if 0 was asked for. */
  async listen(port: number, host: string | undefined): Promise<number> {
    try {
      await once(this.front.listen(port, host), 'listening');
    } catch (error) {
      throw new StartError(whyNotListening(error as NodeJS.ErrnoException, port, host));
    }
    // Running out of file descriptors costs one connection, not the server.
    this.front.on('error', () => {});
    return (this.front.address() as AddressInfo).port;
  }

  serve({ request, upgrade }: Handlers): void {
    // A server enforces its timeouts only once it believes that it is listening.
    for (const server of [this.plain, this.secure]) {
      server.on('request', request).on('upgrade', upgrade).emit('listening');
    }
  }

  useCredentials(credentials: Credentials): void {
    this.secure.setSecureContext(credentials);
  }

  close(): void {
    for (const server of [this.front, this.plain, this.secure]) server.close();
    for (const socket of this.sockets) socket.destroy();
  }

  private sort(socket: Socket): void {
    const address = socket.remoteAddress ?? '';
    socket.on('error', () => socket.destroy());
    if (!this.quota.take(address)) return void socket.destroy();
    const silence = setTimeout(() => socket.destroy(), FIRST_BYTE_MS);
    this.sockets.add(socket);
    socket.once('close', () => {
      clearTimeout(silence);
      this.sockets.delete(socket);
      this.quota.release(address);
    });
    socket.once('data', (first: Buffer) => {
      clearTimeout(silence);
      socket.pause().unshift(first);
      if (first[0] === TLS_HANDSHAKE) return void this.secure.emit('connection', socket);
      this.plain.emit('connection', socket);
      // TLS starts reading by itself, and would lose the first bytes if it were resumed.
      socket.resume();
    });
  }
}

function whyNotListening(
  { code, message }: NodeJS.ErrnoException,
  port: number,
  host = '',
): string {
  switch (code) {
    case 'EADDRINUSE':
      return `Port ${port} is in use. Stop the other program, or choose another with --port.`;
    case 'EACCES':
      return `Port ${port} needs more rights than this user has. Choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
      return `--host ${host} is not an address of this machine.`;
    default:
      return `Cannot listen on port ${port}: ${message}`;
  }
}
