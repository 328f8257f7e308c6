// A room's TVs, and the players who look at one in place of their own screen.

import { refusal } from '../../signalling/protocol/refusals.ts';
import { isPerson, withMember } from './members.ts';
import type { Member, Person, RoomData } from './room-data.ts';

export function isTv(member: Member): boolean {
  return (
    isPerson(member) &&
    member.role === 'watcher' &&
    member.presence.state === 'here' &&
    member.presence.isTv
  );
}

/** While no TV is there, the wish is kept and the player has their own board back. */
export function isController(room: RoomData, member: Member): boolean {
  return isPerson(member) && member.wantsController && room.members.some(isTv);
}

export function chooseController(room: RoomData, person: Person, isWanted: boolean): RoomData {
  if (isWanted && !room.members.some(isTv)) throw refusal('no_tv');
  return withMember(room, person, { wantsController: isWanted });
}
