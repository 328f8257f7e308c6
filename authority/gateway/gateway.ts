import { decodeUpPacket } from '../../signalling/netcode/stream/up-packet.ts';
import { STREAM_VERSION } from '../../signalling/netcode/stream/version.ts';
import { parseCommand, type Command, type Envelope } from '../../signalling/protocol/commands.ts';
import { Refusal, type ErrorCode } from '../../signalling/protocol/errors.ts';
import type { ServerMessage } from '../../signalling/protocol/events.ts';
import { excerptOf } from '../../signalling/protocol/limits.ts';
import { refusal } from '../../signalling/protocol/refusals.ts';
import type { Connection, ConnectionListener } from '../../signalling/server/connection.ts';
import { ROOMLESS_SOCKET_MS } from '../limits.ts';
import type { Ports } from '../ports.ts';
import type { PersonCommand } from '../rooms/context.ts';
import { Backlog } from './backlog.ts';
import { aboutRoom, Client } from './client.ts';
import type { OpenRoom } from './open-room.ts';
import { checkedDisplayName, Reception, withCheckedNames } from './reception.ts';
import { RoomDirectory, type RoomLimits } from './room-directory.ts';

const SWEEP_INTERVAL_MS = 1000;

/** Where connections meet rooms: parses what clients send, and hands it to their room. */
export class Gateway {
  readonly rooms: RoomDirectory;
  readonly clients = new Set<Client>();
  readonly refusals = new Map<ErrorCode, number>();
  private readonly reception: Reception;
  private readonly backlog = new Backlog();
  private connections = 0;
  private sweptAt = 0;

  constructor(
    private readonly ports: Ports,
    limits: RoomLimits,
  ) {
    this.rooms = new RoomDirectory(ports, limits);
    this.reception = new Reception(this.rooms, limits.maxPerAddress);
  }

  accept(connection: Connection): ConnectionListener {
    const client = new Client(++this.connections, connection, this.ports.now());
    this.clients.add(client);
    return {
      onMessage: (envelope) => this.read(client, envelope),
      onPacket: (packet) => this.readPacket(client, packet),
      onClose: () => {
        this.clients.delete(client);
        this.backlog.submit(client, {
          mustWait: () => false,
          run: () => this.roomOf(client)?.apply({ type: 'drop', connection: client.id }),
        });
      },
    };
  }

  /** Plays a frame. Says for how many ms no other is needed, unless a room stirs. */
  tick(): number {
    this.backlog.catchUp();
    const wakeAt = this.rooms.tick();
    const now = this.ports.now();
    if (now - this.sweptAt >= SWEEP_INTERVAL_MS) this.closeRoomlessSockets(now);
    return this.backlog.isEmpty ? Math.min(wakeAt, this.sweptAt + SWEEP_INTERVAL_MS) - now : 0;
  }

  tellEveryone(message: ServerMessage): void {
    for (const client of this.clients) client.send(message);
  }

  /** Stores the solo rounds that are running. A round against rivals has no fair result. */
  shutDown(message: string): void {
    this.tellEveryone({ event: 'server:stopping', data: { message } });
    this.rooms.stop();
  }

  private roomOf({ place }: Client): OpenRoom | undefined {
    return place ? this.rooms.find(place.room.id) : undefined;
  }

  private read(client: Client, envelope: Envelope): void {
    const event = excerptOf(envelope.event);
    if (this.backlog.isFull(client)) return client.refuse(event, refusal('too_many_waiting'));
    const command = parseCommand(envelope);
    const roomId = command instanceof Refusal ? '' : command.data.roomId;
    this.backlog.submit(client, {
      mustWait: () => this.rooms.find(roomId)?.room.awaitsDisk ?? false,
      run: () => this.answer(client, event, command),
    });
  }

  private answer(client: Client, event: string, command: Command | Refusal): void {
    try {
      if (command instanceof Refusal) throw command;
      this.obey(client, command);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refusals.set(error.code, (this.refusals.get(error.code) ?? 0) + 1);
      const about = command instanceof Refusal ? undefined : this.subjectOf(command, client, error);
      client.refuse(event, error, about);
    }
  }

  /** Only a join that was looked into may give away that someone else's room exists. */
  private subjectOf(
    { event, data: { roomId } }: Command,
    { place }: Client,
    { code }: Refusal,
  ): ReturnType<typeof aboutRoom> {
    const isDisclosed = event === 'room:join' && code.startsWith('ROOM_');
    const found = isDisclosed || place?.room.id === roomId ? this.rooms.find(roomId) : undefined;
    return { roomId: excerptOf(roomId), ...aboutRoom(found?.room) };
  }

  private obey(client: Client, command: Command): void {
    if (command.event === 'room:join') {
      const { stream, version } = command.data;
      return stream === 'packed' && version !== STREAM_VERSION
        ? client.send({ event: 'server:upgraded', data: { version: STREAM_VERSION } })
        : this.reception.join(client, command.data, this.ports.now());
    }
    const { place } = client;
    const room = this.roomOf(client);
    if (!room || place?.room.id !== command.data.roomId) throw refusal('not_in_room');
    if (command.event === 'room:add_player') {
      const stream = place.isPacked ? 'packed' : 'plain';
      const watch = command.data.wantsSeat;
      return room.join(client, withCheckedNames({ ...command.data, watch, stream }));
    }
    const [first = ''] = place.people.keys();
    const personId = command.data.as ?? first;
    if (!place.people.has(personId)) throw refusal('not_on_connection');
    room.apply({ type: 'command', personId, command: this.vet(client, command) });
  }

  /** The checks that need no room. */
  private vet(client: Client, command: PersonCommand): PersonCommand {
    if (command.event === 'room:react' && !client.reactions.take(this.ports.now())) {
      throw refusal('too_many_reactions');
    }
    if (command.event !== 'room:profile') return command;
    const displayName = checkedDisplayName(command.data.displayName);
    return { ...command, data: { ...command.data, displayName } };
  }

  /** A packet is never answered with an error: a late one from an earlier round is nobody's fault. */
  private readPacket(client: Client, bytes: Uint8Array): void {
    const packet = decodeUpPacket(bytes);
    for (const [personId, sender] of client.place?.people ?? []) {
      if (!packet || packet.stream !== sender?.stream) continue;
      sender.receiveAck(packet.ack, this.ports.now());
      this.roomOf(client)?.apply({ type: 'packet', personId, packet });
    }
  }

  private closeRoomlessSockets(now: number): void {
    this.sweptAt = now;
    for (const { place, roomlessSince, connection } of this.clients) {
      if (!place && now - roomlessSince > ROOMLESS_SOCKET_MS) connection.close('in no room');
    }
  }
}
