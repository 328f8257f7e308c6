import type { Ports } from '../ports.ts';
import type { Room } from '../rooms/room.ts';
import { writeRoom } from '../rooms/saved-room.ts';

/**
 * Most changes to a room are not saved, yet its revision must not fall after a crash. So what is
 * saved is a revision this far ahead, and it is saved again when half of that is used up.
 */
const REVISIONS_RESERVED = 10_000;

/** Keeps the disk's copy of one room up to date, with no write that would change nothing. */
export class RoomSaver {
  private saved: { readonly lasting: string; readonly revision: number } | null = null;

  constructor(
    private readonly room: Room,
    private readonly ports: Ports,
  ) {}

  /** `done` is called once the room is on disk, or the disk has failed. */
  save(done: () => void = (): void => {}): void {
    const { room, ports } = this;
    const durable = room.durablePart(ports.now());
    if (!durable) return done();
    const lasting = JSON.stringify(durable.lasting);
    const hasReserve = room.revision + REVISIONS_RESERVED / 2 < (this.saved?.revision ?? 0);
    if (lasting === this.saved?.lasting && hasReserve) return done();
    this.saved = { lasting, revision: room.revision + REVISIONS_RESERVED };
    ports.saveRoom(room.id, writeRoom(durable, this.saved.revision, ports.today()), done);
  }

  remove(): void {
    if (this.saved) this.ports.removeRoom(this.room.id);
  }
}
