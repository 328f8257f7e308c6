import { timingSafeEqual } from 'node:crypto';
import type { CommandData } from '../../signalling/protocol/commands.ts';
import { Refusal } from '../../signalling/protocol/errors.ts';
import { MAX_WATCHERS } from '../limits.ts';
import type { Member } from './member.ts';
import type { Room } from './room.ts';

export type JoinRequest = CommandData<'room:join'>;

/** Throws unless the room would take this join. Gives the member who is returning, if it is one. */
export function checkAdmission(room: Room, request: JoinRequest): Member | undefined {
  const { roster, closed } = room;
  if (closed) throw new Refusal('ROOM_CLOSED', `This room closed when ${closed.playerName} left.`);

  const namesake = roster.named(request.playerName);
  if (namesake && isSameToken(namesake.token, request.token)) return namesake;
  if (namesake) {
    throw new Refusal('INVALID_PLAYER', `The name ${namesake.name} is taken in this room.`);
  }

  if (request.watch) {
    if (room.mode.solitary) throw new Refusal('UNAUTHORIZED', 'A solo room cannot be watched.');
    if (roster.watchers.length >= MAX_WATCHERS) {
      throw new Refusal('ROOM_FULL', `This room has ${MAX_WATCHERS} watchers already.`);
    }
  } else if (room.phase === 'running') {
    throw new Refusal('ROOM_RUNNING', 'A round is in progress in this room.');
  } else if (!roster.hasFreeSeat) {
    throw new Refusal('ROOM_FULL', 'Every seat in this room is taken.');
  }
  return undefined;
}

/** Lets in a join that `checkAdmission` has passed. */
export function admit(room: Room, request: JoinRequest, token: string, now: number): Member {
  const { roster } = room;
  const driver = request.stream === 'packed' ? 'page' : 'plain';
  const name = request.playerName;
  room.activeAt = now;

  const returning = roster.named(name);
  if (returning) {
    const seat = roster.seat(returning.id);
    returning.driver = driver;
    room.playerOf(returning.id)?.handOverTo(driver);
    if (seat) seat.drop = null;
    if (seat && room.round) room.round.resumerId = seat.id;
    room.changed('player returned', { name });
    return returning;
  }

  const member: Member = { id: roster.newId(), name, token, driver };
  if (request.watch) roster.addWatcher({ ...member, wantsSeat: request.wantsSeat ?? false });
  else roster.addSeat(member);
  room.changed(request.watch ? 'watcher joined' : 'player joined', { name });
  if (room.mode.solitary) room.startRound(roster.seats, now);
  return member;
}

function isSameToken(token: string, offered = ''): boolean {
  const [a, b] = [Buffer.from(token), Buffer.from(offered)];
  return a.length === b.length && timingSafeEqual(a, b);
}
