import { Refusal } from '../../signalling/protocol/errors.ts';
import { stackOf } from '../../signalling/server/link-log.ts';
import type { Ports } from '../ports.ts';
import type { JoinRequest, RoomCommand, RoomOutput } from '../rooms/context.ts';
import type { Room } from '../rooms/room.ts';
import { Audience } from './audience.ts';
import type { Client } from './client.ts';
import { RoomSaver } from './room-saver.ts';

export interface RoomListener {
  /** Something has reached the room, which now needs a frame. */
  onStir(): void;
  /** The room's value has changed. */
  onChange(): void;
  onOver(): void;
}

/** A room with its connections and its disk: carries out what it asks, and keeps its faults in. */
export class OpenRoom {
  /** A frame before this time would neither change nor send anything. */
  wakeAt = 0;
  private readonly audience: Audience;
  private readonly saver: RoomSaver;
  private isOpen = true;
  private seenRevision = -1;

  constructor(
    readonly room: Room,
    /** Who made the room, for the limit on rooms per address. Null if it outlived a restart. */
    readonly founder: string | null,
    private readonly ports: Ports,
    private readonly listener: RoomListener,
  ) {
    this.audience = new Audience(room);
    this.saver = new RoomSaver(room, ports);
  }

  /** A refusal goes on to the caller. */
  apply(command: RoomCommand): void {
    this.stir();
    this.guard((now) => this.carryOut(this.room.apply(command, now), now));
  }

  join(client: Client, request: JoinRequest): void {
    this.stir();
    this.guard((now) => {
      const outputs = this.room.apply({ type: 'join', request, connection: client.id }, now);
      const isPacked = request.stream === 'packed';
      for (const output of outputs) {
        if (output.event !== 'admitted') continue;
        this.audience.admit(client, output.personId, output.token, isPacked, now);
      }
      this.carryOut(outputs, now);
    });
  }

  tick(): void {
    this.guard((now) => {
      if (now >= this.room.wakeAt) this.carryOut(this.room.tick(now), now);
      this.wakeAt = Math.min(this.room.wakeAt, this.audience.stream(now));
    });
  }

  save(): Promise<void> {
    return new Promise((resolve) => this.saver.save(resolve));
  }

  /** The server is stopping. A room that is saved is left as it is, and any other is played out. */
  stop(): void {
    const now = this.ports.now();
    this.audience.releaseAll(null, now);
    if (!this.room.durablePart(now)) return this.apply({ type: 'shut', reason: 'idle' });
    this.isOpen = false;
    this.room.dispose();
  }

  private stir(): void {
    this.wakeAt = 0;
    this.listener.onStir();
  }

  private carryOut(outputs: readonly RoomOutput[], now: number): void {
    const errands: (() => void)[] = [];
    for (const output of outputs) {
      if (output.event === 'store round') {
        const { round, record } = output;
        errands.push(() =>
          this.ports.saveRound(record, (saved) =>
            this.apply({ type: 'round stored', round, saved }),
          ),
        );
      } else if (output.event === 'save room') {
        const { round } = output;
        errands.push(() => this.saver.save(() => this.apply({ type: 'room saved', round })));
      } else if (output.event === 'store match') this.ports.saveMatch(output.record);
      else if (output.event !== 'admitted') this.audience.tell(output, now);
    }
    this.audience.showRoundToNewcomers();
    // The disk may answer at once, and what that brings must be told after all of this.
    for (const errand of errands) errand();
    if (this.isOpen && this.room.revision !== this.seenRevision) this.followChange();
  }

  private followChange(): void {
    this.seenRevision = this.room.revision;
    this.listener.onChange();
    if (this.room.attendance === 'over') this.end();
    else this.saver.save();
  }

  private guard(work: (now: number) => void): void {
    if (!this.isOpen) return;
    try {
      work(this.ports.now());
    } catch (error) {
      if (error instanceof Refusal) throw error;
      this.ports.log('room fault', { room: this.room.id, error: stackOf(error) });
      this.audience.releaseAll('failed', this.ports.now());
      this.end();
    }
  }

  private end(): void {
    this.isOpen = false;
    this.room.dispose();
    this.saver.remove();
    this.ports.log('room removed', { room: this.room.id });
    this.listener.onOver();
  }
}
