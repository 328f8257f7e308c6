// People who drop, leave or run out of time, and how long their places are held.

import type { Departure } from '../../rules/field/events.ts';
import type { Dismissal } from '../../signalling/protocol/events.ts';
import { DROPS_PER_DUEL, MATCH_WAIT_MS, MAX_FORMER_PEOPLE, SEAT_HELD_MS } from '../limits.ts';
import type { Context } from './context.ts';
import { isContestant, isStalled, ongoingMatchOf } from './match-state.ts';
import {
  findPerson,
  isHere,
  isPerson,
  peopleOf,
  playersOf,
  profileOf,
  withMember,
  withoutMember,
} from './members.ts';
import {
  awaitsDisk,
  isBetweenRounds,
  isWaitedFor,
  modeOf,
  roundModeOf,
  runningSeatOf,
  type FormerPerson,
  type Member,
  type Person,
  type RoomData,
} from './room-data.ts';

/** When the place of someone who is away is given up. Infinity while nobody is waiting for it. */
export function heldUntil(room: RoomData, { id, presence }: Person): number {
  if (presence.state === 'here') return Infinity;
  const { stage } = room;
  const { since, cause } = presence;
  if (cause === 'drop while alone') return since + SEAT_HELD_MS.alone;
  if (awaitsDisk(room)) return Infinity;
  const seat = runningSeatOf(room, id);
  if (stage.name !== 'running' || !seat) {
    if (isContestant(room, id)) return heldForMatchUntil(room, since);
    const endedAt = stage.name === 'finished' ? stage.endedAt : since;
    return Math.max(since, endedAt) + SEAT_HELD_MS.betweenRounds;
  }
  const { dropPauses } = roundModeOf(room);
  if (stage.pause || !(seat.isAlive || dropPauses)) return Infinity;
  const droppedAt = dropPauses ? lastDropInDuel(room, since) : since;
  return Math.max(droppedAt, stage.resumedAt) + SEAT_HELD_MS.inRound;
}

/**
 * A match keeps its players' seats for as long as it can go on without them, and then some. Phones
 * fall asleep while it is held, so that time doesn't count.
 */
function heldForMatchUntil(room: RoomData, since: number): number {
  const match = ongoingMatchOf(room);
  if (!match || !isBetweenRounds(room) || !isStalled(room, match.progress)) return Infinity;
  const { since: pausedAt = since, hold } = match.intermission ?? {};
  const releasedAt = hold ? (hold.until ?? Infinity) : pausedAt;
  return Math.max(since, releasedAt) + MATCH_WAIT_MS.stalled;
}

/** One outage cuts both duellists off, seconds apart. Their time then runs out together. */
function lastDropInDuel(room: RoomData, since: number): number {
  const drops = room.seats.map(({ memberId }) => {
    const presence = findPerson(room, memberId)?.presence;
    return presence?.state === 'away' ? presence.since : since;
  });
  return Math.max(...drops);
}

/** What the others are told of `heldUntil`. An open-ended hold lasts at least this long. */
export function graceMsOf(room: RoomData, person: Person, now: number): number {
  const until = heldUntil(room, person);
  return until === Infinity ? SEAT_HELD_MS.betweenRounds : Math.round(until - now);
}

/** How many more drops a duellist is allowed in this round, or null where they are not counted. */
export function dropsLeftOf(room: RoomData, id: string): number | null {
  const seat = runningSeatOf(room, id);
  const isCounted = seat && isWaitedFor(room, id) && room.seats.length > 1;
  return isCounted ? DROPS_PER_DUEL - seat.drops : null;
}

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
  if (isOneTooMany) leaveRound(away, [person], 'timeout', context);
  if (isOneTooMany || !isWaitedFor(room, id)) return away;

  context.game()?.stopwatch.stopSoon(context.now);
  context.emit({ event: 'game:paused', data: { playerId: id, graceMs } });
  const seats = room.seats.map((seat) =>
    isCounted && seat.memberId === id ? { ...seat, drops: seat.drops + 1 } : seat,
  );
  return { ...away, seats };
}

export function giveUpOnTheLate(room: RoomData, context: Context): RoomData {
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
  }

  const rest = leavers.reduce((each, member) => forget(each, member, how), room);
  const duellist = leavers.find((member) => isPerson(member) && member.role === 'player');
  const closes = modeOf(room).departureCloses && room.rounds > 0 && how !== 'removed';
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

/** Bots stay only with someone who could start a round, and do not play on for nobody. */
export function dismissUnattendedBots(room: RoomData, context: Context): RoomData {
  const players = playersOf(room);
  const isAttended = players.some(isPerson) || findPerson(room, room.ownerId) !== undefined;
  if (isAttended || players.length === 0) return room;
  const reason = room.former.at(-1)?.departure === 'timeout' ? 'timeout' : 'left';
  return depart(room, players, reason, context);
}

/** Ends the room for everyone, those who are away too. */
export function shut(room: RoomData, reason: Dismissal, context: Context): RoomData {
  for (const { id } of room.members.filter(isHere)) {
    context.emit({ event: 'released', personId: id, reason });
  }
  return { ...depart(room, room.members, 'timeout', context), former: [] };
}
