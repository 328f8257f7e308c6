import type { ClockSample } from '../netcode/authority-clock.ts';
import type { Command } from '../protocol/commands.ts';
import type { ServerMessage } from '../protocol/events.ts';
import {
  BEAT_MS,
  beatsIn,
  decodeHeartbeat,
  encodeHeartbeat,
  isPacket,
} from '../protocol/heartbeat.ts';
import { MAX_CHANNEL_PACKET_BYTES } from '../protocol/limits.ts';
import {
  SIGNAL_PREFIX,
  type ClientSignal,
  type Path,
  type ServerSignal,
} from '../protocol/signals.ts';
import { AnsweredChannel } from './answered-channel.ts';
import type { Platform } from './platform.ts';

/** Longer than the server's 3 s, so that a seat is never given up while the server still holds it. */
const SILENCE_BEATS = beatsIn(4500);
/** Room messages need the socket, so it is replaced even if the data channel still works. */
const SOCKET_SILENCE_BEATS = beatsIn(10_000);
const PING_BEATS = beatsIn(1000);
/** The first pings go out on every beat, so that the clock is sharp before any round can start. */
const EAGER_PINGS = 12;

/** Before the connection counts as open: this many pings in a row, or fewer on a slow network. */
const GREETING = { pings: 5, leastPings: 2, ms: 150 };

const MAX_BUFFERED_BYTES = 8 * 1024;

export interface ConnectionOwner {
  /** The first call opens the connection. */
  onPings(samples: readonly ClockSample[]): void;
  onPathChange(): void;
  onMessage(message: ServerMessage): void;
  onPacket(packet: Uint8Array): void;
  onLost(): void;
}

/** One socket to the server and the data channels offered over it, from opening to loss. */
export class ServerConnection {
  private readonly socket: WebSocket;
  private readonly timer = setInterval(() => this.beat(), BEAT_MS);
  private channel: AnsweredChannel | null = null;
  /** The pings so far, until there are enough to open with. */
  private greeting: ClockSample[] | null = [];
  private reportedPath: Path = 'websocket';
  private beats = 0;
  private pongs = 0;
  private silentBeats = 0;

  constructor(
    url: string,
    private readonly platform: Platform,
    private readonly owner: ConnectionOwner,
  ) {
    this.socket = platform.openSocket(url);
    this.socket.binaryType = 'arraybuffer';
    this.socket.onopen = (): void => this.ping();
    this.socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>): void => this.read(data);
    this.socket.onclose = (): void => owner.onLost();
    // An error is always followed by a close, but in Node one that nobody hears is thrown.
    this.socket.onerror = (): void => {};
  }

  get isOpen(): boolean {
    return this.greeting === null;
  }

  get path(): Path {
    return this.channel?.isPath ? 'webrtc' : 'websocket';
  }

  send(message: Command | ClientSignal): void {
    if (this.isWritable) this.socket.send(JSON.stringify(message));
  }

  sendPacket(packet: Uint8Array, overdue: boolean): void {
    const onChannel = this.path === 'webrtc' && packet.length <= MAX_CHANNEL_PACKET_BYTES;
    if (onChannel) this.channel?.send(packet);
    if (!onChannel || overdue) this.sendBytes(packet);
  }

  close(): void {
    clearInterval(this.timer);
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.channel?.close();
  }

  private get isWritable(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  private sendBytes(bytes: Uint8Array): void {
    if (this.isWritable && this.socket.bufferedAmount < MAX_BUFFERED_BYTES) {
      this.socket.send(bytes as Uint8Array<ArrayBuffer>);
    }
  }

  private ping(): void {
    this.sendBytes(encodeHeartbeat({ kind: 'ping', sentAt: performance.now() }));
  }

  private beat(): void {
    this.channel?.beat();
    const onBothPaths = Math.min(++this.silentBeats, this.channel?.silentBeats ?? Infinity);
    if (onBothPaths > SILENCE_BEATS || this.silentBeats > SOCKET_SILENCE_BEATS) {
      return this.owner.onLost();
    }
    if (this.isOpen && (this.pongs < EAGER_PINGS || ++this.beats % PING_BEATS === 0)) this.ping();
    this.reportPath();
  }

  private read(data: string | ArrayBuffer): void {
    this.silentBeats = 0;
    if (typeof data === 'string') return this.readText(data);
    const bytes = new Uint8Array(data);
    if (isPacket(bytes)) return this.owner.onPacket(bytes);
    const heartbeat = decodeHeartbeat(bytes);
    if (heartbeat?.kind === 'pong') this.readPong({ ...heartbeat, receivedAt: performance.now() });
  }

  private readText(text: string): void {
    const message = JSON.parse(text) as ServerMessage | ServerSignal;
    if (!isSignal(message)) return this.owner.onMessage(message);
    this.channel?.follow(message);
    this.reportPath();
  }

  private readPong(sample: ClockSample): void {
    const { greeting } = this;
    this.pongs++;
    if (!greeting) return this.owner.onPings([sample]);
    greeting.push(sample);
    const spentMs = sample.receivedAt - (greeting[0] ?? sample).sentAt;
    const needed = spentMs < GREETING.ms ? GREETING.pings : GREETING.leastPings;
    if (greeting.length < needed) return this.ping();
    this.greeting = null;
    this.requestChannel();
    this.owner.onPings(greeting);
  }

  private requestChannel(): void {
    if (!this.platform.loadPeer) return;
    this.channel = new AnsweredChannel(this.platform.loadPeer, {
      signal: (signal) => this.send(signal),
      onPacket: (packet) => this.owner.onPacket(packet),
    });
  }

  private reportPath(): void {
    if (this.path === this.reportedPath) return;
    this.reportedPath = this.path;
    this.owner.onPathChange();
  }
}

function isSignal(message: ServerMessage | ServerSignal): message is ServerSignal {
  return message.event.startsWith(SIGNAL_PREFIX);
}
