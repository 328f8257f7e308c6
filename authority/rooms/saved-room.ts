// A room as it outlives the server: the file format, and the way to and from a room's value.

import * as v from 'valibot';
import { END_REASONS } from '../../rules/field/events.ts';
import { FINISH_REASONS } from '../../rules/round/record.ts';
import { UNRANKED_REASONS } from '../../rules/round/leaderboard.ts';
import { describeIssue, SETTINGS_SCHEMA, wholeNumber } from '../../signalling/protocol/schemas.ts';
import { isPerson, profileOf } from './members.ts';
import { forget } from './presence.ts';
import { emptyRoom, type Member, type RoomData, type Stage } from './room-data.ts';
import { withResult } from './rounds.ts';

const VERSION = 1;

const count = wholeNumber(0);
const text = v.string();
const identity = { name: text, displayName: text, colour: count, face: count };
const profile = { id: text, ...identity, wins: count, handicap: count };
const person = { ...profile, tokenHash: text, role: v.picklist(['player', 'queued', 'watcher']) };

const result = v.object({
  winnerPlayerId: v.nullable(text),
  reason: v.picklist(FINISH_REASONS),
  replayId: v.nullable(text),
  goals: v.nullable(v.pipe(v.tuple([count, count]), v.readonly())),
  standings: v.pipe(
    v.array(
      v.object({
        playerId: text,
        ...identity,

        place: count,
        score: count,
        lines: count,
        pieces: count,
        attack: count,
        timeMs: count,
        ending: v.nullable(v.picklist(END_REASONS)),
        rank: v.nullable(count),
        unranked: v.nullable(v.picklist(UNRANKED_REASONS)),
      }),
    ),
    v.readonly(),
  ),
});

/** Nothing here changes at a round's pace, or when someone gets ready or drops. */
const LASTING = v.object({
  id: text,
  settings: SETTINGS_SCHEMA,
  isListed: v.boolean(),
  isLocked: v.boolean(),
  closure: v.nullable(
    v.object({
      reason: v.picklist(['left', 'timeout']),
      by: v.object({ id: text, name: text, displayName: text }),
    }),
  ),
  members: v.array(
    v.variant('kind', [
      v.object({ kind: v.literal('person'), ...person }),
      v.object({ kind: v.literal('bot'), ...profile, level: wholeNumber(1) }),
    ]),
  ),
  former: v.pipe(
    v.array(v.object({ ...person, departure: v.picklist(['left', 'timeout', 'removed']) })),
    v.readonly(),
  ),
  arrivals: count,
  ownerId: v.nullable(text),
  rounds: count,
  /** `void`: one was begun, and has no result. */
  lastRound: v.union([v.null(), v.literal('void'), result]),
});

const SAVED = v.object({
  version: v.literal(VERSION),
  /** No message of the room has had a revision as high as this. */
  revision: count,
  /** In ms since 1970. */
  activeAt: v.number(),
  room: LASTING,
});

export interface DurableRoom {
  readonly lasting: v.InferOutput<typeof LASTING>;
  readonly idleMs: number;
}

/** A result that is on its way to being announced is saved as if it had been. */
export function durablePartOf(live: RoomData, now: number): DurableRoom {
  const room = live.stage.name === 'saving' ? withResult(live, live.stage.result, now) : live;
  const { id, settings, isListed, isLocked, closure, former, arrivals, ownerId, rounds } = room;
  const members = room.members.map((member) =>
    isPerson(member)
      ? { kind: member.kind, ...profileOf(member), tokenHash: member.tokenHash, role: member.role }
      : { kind: member.kind, ...profileOf(member), level: member.level },
  );
  const lasting = {
    id,
    settings,
    isListed,
    isLocked,
    closure,
    members,
    former,
    arrivals,
    ownerId,
    rounds,
    lastRound: lastRoundOf(room.stage),
  };
  return { lasting, idleMs: now - room.activeAt };
}

function lastRoundOf(stage: Stage): DurableRoom['lasting']['lastRound'] {
  if (stage.name === 'finished') return stage.result;
  return stage.name === 'waiting' && !stage.wasVoided ? null : 'void';
}

/** `today` is the time of day in ms, since the monotonic clock ends with the process. */
export function writeRoom(
  { lasting, idleMs }: DurableRoom,
  revision: number,
  today: number,
): string {
  const activeAt = Math.round(today - idleMs);
  return JSON.stringify({ version: VERSION, revision, activeAt, room: lasting });
}

/** Everyone is away in the room that comes back. Throws if the text is no saved room. */
export function readRoom(
  json: string,
  now: number,
  today: number,
): { readonly data: RoomData; readonly revision: number } {
  const parsed = v.safeParse(SAVED, JSON.parse(json));
  if (!parsed.success) throw new Error(describeIssue(parsed.issues[0]));
  const { revision, activeAt, room } = parsed.output;
  const { lastRound, ...lasting } = room;
  const presence = { state: 'away', since: now, cause: 'restart' } as const;
  const members = room.members.map((member): Member =>
    member.kind === 'bot'
      ? { ...member, role: 'player' }
      : { ...member, presence, readySince: null },
  );
  const stage: Stage =
    lastRound === null || lastRound === 'void'
      ? { name: 'waiting', wasVoided: lastRound === 'void' }
      : { name: 'finished', result: lastRound, endedAt: now };
  const restored: RoomData = {
    ...emptyRoom(room.id, room.settings, now - Math.max(0, today - activeAt)),
    ...lasting,
    members,
    stage,
    hostId: members.find(({ id }) => id === room.ownerId)?.id ?? null,
  };
  // As after any drop, no place is held for a watcher: their token is enough.
  const watchers = members.filter(({ id, role }) => role !== 'player' && id !== room.ownerId);
  const data = watchers.reduce((rest, watcher) => forget(rest, watcher, 'timeout'), restored);
  return { data, revision };
}
