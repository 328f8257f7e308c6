// The checks that several commands share. Each throws its refusal.

import type { Refusal } from '../../signalling/protocol/errors.ts';
import { refusal } from '../../signalling/protocol/refusals.ts';
import { findMember } from './members.ts';
import {
  isBetweenRounds,
  type Closure,
  type Member,
  type Person,
  type RoomData,
} from './room-data.ts';

export function requireSeated({ role }: Person): void {
  if (role !== 'player') throw refusal('not_seated');
}

export function requirePlayer(room: RoomData, id: string): Member {
  const member = findMember(room, id);
  if (member?.role !== 'player') throw refusal('no_such_player');
  return member;
}

export function requireHost({ hostId }: RoomData, { id }: Person): void {
  if (id !== hostId) throw refusal('not_host');
}

export function requireLobby(room: RoomData, { id }: Person): void {
  if (room.closure) throw closedRefusal(room, room.closure, id);
  if (!isBetweenRounds(room)) throw refusal('not_between_rounds');
}

/** `playerId` is null for a stranger, who is not shown the room's result. */
export function closedRefusal(
  { stage }: RoomData,
  { reason, by }: Closure,
  playerId: string | null,
): Refusal {
  return refusal('room_closed', {
    displayName: by.displayName,
    departure: reason,
    closedById: by.id,
    playerId,
    result: playerId && stage.name === 'finished' ? stage.result : null,
  });
}
