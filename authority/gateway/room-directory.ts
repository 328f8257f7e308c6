import type { RoundSettings } from '../../rules/round/settings.ts';
import type { ListedRoom } from '../../signalling/protocol/events.ts';
import { refusal } from '../../signalling/protocol/refusals.ts';
import { describeError } from '../../signalling/server/link-log.ts';
import type { Ports } from '../ports.ts';
import { withEnginesOnOffer } from '../rooms/outside-bots.ts';
import { emptyRoom, type RoomData } from '../rooms/room-data.ts';
import { Room, type RoomPorts } from '../rooms/room.ts';
import { readRoom } from '../rooms/saved-room.ts';
import { OpenRoom } from './open-room.ts';

export interface RoomLimits {
  readonly maxRooms: number;
  /** How many rooms one address may have made. */
  readonly maxPerAddress: number;
}

/** All the rooms of a server, and the limits that they share. */
export class RoomDirectory {
  /** Hears of whatever reaches a room between two frames, and so may need the next one. */
  onStir: () => void = () => {};
  /** Counts the changes to the values of all rooms. */
  changes = 0;
  private readonly open = new Map<string, OpenRoom>();
  private readonly roomPorts: RoomPorts;

  constructor(
    private readonly ports: Ports,
    private readonly limits: RoomLimits,
  ) {
    this.roomPorts = {
      ...ports,
      countBots: (): number => this.botCount,
      countOutsideBots: (): number => this.all.reduce((sum, room) => sum + room.outsideBotCount, 0),
    };
  }

  /** The oldest comes first. */
  get all(): readonly Room[] {
    return [...this.open.values()].map(({ room }) => room);
  }

  get botCount(): number {
    return this.all.reduce((sum, room) => sum + room.botCount, 0);
  }

  get listed(): ListedRoom[] {
    return this.all.flatMap((room) => room.listing() ?? []);
  }

  find(roomId: string): OpenRoom | undefined {
    return this.open.get(roomId);
  }

  /** Plays a frame in the rooms that need one, and says when the first of them needs another. */
  tick(): number {
    const now = this.ports.now();
    let wakeAt = Infinity;
    for (const room of this.open.values()) {
      if (now >= room.wakeAt) room.tick();
      wakeAt = Math.min(wakeAt, room.wakeAt);
    }
    return wakeAt;
  }

  /** Call it when the server itself has stood still, before anything else reaches a room. */
  sitOutGap(since: number): void {
    this.ports.log('clock gap', { seconds: Math.round((this.ports.now() - since) / 1000) });
    for (const room of this.open.values()) room.apply({ type: 'gap', since });
  }

  /** At a limit, a room in which nobody is connected makes way. */
  create(roomId: string, settings: RoundSettings, founder: string): OpenRoom {
    const { maxRooms, maxPerAddress } = this.limits;
    const founded = [...this.open.values()].filter((each) => each.founder === founder);
    if (founded.length >= maxPerAddress && !evictOneOf(founded)) {
      throw this.open.size >= maxRooms
        ? refusal('too_many_rooms', { limit: maxRooms })
        : refusal('too_many_own_rooms');
    }
    // A stranger's new room is no reason to end a round that a drop has only paused.
    const resting = (): OpenRoom[] => [...this.open.values()].filter(({ room }) => !room.isPlaying);
    if (this.open.size >= maxRooms && !evictOneOf(resting())) {
      throw refusal('too_many_rooms', { limit: maxRooms });
    }
    const custom = settings.custom && JSON.stringify(settings.custom);
    this.ports.log('room opened', { room: roomId, ...settings, custom });
    return this.add(emptyRoom(roomId, settings, this.ports.now()), founder);
  }

  /** Brings back the saved rooms. It is done once their new revisions are safe on the disk. */
  async restore(saved: readonly { readonly id: string; readonly json: string }[]): Promise<void> {
    const { now, today, log, removeRoom, engines } = this.ports;
    for (const { id, json } of saved) {
      try {
        const { data, revision } = readRoom(json, now(), today());
        this.add(withEnginesOnOffer(data, engines), null, revision);
      } catch (error) {
        log('saved room dropped', { room: id, reason: describeError(error) });
        removeRoom(id);
      }
    }
    const saving = [...this.open.values()].map((room) => room.save());
    // Those that have been idle for too long go before anyone can join them.
    this.tick();
    if (saved.length > 0) log('rooms restored', { rooms: this.open.size });
    await Promise.all(saving);
  }

  stop(): void {
    for (const room of this.open.values()) room.stop();
  }

  private add(data: RoomData, founder: string | null, revision?: number): OpenRoom {
    const room = new Room(data, this.roomPorts, revision);
    const opened = new OpenRoom(room, founder, this.ports, {
      onStir: () => this.onStir(),
      onChange: () => this.changes++,
      onOver: () => this.open.delete(room.id),
    });
    this.open.set(room.id, opened);
    return opened;
  }
}

function evictOneOf(rooms: readonly OpenRoom[]): boolean {
  const victim =
    rooms.find(({ room }) => room.attendance === 'dormant') ??
    rooms.find(({ room }) => room.attendance === 'held');
  victim?.apply({ type: 'shut', reason: 'idle' });
  return victim !== undefined;
}
