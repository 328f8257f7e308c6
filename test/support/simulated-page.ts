import type { Field } from '../../rules/field/field.ts';
import { STREAM_VERSION } from '../../signalling/netcode/stream/version.ts';
import type { ConnectionListener } from '../../signalling/server/connection.ts';
import { followStream, type RoundClient } from '../../signalling/netcode/round-client.ts';
import type { RoundView } from '../../signalling/netcode/round-view.ts';
import type { ScriptedPlayer } from './scripted-player.ts';
import { Inbox } from './inbox.ts';
import type { World } from './world.ts';
import { EventCursor, type RoundEvent } from '../../signalling/netcode/event-log.ts';

export interface Network {
  roundTripMs: number;
  /** Added to each trip at random, which also reorders packets. */
  jitterMs?: number;
  lossPercent?: number;
  duplicatePercent?: number;
}

type Way = 'up' | 'down';

export interface Outage {
  ms: number;
  /**
   * Which way nothing passes. `cut` breaks the socket at once, as a change of network does. A server
   * that is `frozen` learns only afterwards that the page has given the socket up.
   */
  kind: 'both' | 'up' | 'down' | 'cut' | 'frozen';
  /** Whether packets wait for the outage's end, as on a socket, or are lost, as on a data channel. */
  keepsPackets?: boolean;
}

/** The silence after which each end of the real link gives its socket up. */
const SILENCE_MS = { server: 3100, page: 4600 };

/** The page's own round client, joined to a world by a seeded network. */
export class SimulatedPage extends Inbox {
  round: RoundClient | null = null;
  view: RoundView | null = null;
  /** The own field as it was last predicted, before the result replaced it. */
  predicted: Field | null = null;
  actionsPlayed = 0;
  /** The frames on which the ball was shown to hit the own paddle. */
  readonly hitsShown: number[] = [];
  /** Every event that a screen would have shown. */
  readonly events: RoundEvent[] = [];
  readonly packetSizes: number[] = [];
  packetsSent = 0;
  isBlackedOut = false;
  isHidden = false;
  player: ScriptedPlayer | null = null;
  /** What a cheat makes of each packet that the page sends. */
  tamper = (packet: Uint8Array) => packet;
  /** The page's idea of the authority's time. */
  clock = (now: number) => now;
  private listener!: ConnectionListener;
  /** Counts the sockets. What is on its way over an earlier one never arrives. */
  private socket = 0;
  private isClosedByServer = false;
  private outage: (Outage & { since: number }) | null = null;
  private playerName = '';
  private readonly cursor = new EventCursor();
  private hits = 0;
  private inFlight: { at: number; way: Way; arrive: () => void }[] = [];

  constructor(
    private readonly world: World,
    public network: Network,
  ) {
    super();
    this.connect();
    world.onFrame.push(() => this.onFrame());
  }

  /** Whether an outage is under way. */
  get isCutOff(): boolean {
    return this.outage !== null;
  }

  sendText(text: string): void {
    this.later('up', 0, () => this.listener.onMessage(JSON.parse(text)));
  }

  join(playerName: string, choices: object): this {
    this.playerName = playerName;
    this.send('room:join', { playerName, ...choices, stream: 'packed', version: STREAM_VERSION });
    return this;
  }

  /** The page goes for good. */
  drop(): void {
    this.isHidden = this.isBlackedOut = true;
    this.listener.onClose('dropped');
  }

  /** Afterwards the page joins again, if either end has given the socket up meanwhile. */
  suffer(outage: Outage): void {
    this.outage = { ...outage, since: this.world.now };
  }

  private connect(): void {
    const socket = ++this.socket;
    this.inFlight = [];
    this.isClosedByServer = false;
    this.listener = this.world.gateway.accept({
      id: 0,
      address: '127.0.0.1',
      path: 'webrtc',
      sendText: (text) => {
        if (socket === this.socket) this.later('down', 0, () => this.read(JSON.parse(text)));
      },
      sendPacket: (packet) => {
        this.packetSizes.push(packet.length);
        if (socket === this.socket) this.carry('down', () => this.round?.receive(packet));
      },
      close() {},
    });
  }

