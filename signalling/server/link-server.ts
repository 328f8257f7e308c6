import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { BEAT_MS, beatsIn } from '../protocol/heartbeat.ts';
import { MAX_MESSAGE_BYTES } from '../protocol/limits.ts';
import { refusal } from '../protocol/refusals.ts';
import { AddressQuota } from './address-quota.ts';
import { Candidates, type WebRtcOptions } from './candidates.ts';
import { ClientConnection, type ConnectionContext } from './client-connection.ts';
import { CLOSE_CODE } from './client-socket.ts';
import type { AcceptConnection } from './connection.ts';
import { newCounters, type LinkFigures } from './figures.ts';
import { encodeRefusal } from './incoming.ts';
import { contain, type LinkLog } from './link-log.ts';
import { paceReading } from './paced-reader.ts';
import { PeerSupervisor } from './peer-supervisor.ts';
import { Scheduler } from './scheduler.ts';

export interface LinkServerOptions {
  readonly accept: AcceptConnection;
  /** The authority's clock, which pages set theirs by. */
  readonly now: () => number;
  readonly log: LinkLog;
  /** Null keeps every client on its socket, and starts no peer process. */
  readonly webrtc: WebRtcOptions | null;
  /** Connections from one address. Half as many may have a data channel, which costs far more. */
  readonly maxPerAddress: number;
}

const SOCKET_OPTIONS = {
  noServer: true,
  maxPayload: MAX_MESSAGE_BYTES,
  // Pings are answered only within the rate limit.
  autoPong: false,
  // How long a client gets to read why it was closed, in ms.
  closeTimeout: 500,
};

/** While every connection rests, the server wakes only once for so many beats. */
const RESTING_STRIDE = beatsIn(500);

/** Turns upgraded HTTP requests into connections, and gives them data channels. */
export class LinkServer {
  private readonly sockets = new WebSocketServer(SOCKET_OPTIONS);
  private readonly connections = new Set<ClientConnection>();
  private readonly quota: AddressQuota;
  private readonly context: ConnectionContext;
  private timer = setTimeout(() => this.pass(1), BEAT_MS);
  private lastId = 0;

  constructor({ accept, now, log, webrtc, maxPerAddress }: LinkServerOptions) {
    const counters = newCounters();
    this.quota = new AddressQuota(maxPerAddress);
    this.context = {
      accept,
      now,
      log,
      counters,
      scheduler: new Scheduler(),
      webrtc: webrtc && {
        peers: new PeerSupervisor(webrtc, log, counters),
        candidates: new Candidates(webrtc, log),
        quota: new AddressQuota(Math.ceil(maxPerAddress / 2)),
        counters,
      },
      onClosed: (connection) => {
        this.connections.delete(connection);
        this.quota.release(connection.address);
      },
    };
  }

  /** Takes over a request whose route, origin and password have been checked. */
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer, address: string): void {
    this.sockets.handleUpgrade(request, stream, head, (socket) => {
      if (!this.quota.take(address)) return this.turnAway(socket, stream);
      const upgraded = { socket, stream };
      this.connections.add(new ClientConnection(++this.lastId, address, upgraded, this.context));
    });
  }

  figures(): LinkFigures {
    const { counters, webrtc } = this.context;
    const connections = { webrtc: 0, websocket: 0 };
    for (const { path } of this.connections) connections[path]++;
    return { ...structuredClone(counters), connections, peers: webrtc?.peers.peerCount ?? 0 };
  }

  /** Closes every connection after what was sent to it, and ends the peer process. */
  async close(reason: string): Promise<void> {
    const { webrtc } = this.context;
    clearTimeout(this.timer);
    webrtc?.candidates.close();
    for (const connection of this.connections) connection.close(reason, CLOSE_CODE.goingAway);
    await Promise.all([new Promise((done) => this.sockets.close(done)), webrtc?.peers.stop()]);
  }

  private pass(beats: number): void {
    let stride = RESTING_STRIDE;
    for (const connection of this.connections) {
      contain(this.context.log, 'connection fault', () => connection.pass(beats));
      if (!connection.isResting) stride = 1;
    }
    this.timer = setTimeout(() => this.pass(stride), stride * BEAT_MS);
  }

  /** Refused over the socket rather than by an HTTP status, which a page would not be shown. */
  private turnAway(socket: WebSocket, stream: Duplex): void {
    this.context.counters.refusals.connections_per_address++;
    const drop = (): void => socket.terminate();
    socket.on('error', drop);
    paceReading(stream, this.context.scheduler.open(drop));
    socket.send(encodeRefusal(null, refusal('too_many_connections', { limit: this.quota.limit })));
    socket.close(CLOSE_CODE.tryLater, 'too many connections from this address');
  }
}
