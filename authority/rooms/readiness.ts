// Getting ready, and starting.

import { startCheck } from '../../rules/round/start.ts';
import { refusal } from '../../signalling/protocol/refusals.ts';
import { IDLE_HOST_MS } from '../limits.ts';
import type { Context } from './context.ts';
import { requireLobby, requireSeated } from './guards.ts';
import { isScreenReady, ongoingMatchOf, screenOf } from './match-state.ts';
import { startMatch, startNextRoundNow } from './matches.ts';
import { isHere, isPerson, playersOf, withMember } from './members.ts';
import { giveUpSoloRound } from './results.ts';
import { isBetweenRounds, type Member, type Person, type RoomData } from './room-data.ts';
import { areOpposed } from './teams.ts';

/** People at the host's own screen are ready, since the host can see them. */
export function isReady(room: RoomData, member: Member): boolean {
  if (!isPerson(member) || isScreenReady(room, member)) return true;
  if (ongoingMatchOf(room) || member.id === room.hostId) return false;
  return screenOf(room, member).some(({ id }) => id === room.hostId);
}

/** For a guest this is Ready, and for the host Start. In a match, a host who plays gets ready too. */
export function start(room: RoomData, person: Person, force: boolean, context: Context): RoomData {
  const match = ongoingMatchOf(room);
  if (person.id === room.hostId && !match) return startAsHost(room, person, force, context);
  if (person.id === room.hostId && match && (force || person.role !== 'player')) {
    requireLobby(room, person);
    return startNextRoundNow(room, match, context);
  }
  requireSeated(person);
  requireLobby(room, person);
  const readySince = person.readySince ?? context.now;
  const ready = screenOf(room, person).reduce(
    (rest, each) => withMember(rest, each, { readyClearedBy: null }),
    withMember(room, person, { readySince }),
  );
  context.log('player ready', { player: person.name });
  const isDue = force && context.now >= (hostCanBeLeftOutAt(ready, person.id) ?? Infinity);
  return isDue ? startMatch(ready, readyGuestsOf(ready), context) : ready;
}

export function restart(
  room: RoomData,
  person: Person,
  force: boolean,
  context: Context,
): RoomData {
  if (person.id !== room.hostId) requireSeated(person);
  if (room.rounds === 0) throw refusal('no_round_yet');
  if (!room.mode.restartsAtWill) return start(room, person, force, context);
  giveUpSoloRound(room, context);
  return startMatch(room, [person], context);
}

export function unready(room: RoomData, person: Person): RoomData {
  requireSeated(person);
  requireLobby(room, person);
  return screenOf(room, person).reduce(
    (rest, each) => withMember(rest, each, { readySince: null }),
    room,
  );
}

/**
 * From when a party's guests may start without its host, or null while one of them is not ready.
 * The one who asks need not have waited, if others have. Guests who are away sit the round out.
 */
export function hostCanBeLeftOutAt(room: RoomData, askerId: string | null): number | null {
  const { guestsMayStart } = room.mode;
  const isWaitingForHost = isBetweenRounds(room) && !ongoingMatchOf(room);
  if (!guestsMayStart || !isWaitingForHost || !areOpposed(room, readyGuestsOf(room))) {
    return null;
  }
  const guests = playersOf(room)
    .filter(isPerson)
    .filter((person) => person.id !== room.hostId && isHere(person));
  const others = guests.filter(({ id }) => id !== askerId);
  const times = (others.length > 0 ? others : guests).map((guest) =>
    Math.min(...screenOf(room, guest).map(({ readySince }) => readySince ?? Infinity)),
  );
  const latest = Math.max(...times);
  return Number.isFinite(latest) ? latest + IDLE_HOST_MS : null;
}

function readyGuestsOf(room: RoomData): Member[] {
  return playersOf(room).filter((member) => member.id !== room.hostId && isReady(room, member));
}

function startAsHost(room: RoomData, host: Person, force: boolean, context: Context): RoomData {
  requireLobby(room, host);
  const players = playersOf(room).map((member) => ({ ...member, isReady: isReady(room, member) }));
  const { minSeats } = room.mode;
  const { verdict, ready, unready } = startCheck({
    minSeats,
    hostId: host.id,
    players,
    match: room.matchChoice,
  });
  if (verdict === 'too few') throw refusal('too_few_players');
  if (verdict === 'one team') throw refusal('too_few_teams');
  if (verdict === 'ready' || (verdict === 'forceable' && force)) {
    return startMatch(room, ready, context);
  }
  throw refusal('not_ready', { displayNames: unready.map(({ displayName }) => displayName) });
}
