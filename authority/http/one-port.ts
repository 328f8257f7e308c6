import { once } from 'node:events';
import * as http from 'node:http';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import * as tls from 'node:tls';
import { AddressQuota } from '../../signalling/server/address-quota.ts';
import { stackOf } from '../../signalling/server/link-log.ts';
import { Scheduler, type WorkQueue } from '../../signalling/server/scheduler.ts';
import { StartError } from '../cli/start-error.ts';
import type { Log } from '../log.ts';
import type { Credentials } from './certificate.ts';
import { PacedSocket } from './paced-socket.ts';

export interface Handlers {
  readonly request: http.RequestListener;
  readonly upgrade: (request: http.IncomingMessage, stream: Duplex, head: Buffer) => void;
}

const TLS_HANDSHAKE = 0x16;
const FIRST_BYTE_MS = 10_000;
/** So that a client that never reads its response does not hold it in memory for ever. */
const STUCK_MS = 60_000;
const TIMEOUTS = {
  headersTimeout: 10_000,
  requestTimeout: 20_000,
  connectionsCheckingInterval: 2000,
};

/**
 * Node hands over the connection of any request that offers an upgrade. Only a WebSocket's is wanted:
 * any other, such as curl's offer of HTTP/2, is to be answered as if it had not been made.
 */
class Request extends http.IncomingMessage {
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    const isWebSocket = (): boolean => this.headers.upgrade?.toLowerCase() === 'websocket';
    return this.offersUpgrade && (this.method === 'CONNECT' || isWebSocket());
  }

  set upgrade(isOffered: boolean) {
    this.offersUpgrade = isOffered;
  }
}

/** Serves HTTP and HTTPS on one port, told apart by a connection's first byte. */
export class OnePort {
  private readonly front = createServer({ noDelay: true }, (socket) => this.sort(socket));
  private readonly http = http
    .createServer({ ...TIMEOUTS, IncomingMessage: Request })
    .setTimeout(STUCK_MS);
  private readonly tls: tls.Server;
  /** Not the link's scheduler, so that no crowd of requests stands in line before a player. */
  private readonly scheduler = new Scheduler();
  private readonly sockets = new Set<Socket>();
  private readonly quota: AddressQuota;

  constructor(
    credentials: Credentials,
    socketsPerAddress: number,
    private readonly log: Log,
  ) {
    const options = {
      ...credentials,
      ALPNProtocols: ['http/1.1'],
      handshakeTimeout: FIRST_BYTE_MS,
    };
    this.tls = tls.createServer(options, (socket) =>
      this.readRequests(socket, this.queueFor(socket)),
    );
    this.tls.on('tlsClientError', (_, socket) => socket.destroy());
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
    this.http.on('request', (incoming, response) => {
      if (incoming.socket instanceof PacedSocket) incoming.socket.awaitAnswer(incoming, response);
      request(incoming, response);
    });
    this.http.on('upgrade', (incoming, paced: PacedSocket, head) =>
      upgrade(incoming, paced.release(), head),
    );
    // A server enforces its timeouts only once it believes that it is listening.
    this.http.emit('listening');
  }

  /** How long a connection may be idle between two requests. */
  keepAliveFor(ms: number): void {
    this.http.keepAliveTimeout = ms;
  }

  useCredentials(credentials: Credentials): void {
    this.tls.setSecureContext(credentials);
  }

  close(): void {
    for (const server of [this.front, this.http, this.tls]) server.close();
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
      const queue = this.queueFor(socket);
      if (first[0] !== TLS_HANDSHAKE) return this.readRequests(socket, queue);
      // A handshake costs as much as many requests, so it takes its turn too.
      queue.push(() => socket.destroyed || this.tls.emit('connection', socket));
    });
  }

  private readRequests(socket: Socket, queue: WorkQueue): void {
    this.http.emit('connection', new PacedSocket(socket, queue));
  }

  private queueFor(socket: Socket): WorkQueue {
    return this.scheduler.open((error) => {
      this.log('request fault', { error: stackOf(error) });
      socket.destroy();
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
