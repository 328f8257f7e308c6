// Who has the host's role. It belongs to its owner, and someone stands in while they are away.

import { refusal } from '../../signalling/protocol/refusals.ts';
import { HOST_AWAY_MS } from '../limits.ts';
import type { Context } from './context.ts';
import { requireHost } from './guards.ts';
import { findPerson, isHere, isPerson, playersOf } from './members.ts';
import type { Person, RoomData } from './room-data.ts';

/** When the role would pass from a host who is away. */
export function hostPassesAt(room: RoomData): number {
  const presence = findPerson(room, room.hostId)?.presence;
  return presence?.state === 'away' ? presence.since + HOST_AWAY_MS : Infinity;
}

/** The host hands the role on, or someone who may takes it for themselves. */
export function chooseHost(room: RoomData, person: Person, playerId: string): RoomData {
  if (playerId !== person.id || !mayTakeRole(room, person)) requireHost(room, person);
  const heir = findPerson(room, playerId);
  if (!heir || !isHere(heir)) throw refusal('no_such_player');
  return { ...room, ownerId: heir.id };
}

/** A TV may have no remote, so anyone can take its role until it has given a command. */
function mayTakeRole({ tv }: RoomData, { id }: Person): boolean {
  return tv !== null && (tv.playerId === id || !tv.isTouched);
}

export function noteTouch(room: RoomData, { id }: Person): RoomData {
  const { tv } = room;
  return tv?.playerId === id && !tv.isTouched ? { ...room, tv: { ...tv, isTouched: true } } : room;
}

/** Gives the role to whoever is due it. */
export function settleHost(room: RoomData, context: Context): RoomData {
  const hostId = dueHost(room, context.now)?.id ?? null;
  const ownerId = isOwnerExpected(room) ? room.ownerId : hostId;
  if (hostId === room.hostId && ownerId === room.ownerId) return room;
  const isFirstHost = room.hostId === null && room.former.length === 0 && room.arrivals === 1;
  if (hostId !== null && hostId !== room.hostId && !isFirstHost) {
    context.emit({ event: 'host:changed', data: { hostPlayerId: hostId } });
  }
  return { ...room, hostId, ownerId };
}

function dueHost(room: RoomData, now: number): Person | undefined {
  const owner = findPerson(room, room.ownerId);
  if (owner && isHere(owner)) return owner;
  const host = findPerson(room, room.hostId);
  if (host && now < hostPassesAt(room)) return host;
  const tv = findPerson(room, room.tv?.playerId ?? null);
  if (tv && isHere(tv)) return tv;
  const seated = playersOf(room).filter(isPerson);
  return seated.find(isHere) ?? host ?? owner ?? seated[0];
}

/** An owner who ran out of time gets the role back on returning. One who chose to go does not. */
function isOwnerExpected(room: RoomData): boolean {
  return (
    findPerson(room, room.ownerId) !== undefined ||
    room.former.some(({ id, departure }) => id === room.ownerId && departure === 'timeout')
  );
}
