// Who may come in, and as whom.

import { createHash } from 'node:crypto';
import { refusal } from '../../signalling/protocol/refusals.ts';
import { MAX_PEOPLE_PER_CONNECTION, MAX_WATCHERS } from '../limits.ts';
import type { Arrival, Context, JoinRequest } from './context.ts';
import { withSkill } from './edges.ts';
import { closedRefusal } from './guards.ts';
import { ongoingMatchOf } from './match-state.ts';
import { startMatch } from './matches.ts';
import {
  FIRST_STANDING,
  hasFreeSeat,
  isHere,
  NOT_READY,
  peopleOf,
  peopleOn,
  playersOf,
  profileOf,
  unusedFace,
  watchersOf,
  withMember,
  withMemberLast,
} from './members.ts';
import { tellPresence } from './presence-news.ts';
import { forget } from './presence.ts';
import {
  isBetweenRounds,
  runningSeatOf,
  type FormerPerson,
  type Names,
  type Person,
  type Presence,
  type Profile,
  type Role,
  type RoomData,
} from './room-data.ts';

type Known = Person | FormerPerson;
type Here = Extract<Presence, { state: 'here' }>;

/** Only hashes are kept, so a saved room gives nobody a seat. */
function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

/** The person whom a join's tokens name, with the token that did. */
export function recognise(
  room: RoomData,
  { token, tokenIfAway }: JoinRequest,
): { readonly known: Known; readonly token: string } | null {
  const people = peopleOf(room);
  const offers = [
    [token, people],
    [tokenIfAway, people.filter((person) => !isHere(person))],
  ] as const;
  for (const [offered, candidates] of offers) {
    if (offered === undefined) continue;
    const hash = hashOf(offered);
    const known = [...candidates, ...room.former].find(({ tokenHash }) => tokenHash === hash);
    if (known) return { known, token: offered };
  }
  return null;
}

export function join(
  before: RoomData,
  { request, connection }: Arrival,
  context: Context,
): RoomData {
  const recognised = recognise(before, request);
  const known = recognised?.known;
  const member = known && 'presence' in known ? known : undefined;
  const names = namesFor(request, known);
  const room = known ? before : releaseUnclaimed(before, request, context);

  if (room.closure && !member) throw closedRefusal(room, room.closure, known?.id ?? null);
  if (known && 'departure' in known && known.departure === 'removed') throw refusal('removed');
  checkNames(room, names, known);
  if (room.isLocked && !known) throw refusal('room_locked');
  if (!member) checkPlace(room, request, known !== undefined);
  checkScreen(peopleOn(room, connection).filter((person) => person !== member));

  const driver = request.stream === 'packed' ? 'page' : 'plain';
  const presence: Here = { state: 'here', connection, driver, isTv: request.tv ?? false };
  const token = recognised?.token ?? context.newToken();
  const personId = known?.id ?? `p${room.arrivals + 1}`;
  context.emit({ event: 'admitted', personId, token });
  const active = { ...room, activeAt: context.now };
  if (member) return takeBack(active, withSkill(member, request.skill), names, presence, context);

  const profile = known ? profileOf(known) : newProfile(room, personId, names, request);
  const role = roleFor(request);
  const person = {
    ...withSkill(profile, request.skill),
    ...names,
    tokenHash: hashOf(token),
    role,
    presence,
    wantsController: false,
  };
  return enter(active, { ...person, kind: 'person', ...NOT_READY }, request, context);
}

function namesFor({ playerName, displayName }: JoinRequest, known: Known | undefined): Names {
  const fallback = known?.name === playerName ? known.displayName : playerName;
  return { name: playerName, displayName: displayName ?? fallback };
}

function roleFor({ watch, wantsSeat }: JoinRequest): Role {
  if (!watch) return 'player';
  return wantsSeat ? 'queued' : 'watcher';
}

/**
 * A script that keeps no token expects its name and its seat to be free after a restart of the
 * server. So a place that is held only since the restart gives way to it.
 */
