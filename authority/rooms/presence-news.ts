import type { PresenceChange } from '../../signalling/protocol/events.ts';
import type { Context } from './context.ts';
import { findMember } from './members.ts';
import type { RoomData } from './room-data.ts';

/** Tells everyone of a member of `room`. Those who only watch come and go unannounced. */
export function tellPresence(
  room: RoomData,
  playerId: string,
  change: PresenceChange['change'],
  context: Context,
): void {
  const member = findMember(room, playerId);
  if (!member || member.role === 'watcher') return;
  const { displayName, face } = member;
  const colour = member.role === 'player' ? member.colour : undefined;
  context.emit({ event: 'room:presence', data: { playerId, displayName, face, colour, change } });
}
