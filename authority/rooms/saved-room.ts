// The way from a room's value to what outlives the server, and back.

import * as v from 'valibot';
import { describeIssue } from '../../signalling/protocol/schemas.ts';
import { isPerson, NOT_READY, profileOf } from './members.ts';
import { forget } from './presence.ts';
import { withResult } from './results.ts';
import {
  emptyRoom,
  intermissionFrom,
  type Member,
  type RoomData,
  type RoomMatch,
  type Stage,
} from './room-data.ts';
import { SAVED_ROOM, SAVED_ROOM_VERSION, type LastingRoom } from './saved-room-format.ts';

export interface DurableRoom {
  readonly lasting: LastingRoom;
  readonly idleMs: number;
}

/** A result that is on its way to being announced is saved as if it had been. */
export function durablePartOf(live: RoomData, now: number): DurableRoom {
  const room = live.stage.name === 'saving' ? withResult(live, live.stage.result, now) : live;
  const { id, settings, isListed, isLocked, closure, former, arrivals, ownerId, rounds } = room;
  const members = room.members.map((member) =>
    isPerson(member)
      ? {
          kind: member.kind,
          ...profileOf(member),
          tokenHash: member.tokenHash,
          role: member.role,
          wantsController: member.wantsController,
        }
      : { kind: member.kind, ...profileOf(member), level: member.level, engine: member.engine },
  );
  const lasting = {
    id,
    settings,
    matchChoice: room.matchChoice,
    match: lastingMatchOf(room),
    teaming: room.teaming,
    autoEdge: room.autoEdge,
    isListed,
    isLocked,
    closure,
    members,
    former,
    arrivals,
    ownerId,
    tv: room.tv,
    rounds,
    lastRound: lastRoundOf(room.stage),
  };
  return { lasting, idleMs: now - room.activeAt };
}

function lastingMatchOf({ match }: RoomData): LastingRoom['match'] {
  if (!match) return null;
  const { id, progress, contestants, replayIds, totals, championIds } = match;
  const { plan } = progress;
  if (plan.kind === 'single') return null;
  const hold = match.intermission?.hold;
  const holderId = hold?.until === null ? hold.byId : null;
  const lasting = { id, contestants, replayIds, totals, championIds, holderId };
  return { ...lasting, progress: { ...progress, plan } };
}

function restoreMatch(
  { holderId, ...match }: NonNullable<LastingRoom['match']>,
  now: number,
): RoomMatch {
  return { ...match, intermission: intermissionFrom(now, holderId) };
}

function lastRoundOf(stage: Stage): LastingRoom['lastRound'] {
  if (stage.name === 'finished') return stage.result;
  return stage.name === 'waiting' && !stage.wasVoided ? null : 'void';
}

/** `today` is the wall clock in ms, since the monotonic clock ends with the process. */
export function writeRoom(
  { lasting, idleMs }: DurableRoom,
  revision: number,
  today: number,
): string {
  const activeAt = Math.round(today - idleMs);
  return JSON.stringify({ version: SAVED_ROOM_VERSION, revision, activeAt, room: lasting });
}

/** Everyone is away in the room that comes back. Throws if the text is no saved room. */
export function readRoom(
  json: string,
  now: number,
  today: number,
): { readonly data: RoomData; readonly revision: number } {
  const parsed = v.safeParse(SAVED_ROOM, JSON.parse(json));
  if (!parsed.success) throw new Error(describeIssue(parsed.issues[0]));
  const { revision, activeAt, room } = parsed.output;
  const { lastRound, ...lasting } = room;
  const presence = { state: 'away', since: now, cause: 'restart' } as const;
  const members = room.members.map((member): Member =>
    member.kind === 'bot' ? { ...member, role: 'player' } : { ...member, presence, ...NOT_READY },
  );
  const stage: Stage =
    lastRound === null || lastRound === 'void'
      ? { name: 'waiting', wasVoided: lastRound === 'void' }
      : { name: 'finished', result: lastRound, endedAt: now };
  const restored: RoomData = {
    ...emptyRoom(room.id, room.settings, now - Math.max(0, today - activeAt)),
    ...lasting,
    match: room.match && restoreMatch(room.match, now),
    members,
    stage,
    hostId: members.find(({ id }) => id === room.ownerId)?.id ?? null,
  };
  // As after any drop, no place is held for a watcher: their token is enough.
  const watchers = members.filter(({ id, role }) => role !== 'player' && id !== room.ownerId);
  const data = watchers.reduce((rest, watcher) => forget(rest, watcher, 'timeout'), restored);
  return { data, revision };
}
