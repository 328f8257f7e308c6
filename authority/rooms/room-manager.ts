import { MODES } from '../../rules/round/mode.ts';
import { conflictIn, settingsFrom } from '../../rules/round/settings.ts';
import type { Command } from '../../signalling/protocol/commands.ts';
import { Refusal } from '../../signalling/protocol/errors.ts';
import { NAME_PATTERN, NAME_RULE } from '../../signalling/protocol/names.ts';
import { MAX_BOTS } from '../limits.ts';
import type { Ports } from '../ports.ts';
import { checkAdmission, type JoinRequest } from './admission.ts';
import * as lobby from './lobby-commands.ts';
import { isPerson, type Member, type Seat } from './member.ts';
import { Room } from './room.ts';
import * as round from './round-commands.ts';

/** A command from someone who is in the room already. */
export type MemberCommand = Exclude<Command, { event: 'room:join' | 'room:leave' }>;

/** Where a join would lead. A new room does not exist until it is opened. */
export interface Destination {
  readonly room: Room;
  readonly isNew: boolean;
  readonly returning: Member | undefined;
}

/** All the rooms of a server, and the limits that they share. */
export class RoomManager {
  private readonly rooms = new Map<string, Room>();

  constructor(
    private readonly ports: Ports,
    private readonly maxRooms: number,
  ) {}

  get all(): readonly Room[] {
    return [...this.rooms.values()];
  }

  get botCount(): number {
    return this.all.flatMap(({ roster }) => roster.seats).filter((seat) => !isPerson(seat)).length;
  }

  find(roomId: string): Room | undefined {
    return this.rooms.get(roomId);
  }

  /** Throws the first reason that there is to refuse a join, and changes nothing. */
  destinationOf(request: JoinRequest, now: number): Destination {
    const settings = request.mode && settingsFrom(request.mode, request);
    const conflict = settings && conflictIn(settings);
    if (conflict) throw new Refusal('INVALID_PAYLOAD', conflict);
    if (!NAME_PATTERN.test(request.roomId)) {
      throw new Refusal('INVALID_ROOM', `A room's name has ${NAME_RULE}.`);
    }
    if (!NAME_PATTERN.test(request.playerName)) {
      throw new Refusal('INVALID_PLAYER', `A player's name has ${NAME_RULE}.`);
    }

    const found = this.rooms.get(request.roomId);
    if (found) return { room: found, isNew: false, returning: checkAdmission(found, request) };
    if (!settings || (request.watch && MODES[settings.mode].solitary)) {
      throw new Refusal('ROOM_NOT_FOUND', `There is no room ${request.roomId}.`);
    }
    if (this.rooms.size >= this.maxRooms) {
      throw new Refusal('SERVER_FULL', `This server holds ${this.maxRooms} rooms at most.`);
    }
    const room = new Room(request.roomId, settings, this.ports, now);
    return { room, isNew: true, returning: undefined };
  }

  open(room: Room): void {
    this.rooms.set(room.id, room);
    this.ports.log('room opened', { room: room.id, ...room.settings });
  }

  remove(room: Room): void {
    room.round?.abandon();
    this.rooms.delete(room.id);
    this.ports.log('room removed', { room: room.id });
  }

  obey(room: Room, memberId: string, { event, data }: MemberCommand, now: number): void {
    const seat = room.roster.seat(memberId);
    if (!seat) throw new Refusal('UNAUTHORIZED', 'A watcher can change nothing.');
    room.activeAt = now;
    switch (event) {
      case 'room:start':
        return lobby.start(room, seat, data.force ?? false, now);
      case 'room:restart':
        return lobby.restart(room, seat, data.force ?? false, now);
      case 'room:add_bot':
        return this.addBot(room, seat, data.level);
      case 'room:configure':
        return lobby.configure(room, seat, data);
      case 'room:remove':
        return lobby.remove(room, seat, data.playerId, now);
      case 'game:target':
        return round.aim(room, seat, data.playerId);
      case 'game:input':
        return round.input(room, seat, data, now);
      case 'pong:input':
        return round.steer(room, seat, data.direction, now);
      case 'game:resign':
        return round.resign(room, seat, now);
      case 'game:pause':
        return round.pause(room, seat, data.frame, now);
      case 'game:resume':
        return round.resume(room, seat);
    }
  }

  private addBot(room: Room, seat: Seat, level: number): void {
    lobby.checkNewBot(room, seat);
    if (this.botCount >= MAX_BOTS) {
      throw new Refusal('SERVER_FULL', `This server runs ${MAX_BOTS} bots at most.`);
    }
    lobby.addBot(room, level, this.ports.newToken());
  }
}
