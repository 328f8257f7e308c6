// Finding and changing the members of a room's value.

import { HANDICAP } from '../../rules/round/mode.ts';
import { ratingFor } from '../../rules/round/rating.ts';
import { COLOUR_COUNT, FACE_COUNT } from '../../signalling/protocol/people.ts';
import type { Member, Person, Profile, RoomData } from './room-data.ts';

/** Where a newcomer stands. */
export const FIRST_STANDING = {
  wins: 0,
  handicap: HANDICAP.none,
  edge: 0,
  skill: null,
  rating: ratingFor(null),
  team: null,
} as const;

export const NOT_READY = { readySince: null, readyClearedBy: null } as const;

export function isPerson(member: Member): member is Person {
  return member.kind === 'person';
}

export function isHere(member: Member): boolean {
  return isPerson(member) && member.presence.state === 'here';
}

export function isAway(member: Member): boolean {
  return isPerson(member) && member.presence.state === 'away';
}

export function peopleOf({ members }: RoomData): Person[] {
  return members.filter(isPerson);
}

export function playersOf({ members }: RoomData): Member[] {
  return members.filter(({ role }) => role === 'player');
}

export function watchersOf(room: RoomData): Person[] {
  return peopleOf(room).filter(({ role }) => role !== 'player');
}

export function findMember({ members }: RoomData, id: string | null): Member | undefined {
  return members.find((member) => member.id === id);
}

export function findPerson(room: RoomData, id: string | null): Person | undefined {
  const member = findMember(room, id);
  return member && isPerson(member) ? member : undefined;
}

export function peopleOn(room: RoomData, connection: number): Person[] {
  return peopleOf(room).filter(
    ({ presence }) => presence.state === 'here' && presence.connection === connection,
  );
}

export function hasFreeSeat(room: RoomData): boolean {
  return playersOf(room).length < room.mode.maxSeats;
}

export function profileOf(member: Profile): Profile {
  const { id, name, displayName, face, colour, wins, handicap, edge, skill, rating, team } = member;
  return { id, name, displayName, face, colour, wins, handicap, edge, skill, rating, team };
}

export function withMember<Kind extends Member>(
  room: RoomData,
  { id }: Kind,
  changes: Partial<Kind>,
): RoomData {
  const members = room.members.map((each) => (each.id === id ? { ...each, ...changes } : each));
  return { ...room, members };
}

/** Changes everyone whom the room knows, also those who have gone. */
export function withProfiles(
  room: RoomData,
  changesTo: (profile: Profile) => Partial<Profile>,
): RoomData {
  const change = <Kind extends Profile>(each: Kind): Kind => ({ ...each, ...changesTo(each) });
  return { ...room, members: room.members.map(change), former: room.former.map(change) };
}

export function withoutMember(room: RoomData, { id }: Member): RoomData {
  return { ...room, members: room.members.filter((member) => member.id !== id) };
}

/** Puts a member last in line. A player whose colour is taken gets the next free one. */
export function withMemberLast(room: RoomData, member: Member): RoomData {
  const others = withoutMember(room, member);
  const taken = playersOf(others).map(({ colour }) => colour);
  const colour =
    member.role === 'player' ? firstFree(member.colour, COLOUR_COUNT, taken) : member.colour;
  return { ...others, members: [...others.members, { ...member, colour }] };
}

export function unusedFace({ members, arrivals }: RoomData): number {
  const taken = members.map(({ face }) => face);
  return firstFree(arrivals % FACE_COUNT, FACE_COUNT, taken);
}

export function withNobodyReady(room: RoomData): RoomData {
  const members = room.members.map((each) => (isPerson(each) ? { ...each, ...NOT_READY } : each));
  return { ...room, members };
}

/** Counts on from `wanted`, round and round. If all are taken it is `wanted` itself. */
function firstFree(wanted: number, count: number, taken: readonly number[]): number {
  const inTurn = Array.from({ length: count }, (_, step) => (wanted + step) % count);
  return inTurn.find((index) => !taken.includes(index)) ?? wanted;
}
