// A room as others are told of it.

import type { ListedRoom, Phase, PlayerInfo, RoomState } from '../../signalling/protocol/events.ts';
import { edgeOf } from './edges.ts';
import { dropsLeftOf, graceMsOf } from './held-seats.ts';
import { describeMatch } from './match-description.ts';
import { findPerson, isAway, isHere, isPerson, playersOf, watchersOf } from './members.ts';
import { hostCanBeLeftOutAt, isReady } from './readiness.ts';
import { isBetweenRounds, type Member, type RoomData } from './room-data.ts';
import { bossOf } from './teams.ts';
import { isController, isTv } from './tv.ts';

function phaseOf({ stage: { name } }: RoomData): Phase {
  return name === 'waiting' || name === 'finished' ? name : 'running';
}

export function describeRoom(room: RoomData, now: number): RoomState {
  const { stage, closure } = room;
  const pause = stage.name === 'running' ? stage.pause : null;
  const guestsStartAt = hostCanBeLeftOutAt(room, null);
  return {
    ...room.settings,
    phase: phaseOf(room),
    round: room.rounds,
    roundMode: room.roundModeName,
    match: describeMatch(room, now),
    hostPlayerId: room.hostId,
    ownerPlayerId: room.ownerId,
    tv: room.tv,
    listed: room.isListed,
    locked: room.isLocked,
    autoEdge: room.autoEdge,
    together: room.teaming.kind === 'together',
    bossPlayerId: bossOf(room)?.id ?? null,
    players: playersOf(room).map((member) => describePlayer(room, member, now)),
    watchers: watchersOf(room).map((person) => {
      const { id, name, displayName, face, role } = person;
      const isConnected = isHere(person);
      return {
        id,
        name,
        displayName,
        face,
        wantsSeat: role === 'queued',
        isTv: isTv(person),
        isConnected,
      };
    }),
    closed: closure && { reason: closure.reason, playerName: closure.by.name },
    closedBy: closure && { playerId: closure.by.id, displayName: closure.by.displayName },
    pausedByPlayerId: pause?.byId ?? null,
    lostPadPlayerId: pause?.lostPadId ?? null,
    certainWinnerId: stage.name === 'running' ? certainWinnerOf(room) : null,
    guestsMayStartInMs: guestsStartAt && Math.max(0, Math.ceil(guestsStartAt - now)),
    wasVoided: stage.name === 'waiting' && stage.wasVoided,
    result: stage.name === 'finished' ? stage.result : null,
  };
}

/** Of a team, one who still plays. */
function certainWinnerOf({ seats }: RoomData): string | null {
  const winners = seats.filter(({ hasWon }) => hasWon);
  return (winners.find(({ isAlive }) => isAlive) ?? winners[0])?.memberId ?? null;
}

function describePlayer(room: RoomData, member: Member, now: number): PlayerInfo {
  const { id, name, displayName, colour, face, wins, handicap, team, skill } = member;
  const seats = room.stage.name === 'waiting' ? [] : room.seats;
  const seat = seats.find(({ memberId }) => memberId === id);
  return {
    id,
    name,
    displayName,
    colour,
    face,
    wins,
    handicap,
    edge: edgeOf(room, member),
    team,
    skill,
    isRated: member.rating.rounds > 0,
    isAlive: seat?.isAlive ?? isBetweenRounds(room),
    isReady: isReady(room, member),
    readyClearedBy: isPerson(member) ? member.readyClearedBy : null,
    isConnected: !isAway(member),
    isBot: !isPerson(member),
    isController: isController(room, member),
    botLevel: isPerson(member) ? null : member.level,
    engine: isPerson(member) ? null : member.engine,
    targetPlayerId: seat?.targetId ?? null,
    graceMs: isPerson(member) && isAway(member) ? graceMsOf(room, member, now) : null,
    dropsLeft: dropsLeftOf(room, id),
  };
}

/** A room as anyone sees it in the menu, or null if a stranger would find no welcome there. */
export function listRoom(room: RoomData): ListedRoom | null {
  const host = findPerson(room, room.hostId);
  const isOpen = room.isListed && !room.isLocked && !room.closure && room.members.some(isHere);
  if (!isOpen || !host) return null;
  return {
    ...room.settings,
    roomId: room.id,
    phase: phaseOf(room),
    hostName: host.name,
    hostDisplayName: host.displayName,
    players: playersOf(room).length,
    seats: room.mode.maxSeats,
    watchers: watchersOf(room).length,
  };
}
