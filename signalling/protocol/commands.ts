import * as v from 'valibot';
import { MAX_BOT_LEVEL } from '../../rules/bot/skill.ts';
import { GOAL_NAMES } from '../../rules/round/goal.ts';
import { END_RULES, HANDICAP, MODE_NAMES } from '../../rules/round/mode.ts';
import { RULESET_NAMES } from '../../rules/field/ruleset.ts';
import { MAX_START_LEVEL } from '../../rules/round/settings.ts';
import type { Envelope } from './envelope.ts';
import { Refusal } from './errors.ts';
import { describeIssue, wholeNumber } from './schemas.ts';

const roomId = v.string();
const rule = v.optional(v.picklist(END_RULES));
const ruleset = v.optional(v.picklist(RULESET_NAMES));

/** The data of each command. Names and actions have error codes of their own, so any text passes. */
const SCHEMAS = {
  'room:join': v.object({
    roomId,
    playerName: v.string(),
    mode: v.optional(v.picklist(MODE_NAMES)),
    rule,
    ruleset,
    goal: v.optional(v.picklist(GOAL_NAMES)),
    level: v.optional(wholeNumber(1, MAX_START_LEVEL)),
    token: v.optional(v.string()),
    watch: v.optional(v.boolean()),
    /** With `watch`: take a seat as soon as one is free between rounds. */
    wantsSeat: v.optional(v.boolean()),
    stream: v.optional(v.picklist(['plain', 'packed'])),
    /** The version of the packed stream that the page speaks. */
    version: v.optional(v.number()),
  }),
  'room:leave': v.object({ roomId }),
  /** With `force`, the host of a party starts without those who are not ready. */
  'room:start': v.object({ roomId, force: v.optional(v.boolean()) }),
  'room:restart': v.object({ roomId, force: v.optional(v.boolean()) }),
  'room:add_bot': v.object({ roomId, level: wholeNumber(1, MAX_BOT_LEVEL) }),
  'room:configure': v.object({
    roomId,
    rule,
    ruleset,
    listed: v.optional(v.boolean()),
    handicaps: v.optional(v.record(v.string(), wholeNumber(HANDICAP.min, HANDICAP.max))),
  }),
  'room:remove': v.object({ roomId, playerId: v.string() }),
  'game:target': v.object({ roomId, playerId: v.nullable(v.string()) }),
  'game:input': v.object({ roomId, action: v.string(), sequence: wholeNumber(0) }),
  'pong:input': v.object({ roomId, direction: v.picklist([-1, 0, 1]) }),
  'game:resign': v.object({ roomId }),
  /** A page stamps its pause with the frame on which its field stopped. */
  'game:pause': v.object({ roomId, frame: v.optional(wholeNumber(0)) }),
  'game:resume': v.object({ roomId }),
};

export type CommandName = keyof typeof SCHEMAS;
export type CommandData<Name extends CommandName> = v.InferOutput<(typeof SCHEMAS)[Name]>;
export type Command = {
  [Name in CommandName]: { readonly event: Name; readonly data: CommandData<Name> };
}[CommandName];

export const COMMAND_NAMES = Object.keys(SCHEMAS).filter(isCommandName);

export function isCommandName(event: string): event is CommandName {
  return Object.hasOwn(SCHEMAS, event);
}

/** Checks a message against its command's schema. A failure names the field and the fault. */
export function parseCommand({ event, data }: Envelope): Command | Refusal {
  if (!isCommandName(event)) {
    return new Refusal('INVALID_PAYLOAD', `There is no command "${event.slice(0, 40)}".`);
  }
  const result = v.safeParse(SCHEMAS[event], data, { abortEarly: true });
  if (result.success) {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- `event` picked the schema.
    return { event, data: result.output } as Command;
  }
  return new Refusal('INVALID_PAYLOAD', `In ${event}, ${describeIssue(result.issues[0])}.`);
}
