// The JSON in which a room is saved. A change needs a new version, a way to read the old, and a fixture.

import * as v from 'valibot';
import { OWN_ENDINGS, STOP_REASONS } from '../../rules/field/events.ts';
import { UNRANKED_REASONS } from '../../rules/round/ranking.ts';
import { SKILL_NAMES } from '../../rules/round/rating.ts';
import { FINISH_REASONS } from '../../rules/round/end-rules.ts';
import { END_RULES } from '../../rules/round/mode.ts';
import {
  EDGE_SCHEMA,
  MATCH_CHOICE_SCHEMA,
  SETTINGS_SCHEMA,
  TEAM_SCHEMA,
} from '../../signalling/protocol/schemas.ts';
import { wholeNumber } from '../../signalling/protocol/number-schemas.ts';

/** Version 1 has no `wantsController`, `totals` or `holderId`. */
export const SAVED_ROOM_VERSION = 2;

function listOf<Item>(item: v.GenericSchema<Item>): v.GenericSchema<readonly Item[]> {
  return v.array(item);
}

function pairOf<Item>(item: v.GenericSchema<Item>): v.GenericSchema<readonly [Item, Item]> {
  return v.tuple([item, item]);
}

const count = wholeNumber(0);
const text = v.string();
const identity = { name: text, displayName: text, colour: count, face: count };
const rating = v.object({
  edge: v.pipe(
    v.number(),
    v.check((edge) => v.is(EDGE_SCHEMA, Math.round(edge))),
  ),
  rounds: count,
});
const profile = {
  id: text,
  ...identity,
  wins: count,
  handicap: count,
  edge: EDGE_SCHEMA,
  skill: v.nullable(v.picklist(SKILL_NAMES)),
  rating,
  team: v.nullable(TEAM_SCHEMA),
};
const person = { ...profile, tokenHash: text, role: v.picklist(['player', 'queued', 'watcher']) };

const result = v.object({
  rule: v.fallback(v.picklist(END_RULES), 'survival'),
  winnerPlayerId: v.nullable(text),
  winnerPlayerIds: listOf(text),
  reason: v.picklist(FINISH_REASONS),
  stopped: v.nullable(v.picklist(STOP_REASONS)),
  replayId: v.nullable(text),
  goals: v.nullable(pairOf(count)),
  standings: listOf(
    v.object({
      playerId: text,
      ...identity,
      place: count,
      score: count,
      lines: count,
      pieces: count,
      attack: count,
      knockouts: count,
      falls: count,
      points: count,
      sidePoints: count,
      team: v.nullable(TEAM_SCHEMA),
      edge: EDGE_SCHEMA,
      timeMs: count,
      ending: v.nullable(v.picklist(OWN_ENDINGS)),
      wasIdle: v.fallback(v.boolean(), false),
      rank: v.nullable(count),
      unranked: v.nullable(v.picklist(UNRANKED_REASONS)),
    }),
  ),
});

const totals = v.object({
  playerId: text,
  rounds: count,
  lines: count,
  pieces: count,
  attack: count,
  knockouts: count,
  falls: count,
  score: count,
  timeMs: count,
});

const match = v.object({
  id: text,
  progress: v.object({
    plan: MATCH_CHOICE_SCHEMA,
    played: count,
    scores: listOf(v.object({ playerId: text, points: count })),
    activeIds: listOf(text),
    lastWinnerIds: listOf(text),
    pairings: listOf(
      v.object({
        playerIds: pairOf(v.nullable(text)),
        wins: pairOf(count),
        winnerId: v.nullable(text),
      }),
    ),
  }),
  contestants: listOf(v.object({ id: text, ...identity })),
  replayIds: listOf(text),
  totals: v.optional(listOf(totals), []),
  championIds: v.nullable(listOf(text)),
  /** The host who is holding the next round. */
  holderId: v.nullish(text, null),
});

/** Nothing here changes at a round's pace, or when someone gets ready or drops. */
const LASTING = v.object({
  id: text,
  settings: SETTINGS_SCHEMA,
  matchChoice: v.nullable(MATCH_CHOICE_SCHEMA),
  /** A lone round's is not kept: a void one is not played again by itself. */
  match: v.nullable(match),
  teaming: v.variant('kind', [
    v.object({ kind: v.picklist(['none', 'teams']) }),
    v.object({ kind: v.literal('together'), bossId: text }),
  ]),
  autoEdge: v.boolean(),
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
      v.object({
        kind: v.literal('person'),
        ...person,
        wantsController: v.optional(v.boolean(), false),
      }),
      v.object({
        kind: v.literal('bot'),
        ...profile,
        level: wholeNumber(1),
        engine: v.nullish(text, null),
      }),
    ]),
  ),
  former: listOf(v.object({ ...person, departure: v.picklist(['left', 'timeout', 'removed']) })),
  arrivals: count,
  ownerId: v.nullable(text),
  tv: v.nullish(v.object({ playerId: text, isTouched: v.boolean() }), null),
  rounds: count,
  /** `void`: one was begun, and has no result. */
  lastRound: v.union([v.null(), v.literal('void'), result]),
});

export const SAVED_ROOM = v.object({
  version: v.picklist([1, SAVED_ROOM_VERSION]),
  /** No message of the room has had a revision as high as this. */
  revision: count,
  /** In ms since 1970. */
  activeAt: v.number(),
  room: LASTING,
});

export type LastingRoom = v.InferOutput<typeof LASTING>;
