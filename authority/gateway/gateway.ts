import { parseCommand, type Command } from '../../signalling/protocol/commands.ts';
import type { Envelope } from '../../signalling/protocol/envelope.ts';
import { Refusal, type ErrorCode } from '../../signalling/protocol/errors.ts';
import { decodeUpPacket } from '../../signalling/netcode/stream/up-packet.ts';
import { STREAM_VERSION } from '../../signalling/netcode/stream/version.ts';
import { holderOf } from '../../signalling/server/address-quota.ts';
import { AddressThrottle } from '../../signalling/server/address-throttle.ts';
import type { Connection, ConnectionListener } from '../../signalling/server/connection.ts';
import { FAILED_JOINS, ROOMLESS_SOCKET_MS } from '../limits.ts';
import type { Ports } from '../ports.ts';
import { admit, type JoinRequest } from '../rooms/admission.ts';
import type { Member } from '../rooms/member.ts';
import { RoomManager, type Destination } from '../rooms/room-manager.ts';
import type { Room } from '../rooms/room.ts';
import { Audience } from './audience.ts';
import { aboutRoom, Client } from './client.ts';

export interface GatewayLimits {
  readonly maxRooms: number;
  /** Also how many rooms one address may have made. */
  readonly maxPerAddress: number;
}

const SWEEP_INTERVAL_MS = 1000;

/** Where connections meet rooms: parses what clients send, and keeps each room's faults to itself. */
export class Gateway {
  readonly rooms: RoomManager;
  readonly clients = new Set<Client>();
  readonly refusals = new Map<ErrorCode, number>();
  private readonly audiences = new Map<Room, Audience>();
  private readonly failedJoins = new AddressThrottle(FAILED_JOINS);
  private sweptAt = 0;

  constructor(
    private readonly ports: Ports,
    private readonly limits: GatewayLimits,
  ) {
    this.rooms = new RoomManager(ports, limits.maxRooms);
  }

  accept(connection: Connection): ConnectionListener {
    const client = new Client(connection, this.ports.now());
    this.clients.add(client);
    return {
      onMessage: (envelope) => this.read(client, envelope),
      onPacket: (packet) => this.readPacket(client, packet),
      onClose: () => {
        this.clients.delete(client);
        this.vacate(client, (room, member, now) => room.drop(member, now));
      },
    };
  }

  /** Call it once a frame. */
  tick(): void {
    const now = this.ports.now();
    for (const audience of this.audiences.values()) {
      try {
        if (now >= audience.room.restsUntil) {
          audience.room.tick(now);
          this.conclude(audience, now);
        }
        audience.stream(now);
      } catch (error) {
        this.giveUp(audience, error);
      }
    }
    if (now - this.sweptAt >= SWEEP_INTERVAL_MS) this.closeRoomlessSockets(now);
  }

  /** Tells everyone, and stores the solo rounds that are running. A duel has no fair result. */
  shutDown(message: string): void {
    for (const client of this.clients) client.send({ event: 'server:stopping', data: { message } });
    for (const audience of this.audiences.values()) {
      const { room } = audience;
      for (const client of this.clients) {
        if (client.place?.room === room) audience.remove(client, this.ports.now());
      }
      if (room.mode.solitary) this.inRoom(room, (now) => room.dismissAll('idle', now));
      else this.discard(audience);
    }
  }

  private read(client: Client, envelope: Envelope): void {
    const command = parseCommand(envelope);
    try {
      if (command instanceof Refusal) throw command;
      this.obey(client, command);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refusals.set(error.code, (this.refusals.get(error.code) ?? 0) + 1);
      const about = command instanceof Refusal ? undefined : this.subjectOf(command, client, error);
      client.refuse(envelope.event.slice(0, 40), error, about);
    }
  }

  /** Only a join that was looked into may give away that someone else's room exists. */
  private subjectOf(
    { event, data: { roomId } }: Command,
    { place }: Client,
    { code }: Refusal,
  ): ReturnType<typeof aboutRoom> {
    const isDisclosed = event === 'room:join' && code.startsWith('ROOM_');
    const room = isDisclosed || place?.room.id === roomId ? this.rooms.find(roomId) : undefined;
    return { roomId: roomId.slice(0, 40), ...aboutRoom(room) };
  }

