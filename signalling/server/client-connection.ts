import type { Envelope } from '../protocol/commands.ts';
import { Refusal } from '../protocol/errors.ts';
import { beatsIn, decodeHeartbeat, encodeHeartbeat, isPacket } from '../protocol/heartbeat.ts';
import { CLIENT_RATE, MAX_CHANNEL_PACKET_BYTES } from '../protocol/limits.ts';
import { refusal } from '../protocol/refusals.ts';
import { SIGNAL_PREFIX, type Path, type ServerSignal } from '../protocol/signals.ts';
import { ClientSocket, CLOSE_CODE, type UpgradedSocket } from './client-socket.ts';
import type { AcceptConnection, Connection, ConnectionListener } from './connection.ts';
import type { LinkCounters } from './figures.ts';
import { encodeRefusal, parseEnvelope, parseSignal } from './incoming.ts';
import { stackOf, type LinkLog } from './link-log.ts';
import { OfferedChannel, REST_BEATS, type WebRtc } from './offered-channel.ts';
import type { Scheduler, WorkQueue } from './scheduler.ts';
import { Throttle } from './throttle.ts';

const SILENCE_SECONDS = 3;
const SILENCE_BEATS = beatsIn(SILENCE_SECONDS * 1000);
/**
 * A client that is quieter than a page, which asks the time every second, is sent a WebSocket ping.
 * Even a hidden tab's browser answers that.
 */
const PING_BEATS = beatsIn(1200);
/**
 * A data channel has no back-pressure, so with this many jobs waiting its packets are dropped. They
 * count as lost on the way: the client sends their actions again.
 */
const MAX_WAITING_PACKETS = 32;

const TOO_FAST = refusal('too_many_messages', { limit: CLIENT_RATE.perSecond });

/** What all the connections of one server share. */
export interface ConnectionContext {
  readonly accept: AcceptConnection;
  readonly now: () => number;
  readonly log: LinkLog;
  readonly counters: LinkCounters;
  readonly webrtc: WebRtc | null;
  readonly scheduler: Scheduler;
  onClosed(connection: ClientConnection): void;
}

/** Joins a client's socket and data channel into the one connection that the authority sees. */
export class ClientConnection implements Connection {
  private readonly queue: WorkQueue;
  private readonly socket: ClientSocket;
  private readonly throttles = { message: new Throttle(), packet: new Throttle() };
  private listener: ConnectionListener | null = null;
  private channel: OfferedChannel | null = null;
  private silentBeats = 0;
  private beatsSincePacket = 0;

  constructor(
    readonly id: number,
    readonly address: string,
    socket: UpgradedSocket,
    private readonly context: ConnectionContext,
  ) {
    this.queue = context.scheduler.open((error) => this.logFault(error));
    this.socket = new ClientSocket(socket, this.queue, context.counters, {
      onWaited: (ms) => {
        this.throttles.message.excuse(ms);
        this.throttles.packet.excuse(ms);
      },
      admit: (kind, text) => this.admit(kind, text),
      onText: (text) => this.readText(text),
      onBytes: (bytes) => this.readBytes(bytes),
      onClose: (reason) => this.finish(reason),
    });
    context.log('connection opened', { connection: id, address });
    try {
      this.listener = context.accept(this);
    } catch (error) {
      this.logFault(error);
      this.close('the server could not accept the connection');
    }
  }

  get path(): Path {
    return this.channel?.isPath ? 'webrtc' : 'websocket';
  }

  /** Whether nothing here needs timing to a single beat, as in a lobby. */
  get isResting(): boolean {
    return this.channel?.isResting ?? this.beatsSincePacket > REST_BEATS;
  }

  sendText(text: string): void {
    this.socket.sendText(text);
  }

  sendPacket(packet: Uint8Array, overdue: boolean): void {
    const channel =
      this.channel?.isPath && packet.length <= MAX_CHANNEL_PACKET_BYTES ? this.channel : null;
    this.context.counters.packetsOut++;
    this.beatsSincePacket = 0;
    channel?.send(packet);
    if (!channel || overdue) this.socket.sendBytes(packet);
  }

  close(reason: string, code: number = CLOSE_CODE.normal): void {
    this.socket.close(code, reason);
  }

