import { StreamSender } from '../../signalling/netcode/stream/sender.ts';
import type { Dismissal, RoomEvent, RoomState } from '../../signalling/protocol/events.ts';
import type { RoomMessage } from '../rooms/context.ts';
import type { Room } from '../rooms/room.ts';
import { stepOf, type Game } from '../round/game.ts';
import { plainEvents } from '../round/plain-stream.ts';
import { RoundFeed } from '../round/round-feed.ts';
import type { Client, Place } from './client.ts';

/** The connections in one room. Turns what the room has to tell into their messages and packets. */
export class Audience {
  private readonly placesByPerson = new Map<string, Place>();
  private places: readonly Place[] = [];
  private plainPlaces: readonly Place[] = [];
  /** The people who have yet to be shown the latest round. */
  private readonly newcomers = new Set<string>();
  private feed: RoundFeed | null = null;
  private state: RoomState | null = null;

  constructor(private readonly room: Room) {}

  tell(message: RoomMessage, now: number): void {
    switch (message.event) {
      case 'field':
      case 'ball':
        if (this.plainPlaces.length === 0) return;
        return plainEvents(message).forEach((event) => this.send(this.plainPlaces, event));
      case 'warned':
        return this.placesByPerson.get(message.personId)?.client.refuse(null, message.refusal);
      case 'released':
        return this.release(message.personId, message.reason, now);
      case 'game:started':
        for (const personId of this.placesByPerson.keys()) this.newcomers.add(personId);
        return this.send(this.places, message);
      case 'room:state':
        this.state = message.data;
        this.paceTvs();
        return this.send(this.places, message);
      default:
        return this.send(this.places, message);
    }
  }

  /** A token takes a person also from a socket that still looks alive. */
  admit(client: Client, personId: string, token: string, isPacked: boolean, now: number): void {
    if (this.placesByPerson.get(personId)?.client !== client)
      this.release(personId, 'replaced', now);
    const { room } = this;
    const place =
      client.place?.room === room ? client.place : { client, room, isPacked, people: new Map() };
    client.place = place;
    place.isPacked = isPacked;
    place.people.set(personId, null);
    this.placesByPerson.set(personId, place);
    this.newcomers.add(personId);
    this.sortPlaces();
    this.send([place], { event: 'room:joined', data: { playerId: personId, token } });
  }

  /** With no reason they are told nothing. */
  releaseAll(reason: Dismissal | null, now: number): void {
    for (const personId of this.placesByPerson.keys()) this.release(personId, reason, now);
  }

  /** Call it after the room's state has been told, which a client needs first. */
  showRoundToNewcomers(): void {
    if (this.newcomers.size === 0) return;
    const { game } = this.room;
    for (const place of this.places) {
      const personIds = [...place.people.keys()].filter((id) => this.newcomers.has(id));
      if (!game || personIds.length === 0) continue;
      if (place.isPacked) for (const id of personIds) this.openStream(game, place, id);
      else this.sendFields(game, place);
    }
    this.newcomers.clear();
    this.paceTvs();
  }

  /** Sends a frame's packets, and says when more fall due if nothing happens. */
  stream(now: number): number {
    const hasNews = this.feed?.refresh() ?? false;
    let dueAt = Infinity;
    for (const { people, client } of this.places) {
      for (const sender of people.values()) {
        if (!sender) continue;
        const packet = sender.nextPacket(now, hasNews);
        if (packet) client.connection.sendPacket(packet, sender.isOverdue(now));
        dueAt = Math.min(dueAt, sender.restsUntil);
      }
    }
    return dueAt;
  }

  private paceTvs(): void {
    const { state, feed } = this;
    if (state?.phase !== 'running') return;
    for (const { id } of state.watchers.filter(({ isTv }) => isTv)) {
      const sender = this.placesByPerson.get(id)?.people.get(id);
      if (sender && !feed?.game.playerOf(id)) feed?.paceTv(sender, state.players);
    }
  }

  private sendFields(game: Game, place: Place): void {
    const steps = game.players.map((player) => stepOf(player, false));
    for (const event of steps.flatMap(plainEvents)) this.send([place], event);
  }

  private openStream(game: Game, place: Place, personId: string): void {
    if (this.feed?.game !== game) this.feed = new RoundFeed(game);
    const viewer = game.playerOf(personId);
    const stream = place.client.nextStreamNumber();
    const [firstId] = place.people.keys();
    const subscriptions =
      personId === firstId
        ? this.feed.subscriptionsOf(viewer)
        : this.feed.neighbourSubscriptionsOf(viewer);
    place.people.set(personId, new StreamSender(stream, subscriptions));
    const data = { ...this.feed.headerFor(viewer, stream, this.room.round), playerId: personId };
    this.send([place], { event: 'game:stream', data });
  }

  private release(personId: string, reason: Dismissal | null, now: number): void {
    const place = this.placesByPerson.get(personId);
    if (!place) return;
    if (reason)
      this.send([place], { event: 'room:dismissed', data: { reason, playerId: personId } });
    place.people.delete(personId);
    this.placesByPerson.delete(personId);
    this.newcomers.delete(personId);
    this.sortPlaces();
    // A client that is moving to another room has its place there already.
    if (place.people.size > 0 || place.client.place !== place) return;
    place.client.place = null;
    place.client.roomlessSince = now;
  }

  private sortPlaces(): void {
    this.places = [...new Set(this.placesByPerson.values())];
    this.plainPlaces = this.places.filter(({ isPacked }) => !isPacked);
  }

  private send(places: readonly Place[], { event, data }: RoomEvent): void {
    const { id: roomId, revision } = this.room;
    const text = JSON.stringify({ event, data: { roomId, revision, ...data } });
    for (const { client } of places) client.connection.sendText(text);
  }
}