  private obey(client: Client, command: Command): void {
    if (command.event === 'room:join') return this.join(client, command.data);
    const { place } = client;
    if (place?.room.id !== command.data.roomId) {
      throw new Refusal('UNAUTHORIZED', 'You are not in that room.');
    }
    if (command.event === 'room:leave') return this.leave(client);
    this.inRoom(place.room, (now) => this.rooms.obey(place.room, place.memberId, command, now));
  }

  /** A packet is never answered with an error: a late one from an earlier round is nobody's fault. */
  private readPacket({ place, sender }: Client, bytes: Uint8Array): void {
    const packet = decodeUpPacket(bytes);
    if (!packet || !place || packet.stream !== sender?.stream) return;
    this.inRoom(place.room, (now) => {
      sender.receiveAck(packet.ack, now);
      const player = place.room.playerOf(place.memberId);
      if (player) place.room.round?.game.playStamped(player, packet, now);
    });
  }

  private join(client: Client, request: JoinRequest): void {
    if (request.stream === 'packed' && request.version !== STREAM_VERSION) {
      return client.send({ event: 'server:upgraded', data: { version: STREAM_VERSION } });
    }
    const { address } = client.connection;
    const { room, isNew, returning } = this.destinationOf(request, address);
    const { place } = client;
    if (place?.room === room && place.memberId !== returning?.id) {
      throw new Refusal('INVALID_PHASE', 'You are in this room already. Leave it first.');
    }
    if (isNew) this.open(room, holderOf(address));
    if (place?.room !== room) this.leave(client);
    this.inRoom(room, (now, audience) => {
      audience.add(client, admit(room, request, this.ports.newToken(), now), now);
    });
  }

  /** An address that guesses at codes learns nothing more, but can still take its seats back. */
  private destinationOf(request: JoinRequest, address: string): Destination {
    const now = this.ports.now();
    const mayGuess = this.failedJoins.allows(address, now);
    try {
      const destination = this.rooms.destinationOf(request, now);
      if (mayGuess || destination.returning) return destination;
    } catch (error) {
      const isMiss = error instanceof Refusal && error.code === 'ROOM_NOT_FOUND';
      if (isMiss) this.failedJoins.take(address, now);
      if (mayGuess) throw error;
    }
    throw new Refusal('RATE_LIMITED', 'Too many failed joins. Wait a few seconds.');
  }

  /** At its limit, an address pays for a new room with the oldest that it has walked away from. */
  private open(room: Room, founder: string): void {
    const founded = [...this.audiences.values()].filter((each) => each.founder === founder);
    if (founded.length >= this.limits.maxPerAddress) {
      const deserted = founded.find(({ isEmpty }) => isEmpty)?.room;
      if (!deserted) throw new Refusal('RATE_LIMITED', 'This address has too many rooms open.');
      this.inRoom(deserted, (now) => deserted.dismissAll('idle', now));
    }
    this.rooms.open(room);
    this.audiences.set(room, new Audience(room, founder));
  }

  private leave(client: Client): void {
    this.vacate(client, (room, member, now) => room.depart(member, 'left', now));
  }

  private vacate(client: Client, how: (room: Room, member: Member, now: number) => void): void {
    const { place } = client;
    if (!place) return;
    this.inRoom(place.room, (now, audience) => {
      const member = place.room.roster.members.find(({ id }) => id === place.memberId);
      audience.remove(client, now);
      if (member) how(place.room, member, now);
    });
  }

  /** Changes a room and tells its clients. A refusal goes on to the caller; a fault ends the room. */
  private inRoom(room: Room, change: (now: number, audience: Audience) => void): void {
    const audience = this.audiences.get(room);
    if (!audience) return;
    try {
      const now = this.ports.now();
      change(now, audience);
      this.conclude(audience, now);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      this.giveUp(audience, error);
    }
  }

  private conclude(audience: Audience, now: number): void {
    audience.tell(now);
    if (!audience.room.roster.hasPeople) this.discard(audience);
  }

  private giveUp(audience: Audience, error: unknown): void {
    const stack = error instanceof Error ? error.stack : String(error);
    this.ports.log('room fault', { room: audience.room.id, error: stack });
    audience.dismissAll('failed', this.ports.now());
    this.discard(audience);
  }

  private discard({ room }: Audience): void {
    if (this.audiences.delete(room)) this.rooms.remove(room);
  }

  private closeRoomlessSockets(now: number): void {
    this.sweptAt = now;
    for (const { place, roomlessSince, connection } of this.clients) {
      if (!place && now - roomlessSince > ROOMLESS_SOCKET_MS) connection.close('in no room');
    }
  }
}