  pass(beats: number): void {
    this.channel?.pass(beats);
    this.beatsSincePacket += beats;
    // While the server keeps a client waiting, it cannot tell whether that client is silent.
    if (this.queue.length > 0) return;
    // Whatever was heard since the last call may have come only just now.
    const counted = this.silentBeats === 0 ? 1 : beats;
    this.silentBeats += counted;
    if (this.silentBeats > SILENCE_BEATS) {
      this.socket.expel('silence', `silent for ${SILENCE_SECONDS} s`);
    } else if (this.silentBeats % PING_BEATS < counted) this.socket.ping();
  }

  private admit(kind: 'message' | 'packet', text?: Buffer): boolean {
    this.silentBeats = 0;
    const verdict = this.throttles[kind].judge(performance.now());
    if (verdict === 'accept') return true;
    this.context.counters.refusals.rate++;
    if (verdict === 'disconnect') this.socket.expel('flood', 'too many messages for too long');
    if (verdict === 'refuse') this.refuse(text ? eventOf(text.toString()) : null, TOO_FAST);
    return false;
  }

  private readText(text: string): void {
    const envelope = parseEnvelope(text);
    if (envelope instanceof Refusal) return this.refuse(null, envelope);
    try {
      if (!envelope.event.startsWith(SIGNAL_PREFIX)) return this.listener?.onMessage(envelope);
      const refused = this.readSignal(envelope);
      if (refused) this.refuse(envelope.event, refused);
    } catch (error) {
      this.logFault(error);
      this.refuse(envelope.event, refusal('internal_error'));
    }
  }

  private readSignal(envelope: Envelope): Refusal | null {
    const signal = parseSignal(envelope);
    if (signal instanceof Refusal) return signal;
    if (signal.event === 'link:request') {
      if (this.context.webrtc) this.channel ??= this.offerChannel(this.context.webrtc);
      return null;
    }
    if (!this.channel) return refusal('no_offer');
    return this.channel.takeAnswer(signal.data.peer, signal.data.sdp);
  }

  private readBytes(bytes: Uint8Array): void {
    if (!isPacket(bytes)) return this.readHeartbeat(bytes);
    this.context.counters.packetsIn++;
    this.listener?.onPacket(bytes);
  }

  /** A probe's echo skips the queue: it is judged by how soon it comes. */
  private readChannelBytes(bytes: Uint8Array): void {
    if (!this.socket.isOpen || !this.admit('packet')) return;
    if (!isPacket(bytes)) return this.readHeartbeat(bytes);
    if (this.queue.length >= MAX_WAITING_PACKETS) this.context.counters.refusals.backlog++;
    else this.socket.whileOpen(() => this.readBytes(bytes));
  }

  private readHeartbeat(bytes: Uint8Array): void {
    const heartbeat = decodeHeartbeat(bytes);
    if (heartbeat?.kind === 'ping') {
      const { sentAt } = heartbeat;
      this.socket.sendBytes(
        encodeHeartbeat({ kind: 'pong', sentAt, authorityAt: this.context.now() }),
      );
    } else if (heartbeat?.kind === 'probe') this.channel?.takeEcho(heartbeat.beat);
    else this.refuse(null, refusal('malformed_frame'));
  }

  private offerChannel(webrtc: WebRtc): OfferedChannel {
    const signal = (message: ServerSignal): void => this.sendText(JSON.stringify(message));
    return new OfferedChannel(webrtc, {
      address: this.address,
      signal,
      onBytes: (bytes) => this.readChannelBytes(bytes),
      onPath: (path, reason) => {
        if (path === 'websocket') this.context.counters.fallbacks++;
        this.context.log('path changed', { connection: this.id, path, reason });
        signal({ event: 'link:path', data: { path } });
      },
    });
  }

  private refuse(event: string | null, refused: Refusal): void {
    if (refused.code === 'INVALID_PAYLOAD') this.context.counters.refusals.invalid_payload++;
    this.sendText(encodeRefusal(event, refused));
  }

  private finish(reason: string): void {
    this.channel?.close();
    this.context.onClosed(this);
    this.context.log('connection closed', { connection: this.id, reason });
    try {
      this.listener?.onClose(reason);
    } catch (error) {
      this.logFault(error);
    }
  }

  private logFault(error: unknown): void {
    this.context.log('connection fault', { connection: this.id, error: stackOf(error) });
  }
}

function eventOf(text: string): string | null {
  const envelope = parseEnvelope(text);
  return envelope instanceof Refusal ? null : envelope.event;
}
