import type { StreamSender } from '../../signalling/netcode/stream/sender.ts';
import type { Refusal } from '../../signalling/protocol/errors.ts';
import type { ServerMessage } from '../../signalling/protocol/events.ts';
import { FIRST_LINK_BYTE } from '../../signalling/protocol/heartbeat.ts';
import type { RoomError } from '../../signalling/protocol/refusals.ts';
import type { Connection } from '../../signalling/server/connection.ts';
import { TokenBucket } from '../../signalling/server/token-bucket.ts';
import { REACTIONS } from '../limits.ts';
import type { Room } from '../rooms/room.ts';

/** A connection's part in one room. */
export interface Place {
  readonly client: Client;
  readonly room: Room;
  isPacked: boolean;
  /** The people whom it carries, the first one first, each with their stream of the latest round. */
  readonly people: Map<string, StreamSender | null>;
}

/** One connection, as the rooms' side of the server sees it. */
export class Client {
  place: Place | null = null;
  readonly reactions = new TokenBucket(REACTIONS);
  /** The name of the room that it created last. */
  createdRoomId: string | null = null;
  private streams = 0;

  constructor(
    /** What a room's value calls this connection. */
    readonly id: number,
    readonly connection: Connection,
    /** Since when the client has been in no room. */
    public roomlessSince: number,
  ) {}

  send(message: ServerMessage): void {
    this.connection.sendText(JSON.stringify(message));
  }

  /** `about` is the room that the command named, if that is not the client's own. */
  refuse(
    event: string | null,
    { code, message, reason, params }: Refusal,
    about = aboutRoom(this.place?.room),
  ): void {
    const data = { event, code, message, reason, params, ...about } as RoomError;
    this.send({ event: 'room:error', data });
  }

  /** Each stream has another number than the last, so that late packets of that one are ignored. */
  nextStreamNumber(): number {
    return this.streams++ % FIRST_LINK_BYTE;
  }
}

export function aboutRoom(room: Room | undefined): Pick<RoomError, 'roomId' | 'revision'> {
  return room ? { roomId: room.id, revision: room.revision } : {};
}