function releaseUnclaimed(room: RoomData, request: JoinRequest, context: Context): RoomData {
  const { playerName, mode } = request;
  const people = peopleOf(room);
  const unclaimed = people.filter(
    ({ presence }) => presence.state === 'away' && presence.cause === 'restart',
  );
  const isCreating =
    mode !== undefined && unclaimed.length === people.length && !joinsEvening(room, request);
  const released = unclaimed.filter(({ name }) => isCreating || name === playerName);
  for (const { id } of released) tellPresence(room, id, 'left', context);
  return released.reduce((rest, person) => forget(rest, person, 'timeout'), room);
}

/**
 * A page at `/room/name` always names a mode, so its join looks like one that creates a room. If it
 * is the first after a restart, it must still join a room that has a match on, or wins and a free seat.
 */
export function joinsEvening(room: RoomData, { stream }: JoinRequest): boolean {
  const hasTally = hasFreeSeat(room) && playersOf(room).some(({ wins }) => wins > 0);
  return stream === 'packed' && !room.closure && (ongoingMatchOf(room) !== null || hasTally);
}

export function checkNames(room: RoomData, names: Names, self: Known | undefined): void {
  const others = room.members.filter(({ id }) => id !== self?.id);
  const { name, displayName } = names;
  if (others.some((other) => other.name === name)) throw refusal('name_taken', { name });
  if (others.some((other) => other.displayName === displayName)) {
    throw refusal('display_name_taken', { displayName });
  }
}

/** Someone whom the room knows gets a free seat at once, and sits out a round that is running. */
function checkPlace(room: RoomData, { watch }: JoinRequest, isKnown: boolean): void {
  if (watch) return checkWatching(room);
  const hasSeat = hasFreeSeat(room);
  if (!isBetweenRounds(room) && !(isKnown && hasSeat)) throw refusal('round_running');
  if (!hasSeat) throw refusal('seats_full');
}

/** One watcher, such as the TV itself, does not count toward a connection's limit. */
function checkScreen(others: readonly Person[]): void {
  const watches = others.some(({ role }) => role === 'watcher');
  if (others.length - Number(watches) >= MAX_PEOPLE_PER_CONNECTION) {
    throw refusal('screen_full', { limit: MAX_PEOPLE_PER_CONNECTION });
  }
}

export function checkWatching(room: RoomData): void {
  if (room.mode.isPrivate) throw refusal('solo_unwatchable');
  if (watchersOf(room).length >= MAX_WATCHERS) {
    throw refusal('watchers_full', { limit: MAX_WATCHERS });
  }
}

function newProfile(room: RoomData, id: string, names: Names, request: JoinRequest): Profile {
  const { colour = 0, face = unusedFace(room) } = request;
  return { id, ...names, colour, face, ...FIRST_STANDING };
}

function takeBack(
  room: RoomData,
  person: Person,
  names: Names,
  presence: Here,
  context: Context,
): RoomData {
  context.log('player returned', { name: names.name });
  const back = withMember(room, person, { ...person, ...names, presence });
  if (!isHere(person)) tellPresence(back, person.id, 'back', context);
  if (room.stage.name !== 'running' || !runningSeatOf(room, person.id)) return back;
  context.game()?.playerOf(person.id)?.handOverTo(presence.driver);
  return { ...back, stage: { ...room.stage, resumerId: person.id } };
}

function enter(room: RoomData, person: Person, request: JoinRequest, context: Context): RoomData {
  const former = room.former.filter(({ id }) => id !== person.id);
  const arrivals = room.arrivals + Number(former.length === room.former.length);
  const isTv = room.arrivals === 0 && request.watch && request.host;
  const hosting = isTv ? { ownerId: person.id, tv: { playerId: person.id, isTouched: false } } : {};
  const entered = withMemberLast({ ...room, former, arrivals, ...hosting }, person);
  context.log(person.role === 'player' ? 'player joined' : 'watcher joined', {
    name: person.name,
    displayName: person.displayName === person.name ? null : person.displayName,
  });
  tellPresence(entered, person.id, 'joined', context);
  if (person.role === 'player')
    context.emit({ event: 'room:player_joined', data: { playerId: person.id } });
  return room.mode.startsOnJoin ? startMatch(entered, playersOf(entered), context) : entered;
}
