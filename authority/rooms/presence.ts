// People who drop, leave, run out of time or are removed, and the room that this closes.

import type { Departure } from '../../rules/field/events.ts';
import type { Dismissal } from '../../signalling/protocol/events.ts';
import { refusal } from '../../signalling/protocol/refusals.ts';
import { MAX_FORMER_PEOPLE } from '../limits.ts';
import type { Context } from './context.ts';
import { requireHost, requireSeated } from './guards.ts';
import { dropsLeftOf, graceMsOf, heldUntil } from './held-seats.ts';
import { isContestant } from './match-state.ts';
import {
  findMember,
  isHere,
  isPerson,
  peopleOf,
  playersOf,
  profileOf,
  withMember,
  withoutMember,
} from './members.ts';
import { tellPresence } from './presence-news.ts';
import {
  isWaitedFor,
  runningSeatOf,
  type FormerPerson,
  type Member,
  type Person,
  type RoomData,
} from './room-data.ts';

export function drop(room: RoomData, person: Person, context: Context): RoomData {
  const { id, name, role } = person;
  const isHeld = role === 'player' || id === room.ownerId;
  const { stage } = room;
  const isCounted = stage.name === 'running' && !stage.pause && context.now >= stage.dropsCountFrom;
  const isOneTooMany = isCounted && dropsLeftOf(room, id) === 0;
  if (!isHeld || (isOneTooMany && !isContestant(room, id))) {
    return depart(room, [person], 'timeout', context);
  }

  context.emit({ event: 'released', personId: id, reason: null });
  const isAlone = playersOf(room).every((player) => player.id === id);
  const cause = isAlone ? 'drop while alone' : 'drop';
  const presence = { state: 'away', since: context.now, cause } as const;
  const away = withMember(room, person, { presence });
  const graceMs = graceMsOf(away, { ...person, presence }, context.now);
  context.log('seat held', { player: name, graceMs });
  tellPresence(away, id, 'away', context);
  if (isOneTooMany) leaveRound(away, [person], 'timeout', context);
  if (isOneTooMany || !isWaitedFor(room, id)) return away;

  context.game()?.stopwatch.stopSoon(context.now);
  context.emit({ event: 'game:paused', data: { playerId: id, graceMs } });
  const seats = room.seats.map((seat) =>
    isCounted && seat.memberId === id ? { ...seat, drops: seat.drops + 1 } : seat,
  );
  return { ...away, seats };
}

export function expireHeldSeats(room: RoomData, context: Context): RoomData {
  const late = peopleOf(room).filter((person) => context.now >= heldUntil(room, person));
  if (late.length === 0) return room;
  leaveRound(room, late, 'timeout', context);
  // In a match, running out of time in a round costs only that round.
  const gone = late.filter(({ id }) => !(isContestant(room, id) && runningSeatOf(room, id)));
  return leaveRoom(room, gone, 'timeout', context);
}

/** Takes members out of the room and out of its round, all at one moment. */
export function depart(
  room: RoomData,
  leavers: readonly Member[],
  how: FormerPerson['departure'],
  context: Context,
): RoomData {
  leaveRound(room, leavers, departureOf(how), context);
  return leaveRoom(room, leavers, how, context);
}

function departureOf(how: FormerPerson['departure']): Departure {
  return how === 'timeout' ? 'timeout' : 'left';
}

function leaveRound(
  room: RoomData,
  leavers: readonly Member[],
  reason: Departure,
  context: Context,
): void {
  const game = context.game();
  const inRound = leavers.flatMap(
    ({ id }) => (runningSeatOf(room, id) && game?.playerOf(id)) ?? [],
  );
  if (inRound.length > 0) game?.depart(inRound, reason, context.now);
}

function leaveRoom(
  room: RoomData,
  leavers: readonly Member[],
  how: FormerPerson['departure'],
  context: Context,
): RoomData {
  for (const member of leavers) {
    const { id, name, role } = member;
    context.log(role === 'player' ? 'player left' : 'watcher left', { name, reason: how });
    if (isHere(member)) {
      context.emit({ event: 'released', personId: id, reason: how === 'removed' ? how : null });
    }
    tellPresence(room, id, 'left', context);
  }

  const rest = leavers.reduce((each, member) => forget(each, member, how), room);
  const duellist = leavers.find((member) => isPerson(member) && member.role === 'player');
  const closes = room.mode.departureCloses && room.rounds > 0 && how !== 'removed';
  if (!duellist || !closes) return rest;
  const { id, name, displayName } = duellist;
  return {
    ...rest,
    closure: room.closure ?? { reason: departureOf(how), by: { id, name, displayName } },
  };
}

/** Moves a person among those whom the room only remembers. A bot is not remembered. */
export function forget(
  room: RoomData,
  member: Member,
  departure: FormerPerson['departure'],
): RoomData {
  const rest = withoutMember(room, member);
  if (!isPerson(member)) return rest;
  const { tokenHash, role } = member;
  const former = [...room.former, { ...profileOf(member), tokenHash, role, departure }];
  if (former.length <= MAX_FORMER_PEOPLE) return { ...rest, former };
  // Passers-by go first, so that they cannot push a player's wins out of the room's memory.
  const dropped = former.find(({ wins, id }) => wins === 0 && id !== room.ownerId) ?? former[0];
  return { ...rest, former: former.filter((person) => person !== dropped) };
}

/** Ends the room for everyone, those who are away too. */
export function shut(room: RoomData, reason: Dismissal, context: Context): RoomData {
  for (const { id } of room.members.filter(isHere)) {
    context.emit({ event: 'released', personId: id, reason });
  }
  return { ...depart(room, room.members, 'timeout', context), former: [] };
}

export function remove(room: RoomData, host: Person, playerId: string, context: Context): RoomData {
  requireHost(room, host);
  const member = findMember(room, playerId);
  if (!member || member.id === host.id) throw refusal('no_such_player');
  if (room.roundMode.departureForfeits && runningSeatOf(room, playerId)) {
    throw refusal('removal_in_duel');
  }
  return depart(room, [member], 'removed', context);
}

export function reopen(room: RoomData, person: Person, context: Context): RoomData {
  if (person.id !== room.hostId) requireSeated(person);
  if (!room.closure) throw refusal('not_closed');
  context.log('room reopened', { by: person.name });
  const isFinished = room.stage.name === 'finished';
  const stage = isFinished ? ({ name: 'waiting', wasVoided: false } as const) : room.stage;
  return { ...room, closure: null, stage };
}
