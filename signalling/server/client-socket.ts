import type { WebSocket } from 'ws';
import { MAX_MESSAGE_BYTES } from '../protocol/limits.ts';
import type { LinkCounters, LinkRefusal } from './figures.ts';

/** RFC 6455's close codes. */
export const CLOSE_CODE = { normal: 1000, goingAway: 1001, policy: 1008, tryLater: 1013 };

/** With this much unsent, a packet would be stale on arrival, and a later one will replace it. */
const PACKET_BACKLOG_BYTES = 8 * 1024;
/** Messages cannot be skipped, so a client with this much unsent is given up. */
const MESSAGE_BACKLOG_BYTES = 1024 * 1024;

/** A close frame holds 123 bytes of reason. */
const MAX_REASON_LENGTH = 123;

export interface SocketListener {
  /** Called for every frame, before it is decoded. Returns whether to read it. */
  admit(kind: 'message' | 'packet', text?: Buffer): boolean;
  onText(text: string): void;
  onBytes(bytes: Uint8Array): void;
  /** Called at most once, and never from within a call to the socket. */
  onClose(reason: string): void;
}

/** One client's WebSocket, which neither queues without bound nor reports its end twice. */
export class ClientSocket {
  private ended = false;

  constructor(
    private readonly socket: WebSocket,
    private readonly counters: LinkCounters,
    private readonly listener: SocketListener,
  ) {
    socket.on('message', (data: Buffer, isBinary) => {
      if (this.ended) return;
      if (isBinary) {
        if (listener.admit('packet')) listener.onBytes(data);
      } else if (listener.admit('message', data)) listener.onText(data.toString());
    });
    socket.on('ping', (data) => {
      if (!this.ended && listener.admit('packet') && this.isKeepingUp) socket.pong(data);
    });
    socket.on('pong', () => this.ended || listener.admit('packet'));
    socket.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'WS_ERR_UNSUPPORTED_MESSAGE_LENGTH') return this.end(error.message);
      counters.refusals.message_size++;
      this.end(`a message was larger than ${MAX_MESSAGE_BYTES} bytes`);
    });
    socket.on('close', (code) => this.end(describeClose(code)));
  }

  get isOpen(): boolean {
    return !this.ended;
  }

  sendText(text: string): void {
    if (this.ended) return;
    if (this.socket.bufferedAmount <= MESSAGE_BACKLOG_BYTES) this.socket.send(text);
    else this.expel('slow_reader', 'the client is too far behind in reading');
  }

  sendBytes(bytes: Uint8Array): void {
    // A copy into Node's pool is cheaper than the ArrayBuffer that ws would have V8 make.
    if (!this.ended && this.isKeepingUp) this.socket.send(Buffer.from(bytes));
  }

  ping(): void {
    this.socket.ping();
  }

  /** Leaves what the client sends in the network's buffers, where it costs the server nothing. */
  pause(): void {
    this.socket.pause();
  }

  resume(): void {
    if (this.socket.isPaused) this.socket.resume();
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
