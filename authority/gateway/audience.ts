import type { Dismissal, RoomEvent } from '../../signalling/protocol/events.ts';
import type { Member } from '../rooms/member.ts';
import type { Notice } from '../rooms/notices.ts';
import { roomState } from '../rooms/room-state.ts';
import type { Room } from '../rooms/room.ts';
import type { Round } from '../rooms/round.ts';
import { stepOf } from '../round/game.ts';
import type { Client } from './client.ts';
import { plainEvents } from '../round/plain-stream.ts';
import { RoundFeed } from '../round/round-feed.ts';

/** The clients in one room. Turns what the room has to tell into their messages and packets. */
export class Audience {
  private readonly clients = new Map<string, Client>();
  /** Those who have yet to be shown the current round. */
  private readonly newcomers = new Set<Client>();
  private plainClients: readonly Client[] = [];
  private feed: RoundFeed | null = null;
  /** Whether the round may have changed since it was last streamed. */
  private isStirred = false;

  constructor(
    readonly room: Room,
    /** Who made the room, for the limit on rooms per address. */
    readonly founder: string,
  ) {}

  get isEmpty(): boolean {
    return this.clients.size === 0;
  }

  /** A token takes a seat also from a socket that still looks alive. */
  add(client: Client, member: Member, now: number): void {
    const earlier = this.clients.get(member.id);
    if (earlier && earlier !== client) this.dismiss(earlier, 'replaced', now);
    client.place = { room: this.room, memberId: member.id, isPacked: member.driver === 'page' };
    client.sender = null;
    this.clients.set(member.id, client);
    this.newcomers.add(client);
    this.sortClients();
    this.send([client], {
      event: 'room:joined',
      data: { playerId: member.id, token: member.token },
    });
  }

  remove(client: Client, now: number): void {
    if (client.place) this.clients.delete(client.place.memberId);
    this.newcomers.delete(client);
    this.sortClients();
    client.place = client.sender = null;
    client.roomlessSince = now;
  }

  dismissAll(reason: Dismissal, now: number): void {
    for (const client of this.clients.values()) this.dismiss(client, reason, now);
  }

  /** Tells the clients all that has happened in the room since the last call. */
  tell(now: number): void {
    const { room } = this;
    const { notices, hasChanged } = room.settle(now);
    this.isStirred = true;
    for (const notice of notices) this.deliver(notice, now);
    if (hasChanged) this.broadcast({ event: 'room:state', data: roomState(room, now) });
    if (this.newcomers.size > 0) this.welcome();
  }

  /** Call it once a frame. */
  stream(now: number): void {
    if (this.clients.size === this.plainClients.length) return;
    const hasNews = this.isStirred && (this.feed?.refresh() ?? false);
    this.isStirred = false;
    for (const client of this.clients.values()) client.sendPacket(now, hasNews);
  }

  private deliver(notice: Notice, now: number): void {
    switch (notice.event) {
      case 'field':
      case 'ball':
        if (this.plainClients.length === 0) return;
        return plainEvents(notice).forEach((event) => this.send(this.plainClients, event));
      case 'warning':
        return this.clients.get(notice.to)?.refuse(null, notice.refusal);
      case 'dismissal': {
        const client = this.clients.get(notice.to);
        return client && this.dismiss(client, notice.reason, now);
      }
      case 'game:started':
        this.broadcast(notice);
        for (const client of this.clients.values()) this.newcomers.add(client);
        return;
      default:
        return this.broadcast(notice);
    }
  }

  private welcome(): void {
    const { round } = this.room;
    if (round) for (const client of this.newcomers) this.show(round, client);
    this.newcomers.clear();
  }

  private show({ game, number }: Round, client: Client): void {
    if (!client.place?.isPacked) {
      const steps = game.players.map((player) => stepOf(player, false));
      return steps.flatMap(plainEvents).forEach((event) => this.send([client], event));
    }
    if (this.feed?.game !== game) this.feed = new RoundFeed(game);
    const viewer = game.playerOf(client.place.memberId);
    const stream = client.openStream(this.feed.subscriptionsOf(viewer));
    const data = this.feed.headerFor(viewer, stream, number);
    this.send([client], { event: 'game:stream', data });
  }

  private dismiss(client: Client, reason: Dismissal, now: number): void {
    this.send([client], { event: 'room:dismissed', data: { reason } });
    this.remove(client, now);
  }

  private sortClients(): void {
    this.plainClients = [...this.clients.values()].filter(({ place }) => !place?.isPacked);
  }

  private broadcast(event: RoomEvent): void {
    this.send(this.clients.values(), event);
  }

  private send(clients: Iterable<Client>, { event, data }: RoomEvent): void {
    const { id: roomId, revision } = this.room;
    const text = JSON.stringify({ event, data: { roomId, revision, ...data } });
    for (const { connection } of clients) connection.sendText(text);
  }
}
