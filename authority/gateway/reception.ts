import { MODES } from '../../rules/round/mode.ts';
import { conflictIn, settingsFrom, type RoundSettings } from '../../rules/round/settings.ts';
import type { CommandData } from '../../signalling/protocol/commands.ts';
import { NAME_PATTERN, parseDisplayName } from '../../signalling/protocol/names.ts';
import { refusal } from '../../signalling/protocol/refusals.ts';
import { AddressThrottle } from '../../signalling/server/address-throttle.ts';
import { holderOf } from '../../signalling/server/address.ts';
import { FAILED_JOINS } from '../limits.ts';
import type { JoinRequest } from '../rooms/context.ts';
import type { Client } from './client.ts';
import type { OpenRoom } from './open-room.ts';
import type { RoomDirectory } from './room-directory.ts';

/** Leads a join to its room, and keeps an address that guesses at codes from finding one. */
export class Reception {
  private readonly misses = new AddressThrottle(FAILED_JOINS);
  /** Creating a room tells as much as a miss does: that there was none of its name. */
  private readonly creations: AddressThrottle;

  constructor(
    private readonly rooms: RoomDirectory,
    roomsPerAddress: number,
  ) {
    const scale = Math.max(1, roomsPerAddress / FAILED_JOINS.burst);
    const { perSecond, burst } = FAILED_JOINS;
    this.creations = new AddressThrottle({ perSecond: perSecond * scale, burst: burst * scale });
  }

  join(client: Client, { roomId, ...wish }: CommandData<'room:join'>, now: number): void {
    const settings = wish.mode && settingsFrom(wish.mode, wish);
    const conflict = settings && conflictIn(settings);
    if (conflict) throw refusal('conflicting_choices', { conflict });
    if (!NAME_PATTERN.test(roomId)) throw refusal('bad_room_name');
    const request = withCheckedNames(wish);

    const found = this.rooms.find(roomId);
    const personId = found?.room.recognise(request) ?? null;
    const { place } = client;
    if (found && place?.room === found.room && !(personId && place.people.has(personId))) {
      throw refusal('already_in_room');
    }
    const destination =
      found && personId ? found : this.lookUp(client, roomId, request, settings, now);
    destination.join(client, request);
    if (place && place !== client.place) {
      this.rooms.find(place.room.id)?.apply({ type: 'leave', connection: client.id });
    }
  }

  /** An address that is out of guesses gets one answer, whether the room exists or not. */
  private lookUp(
    client: Client,
    roomId: string,
    request: JoinRequest,
    settings: RoundSettings | undefined,
    now: number,
  ): OpenRoom {
    const { address } = client.connection;
    const isGuess = roomId !== client.createdRoomId;
    const throttle = settings ? this.creations : this.misses;
    if (isGuess && !(this.misses.allows(address, now) && throttle.allows(address, now))) {
      throw refusal('too_many_guesses');
    }
    const mayCreate = settings && !(request.watch && MODES[settings.mode].isPrivate);
    const found = this.rooms.find(roomId);
    if (found && !(mayCreate && found.room.givesWayTo(request))) return found;
    if (isGuess) throttle.take(address, now);
    if (!mayCreate) throw refusal('no_such_room', { roomId });
    found?.apply({ type: 'shut', reason: 'idle' });
    const created = this.rooms.create(roomId, settings, holderOf(address));
    client.createdRoomId = roomId;
    return created;
  }
}

export function withCheckedNames(request: JoinRequest): JoinRequest {
  if (!NAME_PATTERN.test(request.playerName)) throw refusal('bad_player_name');
  return { ...request, displayName: checkedDisplayName(request.displayName) };
}

export function checkedDisplayName(typed: string | undefined): string | undefined {
  if (typed === undefined) return undefined;
  const parsed = parseDisplayName(typed);
  if ('fault' in parsed) throw refusal('bad_display_name', parsed);
  return parsed.name;
}
