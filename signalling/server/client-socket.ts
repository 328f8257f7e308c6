import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import { MAX_MESSAGE_BYTES } from '../protocol/limits.ts';
import type { LinkCounters, LinkRefusal } from './figures.ts';
import { paceReading } from './paced-reader.ts';
import type { Job, WorkQueue } from './scheduler.ts';

/** RFC 6455's close codes. */
export const CLOSE_CODE = { normal: 1000, goingAway: 1001, policy: 1008, tryLater: 1013 };

/** With this much unsent, a packet would be stale on arrival, and a later one will replace it. */
const PACKET_BACKLOG_BYTES = 8 * 1024;
/** Messages cannot be skipped, so a client with this much unsent is given up. */
const MESSAGE_BACKLOG_BYTES = 1024 * 1024;

/** A close frame holds 123 bytes of reason. */
const MAX_REASON_LENGTH = 123;

export interface UpgradedSocket {
  readonly socket: WebSocket;
  /** The TCP or TLS stream beneath it. */
  readonly stream: Duplex;
}

export interface SocketListener {
  /** The server left what the client had sent unread for this long. */
  onWaited(ms: number): void;
  /** Called for every frame, before it is decoded. Returns whether to read it. */
  admit(kind: 'message' | 'packet', text?: Buffer): boolean;
  onText(text: string): void;
  onBytes(bytes: Uint8Array): void;
  /** Called at most once, and never from within a call to the socket. */
  onClose(reason: string): void;
}

/**
 * One client's WebSocket, which neither queues without bound nor reports its end twice. All that it
 * reads is handled as jobs in the connection's work queue.
 */
export class ClientSocket {
  private readonly socket: WebSocket;
  private readonly stream: Duplex;
  private ended = false;

  constructor(
    { socket, stream }: UpgradedSocket,
    private readonly queue: WorkQueue,
    private readonly counters: LinkCounters,
    private readonly listener: SocketListener,
  ) {
    this.socket = socket;
    this.stream = stream;
    paceReading(stream, queue, (ms) => listener.onWaited(ms));
    socket.on('message', (data: Buffer, isBinary) => {
      if (this.ended) return;
      if (isBinary) {
        if (listener.admit('packet')) this.whileOpen(() => listener.onBytes(data));
      } else if (listener.admit('message', data)) {
        this.whileOpen(() => listener.onText(data.toString()));
      }
    });
    socket.on('ping', (data) => {
      if (!this.ended && listener.admit('packet') && this.isKeepingUp) socket.pong(data);
    });
    socket.on('pong', () => this.ended || listener.admit('packet'));
    socket.on('error', (error: NodeJS.ErrnoException) => {
      const isTooLarge = error.code === 'WS_ERR_UNSUPPORTED_MESSAGE_LENGTH';
      if (isTooLarge) counters.refusals.message_size++;
      const tooLarge = `a message was larger than ${MAX_MESSAGE_BYTES} bytes`;
      queue.push(() => this.end(isTooLarge ? tooLarge : error.message));
    });
    // In the queue, so that a client's last messages count although it closed right after them.
    socket.on('close', (code) => queue.push(() => this.end(describeClose(code))));
  }

  get isOpen(): boolean {
    return !this.ended;
  }

  /** Queues a job that is skipped if the socket has ended by its turn. */
  whileOpen(job: Job): void {
    this.queue.push(() => this.ended || job());
  }

  sendText(text: string): void {
    if (this.ended) return;
    if (this.socket.bufferedAmount > MESSAGE_BACKLOG_BYTES) {
      return this.expel('slow_reader', 'the client is too far behind in reading');
    }
    // One packet of actions is up to 40 messages to each plain client: they share a system call.
    if (!this.stream.writableCorked) {
      this.stream.cork();
      queueMicrotask(() => this.stream.uncork());
    }
    this.socket.send(text);
  }

  sendBytes(bytes: Uint8Array): void {
    // A copy into Node's pool is cheaper than the ArrayBuffer that ws would have V8 make.
    if (!this.ended && this.isKeepingUp) this.socket.send(Buffer.from(bytes));
  }

  ping(): void {
    this.socket.ping();
  }

  /** Closes the socket because the client broke a limit. */
  expel(refusal: LinkRefusal, reason: string): void {
    if (this.ended) return;
    this.counters.refusals[refusal]++;
    this.close(CLOSE_CODE.policy, reason);
  }

  close(code: number, reason: string): void {
    if (this.ended) return;
    this.socket.close(code, reason.replaceAll(/[^ -~]/g, '?').slice(0, MAX_REASON_LENGTH));
    this.end(reason);
  }

  private get isKeepingUp(): boolean {
    return this.socket.bufferedAmount <= PACKET_BACKLOG_BYTES;
  }

  private end(reason: string): void {
    if (this.ended) return;
    this.ended = true;
    // A room that is sending to its members must not lose one in the middle of doing so.
    queueMicrotask(() => this.listener.onClose(reason));
  }
}

const NO_CLOSE_FRAME = 1006;

function describeClose(code: number): string {
  return code === NO_CLOSE_FRAME ? 'the socket broke' : `closed by the client (${code})`;
}
