import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { Duplex } from 'node:stream';
import { TLSSocket } from 'node:tls';
import { readPortion } from '../../signalling/server/paced-reader.ts';
import type { WorkQueue } from '../../signalling/server/scheduler.ts';

const END_OF_HEADERS = '\r\n\r\n';

type Done = (error?: Error | null) => void;

/**
 * What the HTTP server sees of a socket. Left to itself, Node starts every request in a TCP chunk
 * at once and keeps all their responses. Here it is fed one request at a time, as jobs in the
 * connection's queue, and the next only when the last response has been sent.
 */
export class PacedSocket extends Duplex {
  readonly remoteAddress: string | undefined;
  readonly encrypted: boolean;
  private readonly unanswered = new Set<IncomingMessage>();
  private isWanted = false;
  private isQueued = false;
  private isReleased = false;

  private readonly relays = {
    readable: () => this.queueFeed(),
    end: () => this.push(null),
    timeout: () => this.emit('timeout'),
    close: () => this.destroy(),
  };

  constructor(
    private readonly socket: Socket,
    private readonly queue: WorkQueue,
  ) {
    super({ readableHighWaterMark: 0 });
    this.remoteAddress = socket.remoteAddress;
    this.encrypted = socket instanceof TLSSocket;
    socket.on('error', () => socket.destroy());
    for (const [event, relay] of Object.entries(this.relays)) socket.on(event, relay);
  }

  /** Holds back whatever follows this request until its response has left. */
  awaitAnswer(request: IncomingMessage, response: ServerResponse): void {
    this.unanswered.add(request);
    response.once('close', () => {
      this.unanswered.delete(request);
      this.queueFeed();
    });
  }

  /** Gives the socket back, with all that is unread, when it stops speaking HTTP. */
  release(): Socket {
    for (const [event, relay] of Object.entries(this.relays)) this.socket.off(event, relay);
    this.isReleased = true;
    return this.socket;
  }

  /** The HTTP server calls this and the next as it would a socket's. */
  setTimeout(ms: number): this {
    this.socket.setTimeout(ms);
    return this;
  }

  destroySoon(): void {
    this.end(() => this.destroy());
  }

  override _read(): void {
    this.isWanted = true;
    this.queueFeed();
  }

  override _writev(writes: { chunk: Buffer }[], done: Done): void {
    this.socket.cork();
    writes.forEach(({ chunk }, index) =>
      this.socket.write(chunk, index === writes.length - 1 ? done : undefined),
    );
    this.socket.uncork();
  }

  override _final(done: Done): void {
    this.socket.end(() => done());
  }

  override _destroy(error: Error | null, done: Done): void {
    this.socket.destroy();
    done(error);
  }

  /** A request whose body is still to come must be fed, or it would never be answered. */
  private get mayFeed(): boolean {
    const isAnswering = [...this.unanswered].some(({ complete }) => complete);
    return this.isWanted && !isAnswering && !this.isReleased && !this.destroyed;
  }

  private queueFeed(): void {
    if (this.isQueued || !this.mayFeed) return;
    this.isQueued = true;
    this.queue.push(() => this.feed());
  }

  private feed(): void {
    this.isQueued = false;
    const portion = this.mayFeed ? readPortion(this.socket) : null;
    if (!portion) return;
    const blankLine = portion.indexOf(END_OF_HEADERS);
    const length = blankLine < 0 ? portion.length : blankLine + END_OF_HEADERS.length;
    this.socket.unshift(portion.subarray(length));
    this.isWanted = false;
    this.push(portion.subarray(0, length));
  }
}