  private followOutage(): void {
    const { outage } = this;
    if (!outage) return;
    const { kind, ms, since } = outage;
    const silentMs = this.world.now - since;
    const limits = {
      both: SILENCE_MS,
      up: { server: SILENCE_MS.server, page: SILENCE_MS.server },
      down: { server: SILENCE_MS.page, page: SILENCE_MS.page },
      cut: { server: 0, page: 0 },
      frozen: { server: ms, page: SILENCE_MS.page },
    }[kind];
    if (silentMs >= limits.server && !this.isClosedByServer) {
      this.isClosedByServer = true;
      this.listener.onClose('dropped');
    }
    if (silentMs >= limits.page) {
      this.round?.detach();
    }
    if (silentMs < ms) return;
    this.outage = null;
    if (!this.isClosedByServer) return;
    this.round?.detach();
    this.connect();
    this.join(this.playerName, { token: this.token });
  }

  private isBlocked(way: Way): boolean {
    const { outage } = this;
    const otherWay = way === 'up' ? 'down' : 'up';
    return outage !== null && (outage.kind !== otherWay || this.isClosedByServer);
  }

  private later(way: Way, extraMs: number, arrive: () => void): void {
    const at = this.world.now + this.network.roundTripMs / 2 + extraMs;
    this.inFlight.push({ at, way, arrive });
  }

  private carry(way: Way, arrive: () => void): void {
    const { dice } = this.world;
    const { jitterMs = 0, lossPercent = 0, duplicatePercent = 0 } = this.network;
    const isLost = this.isBlackedOut || (this.isBlocked(way) && !this.outage?.keepsPackets);
    for (let copies = dice(100) < duplicatePercent ? 2 : 1; copies > 0; copies--) {
      if (!isLost && dice(100) >= lossPercent) this.later(way, dice(jitterMs + 1), arrive);
    }
  }

  private read(message): void {
    this.messages.push(message);
    if (message.event !== 'game:stream') return;
    this.round = followStream(this.round, message.data, {
      now: () => this.clock(this.world.now),
      roundTripMs: this.network.roundTripMs,
      sendPacket: (packet) => {
        this.packetsSent++;
        this.carry('up', () => this.listener.onPacket(this.tamper(packet)));
      },
    });
  }

  private onFrame(): void {
    this.followOutage();
    const isDue = ({ at, way }) => at <= this.world.now + 0.001 && !this.isBlocked(way);
    const due = this.inFlight.filter(isDue).sort((a, b) => a.at - b.at);
    this.inFlight = this.inFlight.filter((item) => !isDue(item));
    for (const { arrive } of due) arrive();
    const { round, player, view: before } = this;
    if (!round || this.isHidden) return;

    const field = round.fieldAt(0);
    if (player && field?.active && this.world.dice(3) === 0)
      this.actionsPlayed += Number(round.act(player.next(field)));
    const side = round.header.seat === 0 ? 0 : 1;
    if (player && field && before?.pong)
      this.actionsPlayed += Number(round.act(player.steer(before.pong, field, side, this.hits)));
    round.tick();
    const view = (this.view = round.view());
    if (view?.clock.state !== 'over') this.predicted = view?.own ?? null;
    const events = view ? this.cursor.read(view.events, round) : [];
    this.events.push(...events);
    this.hits += events.filter(({ event }) => event.kind === 'hit').length;
    const isOwnHit =
      view?.pong &&
      events.some(({ event }) => event.kind === 'hit') &&
      Math.abs(view.pong.ball.x - 26 * side) < 1.5;
    if (isOwnHit && view.clock.state === 'running') this.hitsShown.push(view.frame);
  }
}
