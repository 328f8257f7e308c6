// What the browser keeps between visits, besides the settings. Storage can hold anything, so each
// schema falls back entry by entry: one damaged value doesn't cost the others.

import * as v from 'valibot';
import { MAX_BOT_LEVEL } from '../../../rules/bot/skill.ts';
import { RULESET_NAMES } from '../../../rules/field/ruleset.ts';
import { GOAL_NAMES } from '../../../rules/round/goal.ts';
import { END_RULES, MODE_NAMES, type ModeName } from '../../../rules/round/mode.ts';
import { MAX_START_LEVEL, type RoundSettings } from '../../../rules/round/settings.ts';
import {
  COLOUR_SCHEMA,
  DISPLAY_NAME_SCHEMA,
  FACE_SCHEMA,
  HANDLE_SCHEMA,
} from '../../../signalling/protocol/people-schemas.ts';
import { CUSTOM_SCHEMA } from '../../../signalling/protocol/custom-schema.ts';
import { wholeNumber } from '../../../signalling/protocol/number-schemas.ts';
import type { Handling } from '../../input/action-timer.ts';
import { RANGES } from '../settings/schema.ts';

export const DEFAULT_BOT_LEVEL = 2;

/** What a mode's card in the menu is set to. */
export interface Choices extends RoundSettings {
  readonly bot: number;
}

export interface PastVisit {
  readonly displayName: string;
  readonly mode: ModeName;
  /** On the clock of `Date.now()`. */
  readonly joinedAt: number;
}

export type SofaHandling = Pick<Handling, 'dasMs' | 'arrMs' | 'softDropFactor'>;

/** Whoever last had a sofa seat on one device. */
export interface SofaProfile {
  readonly playerName?: string;
  readonly displayName?: string;
  readonly face?: number;
  readonly handling?: SofaHandling;
  readonly token?: string;
  /** Until they leave: the token of the page's own person, with whom they come back. */
  readonly seatedWith?: string;
}

export interface Saved {
  /** By `bestKey`. In points, or in frames for a goal that is ranked by time. */
  readonly bests: Readonly<Record<string, number | undefined>>;
  /** By `bestKey` too: the frames on which a best sprint passed each split. */
  readonly splits: Readonly<Record<string, readonly number[] | undefined>>;
  /** By mode. */
  readonly choices: Readonly<Record<string, Partial<Choices> | undefined>>;
  /** By `seatKey`, oldest first. */
  readonly tokens: Readonly<Record<string, string | undefined>>;
  /** By `seatKey` too. */
  readonly visits: Readonly<Record<string, PastVisit | undefined>>;
  /** Only what the player has picked. A room hands out the rest. */
  readonly look: { readonly colour?: number; readonly face?: number };
  /** Whether the first-timer's lesson has been finished or skipped. */
  readonly lesson: { readonly isDone?: boolean };
  /** The list of scores that has the latest round played here. */
  readonly played: { readonly list?: string };
  /** By device. */
  readonly sofa: Readonly<Record<string, SofaProfile | undefined>>;
  /** The LAN address that the host has picked. */
  readonly invite: { readonly host?: string };
}

function ifValid<Value>(
  schema: v.GenericSchema<unknown, Value>,
): v.GenericSchema<unknown, Value | undefined> {
  return v.fallback(v.optional(schema), undefined);
}

const CHOICES = v.object({
  rule: ifValid(v.picklist(END_RULES)),
  ruleset: ifValid(v.picklist(RULESET_NAMES)),
  goal: ifValid(v.picklist(GOAL_NAMES)),
  level: ifValid(wholeNumber(1, MAX_START_LEVEL)),
  custom: ifValid(CUSTOM_SCHEMA),
  bot: ifValid(wholeNumber(1, MAX_BOT_LEVEL)),
});

const PAST_VISIT = v.object({
  displayName: v.string(),
  mode: v.picklist(MODE_NAMES),
  joinedAt: v.number(),
});

const SOFA_PROFILE = v.object({
  playerName: ifValid(HANDLE_SCHEMA),
  displayName: ifValid(DISPLAY_NAME_SCHEMA),
  face: ifValid(FACE_SCHEMA),
  handling: ifValid(
    v.object({
      dasMs: wholeNumber(...RANGES.dasMs),
      arrMs: wholeNumber(...RANGES.arrMs),
      softDropFactor: wholeNumber(...RANGES.softDropFactor),
    }),
  ),
  token: ifValid(v.string()),
  seatedWith: ifValid(v.string()),
});

const SAVED = v.object({
  bests: v.record(v.string(), ifValid(v.pipe(v.number(), v.gtValue(0)))),
  splits: v.record(v.string(), ifValid(v.array(v.number()))),
  choices: v.record(v.string(), ifValid(CHOICES)),
  tokens: v.record(v.string(), ifValid(v.string())),
  visits: v.record(v.string(), ifValid(PAST_VISIT)),
  sofa: v.record(v.string(), ifValid(SOFA_PROFILE)),
  invite: v.object({ host: ifValid(v.string()) }),
  played: v.object({ list: ifValid(v.string()) }),
  lesson: v.object({ isDone: ifValid(v.boolean()) }),
  look: v.object({
    colour: ifValid(COLOUR_SCHEMA),
    face: ifValid(FACE_SCHEMA),
  }),
});

/** `entriesOf` gives what storage holds for one part. */
export function parseSaved(entriesOf: (part: keyof Saved) => object): Saved {
  const parts = Object.keys(SAVED.entries) as (keyof Saved)[];
  return v.parse(SAVED, Object.fromEntries(parts.map((part) => [part, entriesOf(part)])));
}

export const NOTHING_SAVED = parseSaved(() => ({}));

/** Custom rules share a key under which nothing is kept, so they show no best of the plain ones. */
export function bestKey({
  ruleset,
  goal,
  custom,
}: Pick<RoundSettings, 'ruleset' | 'goal' | 'custom'>): string {
  return custom ? 'custom' : `${ruleset}/${goal}`;
}

/** Someone who has not had the lesson, and is at most in their first room. */
export function isNewcomer({ lesson, tokens }: Saved): boolean {
  return !lesson.isDone && Object.keys(tokens).length <= 1;
}
