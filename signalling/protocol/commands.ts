import * as v from 'valibot';
import { MAX_BOT_LEVEL } from '../../rules/bot/skill.ts';
import { RULESET_NAMES } from '../../rules/field/ruleset.ts';
import { GOAL_NAMES } from '../../rules/round/goal.ts';
import { END_RULES, HANDICAP, MODE_NAMES } from '../../rules/round/mode.ts';
import { SKILL_NAMES } from '../../rules/round/rating.ts';
import { MAX_START_LEVEL } from '../../rules/round/settings.ts';
import { customFaultIn } from './custom-faults.ts';
import type { Refusal } from './errors.ts';
import { excerptOf } from './limits.ts';
import { COLOUR_SCHEMA, FACE_SCHEMA } from './people-schemas.ts';
import { EMOTES } from './people.ts';
import { refusal } from './refusals.ts';
import { describeIssue, EDGE_SCHEMA, MATCH_CHOICE_SCHEMA, TEAM_SCHEMA } from './schemas.ts';
import { CUSTOM_SCHEMA } from './custom-schema.ts';
import { wholeNumber } from './number-schemas.ts';

const roomId = v.string();
const rule = v.optional(v.picklist(END_RULES));
const ruleset = v.optional(v.picklist(RULESET_NAMES));
const custom = v.nullish(CUSTOM_SCHEMA);
/** On a connection that carries several people, `as` names whose command it is. */
const inRoom = { roomId, as: v.optional(v.string()) };
const botLevel = wholeNumber(1, MAX_BOT_LEVEL);
const profile = {
  displayName: v.optional(v.string()),
  colour: v.optional(COLOUR_SCHEMA),
  face: v.optional(FACE_SCHEMA),
  skill: v.optional(v.picklist(SKILL_NAMES)),
};
const arrival = { playerName: v.string(), token: v.optional(v.string()), ...profile };

/** The data of each command. Names and actions have error codes of their own, so any text passes. */
const SCHEMAS = {
  'room:join': v.object({
    roomId,
    ...arrival,
    mode: v.optional(v.picklist(MODE_NAMES)),
    rule,
    ruleset,
    custom,
    goal: v.optional(v.picklist(GOAL_NAMES)),
    level: v.optional(wholeNumber(1, MAX_START_LEVEL)),
    /** Like `token`, but only if its person is not connected. */
    tokenIfAway: v.optional(v.string()),
    watch: v.optional(v.boolean()),
    /** With `watch`: take a seat as soon as one is free between rounds. */
    wantsSeat: v.optional(v.boolean()),
    /** With `watch`, in the join that creates a room: be its host. */
    host: v.optional(v.boolean()),
    /** With `watch`: this screen shows the room to the people who play in it. */
    tv: v.optional(v.boolean()),
    stream: v.optional(v.picklist(['plain', 'packed'])),
    /** The version of the packed stream that the page speaks. */
    version: v.optional(v.number()),
  }),
  /** Seats another person on this connection. With `wantsSeat` they queue if no seat is to be had. */
  'room:add_player': v.object({ roomId, ...arrival, wantsSeat: v.optional(v.boolean()) }),
  'room:leave': v.object(inRoom),
  /** With `force`, a party starts without those who are not ready, or without an idle host. */
  'room:start': v.object({ ...inRoom, force: v.optional(v.boolean()) }),
  'room:restart': v.object({ ...inRoom, force: v.optional(v.boolean()) }),
  'room:unready': v.object(inRoom),
  'room:add_bot': v.object({ ...inRoom, level: botLevel, engine: v.nullish(v.string()) }),
  'room:configure': v.object({
    ...inRoom,
    rule,
    ruleset,
    custom,
    listed: v.optional(v.boolean()),
    match: v.optional(v.nullable(MATCH_CHOICE_SCHEMA)),
    locked: v.optional(v.boolean()),
    botLevels: v.optional(v.record(v.string(), botLevel)),
    handicaps: v.optional(v.record(v.string(), wholeNumber(HANDICAP.min, HANDICAP.max))),
    teams: v.nullish(v.record(v.string(), TEAM_SCHEMA)),
    together: v.optional(v.boolean()),
    edges: v.optional(v.record(v.string(), EDGE_SCHEMA)),
    autoEdge: v.optional(v.boolean()),
  }),
  'room:remove': v.object({ ...inRoom, playerId: v.string() }),
  'room:host': v.object({ ...inRoom, playerId: v.string() }),
  'room:reopen': v.object(inRoom),
  'room:profile': v.object({ ...inRoom, ...profile }),
  'room:seat': v.object({ ...inRoom, wanted: v.boolean() }),
  /** Asks the room's TV to show what a player's own screen would: next, hold and ghost. */
  'room:controller': v.object({ ...inRoom, wanted: v.boolean() }),
  'room:react': v.object({ ...inRoom, emote: v.picklist(EMOTES) }),
  'match:hold': v.object(inRoom),
  'match:resume': v.object(inRoom),
  'match:end': v.object(inRoom),
  'game:end': v.object(inRoom),
  'game:target': v.object({ ...inRoom, playerId: v.nullable(v.string()) }),
  'game:input': v.object({ ...inRoom, action: v.string(), sequence: wholeNumber(0) }),
  'pong:input': v.object({ ...inRoom, direction: v.picklist([-1, 0, 1]) }),
  'game:resign': v.object(inRoom),
  /** A page stamps its pause with the frame on which its field stopped. */
  'game:pause': v.object({
    ...inRoom,
    frame: v.optional(wholeNumber(0)),
    lostPadPlayerId: v.optional(v.string()),
  }),
  'game:resume': v.object(inRoom),
};

/** A text frame that is JSON of the right outline. Its data is not checked yet. */
export interface Envelope {
  readonly event: string;
  readonly data?: unknown;
}

export type CommandName = keyof typeof SCHEMAS;
export type CommandData<Name extends CommandName> = v.InferOutput<(typeof SCHEMAS)[Name]>;
export type Command = {
  [Name in CommandName]: { readonly event: Name; readonly data: CommandData<Name> };
}[CommandName];

function isCommandName(event: string): event is CommandName {
  return Object.hasOwn(SCHEMAS, event);
}

/** Checks a message against its command's schema. A failure names the field and the fault. */
export function parseCommand({ event, data }: Envelope): Command | Refusal {
  if (!isCommandName(event)) {
    return refusal('unknown_command', { event: excerptOf(event) });
  }
  const result = v.safeParse(SCHEMAS[event], data, { abortEarly: true });
  if (result.success) {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- `event` picked the schema.
    return { event, data: result.output } as Command;
  }
  const [issue] = result.issues;
  const customFault = customFaultIn(issue);
  if (customFault) return refusal('bad_custom_rule', customFault);
  return refusal('malformed_command', { event, fault: describeIssue(issue) });
}
