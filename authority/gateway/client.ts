import type { Refusal } from '../../signalling/protocol/errors.ts';
import type { RoomError, ServerMessage } from '../../signalling/protocol/events.ts';
import { FIRST_LINK_BYTE } from '../../signalling/protocol/path.ts';
import { StreamSender, type Subscription } from '../../signalling/netcode/stream/sender.ts';
import type { Connection } from '../../signalling/server/connection.ts';
import type { Room } from '../rooms/room.ts';

export interface Place {
  readonly room: Room;
  readonly memberId: string;
  readonly isPacked: boolean;
}

/** One connection, and the place in a room that it stands for. */
export class Client {
  place: Place | null = null;
  /** The packed stream of the room's current round. */
  sender: StreamSender | null = null;
  private streams = 0;

  constructor(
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
    { code, message }: Refusal,
    about = aboutRoom(this.place?.room),
  ): void {
    this.send({ event: 'room:error', data: { event, code, message, ...about } });
  }

  /** Each stream has another number than the last, so that late packets of that one are ignored. */
  openStream(subscriptions: readonly Subscription[]): number {
    this.sender = new StreamSender(this.streams++ % FIRST_LINK_BYTE, subscriptions);
    return this.sender.stream;
  }

  sendPacket(now: number, hasNews: boolean): void {
    const packet = this.sender?.nextPacket(now, hasNews);
    if (packet) this.connection.sendPacket(packet, this.sender?.isOverdue(now) ?? false);
  }
}

export function aboutRoom(room: Room | undefined): Pick<RoomError, 'roomId' | 'revision'> {
  return room ? { roomId: room.id, revision: room.revision } : {};
}
