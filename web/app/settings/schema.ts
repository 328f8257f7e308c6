import * as v from 'valibot';
import {
  BINDINGS_PER_CONTROL,
  CONTROLS,
  DEFAULT_PAD,
  isReservedKey,
  KEY_PRESETS,
  type Bindings,
} from '../../input/bindings.ts';
import { TOUCH_STYLES, type ControlSettings } from '../../input/local-player.ts';
import { LANGUAGES, type Language } from '../../ui/languages.ts';

const THEMES = ['system', 'dark', 'light'] as const;
const PALETTES = ['standard', 'colour-blind'] as const;

/** The least and the greatest value of each number. */
export const RANGES = {
  dasMs: [0, 400],
  arrMs: [0, 100],
  softDropFactor: [0, 40],
  dropDebounceMs: [0, 200],
  dasCutMs: [0, 200],
  volume: [0, 100],
  musicVolume: [0, 100],
} as const;

export interface Settings extends ControlSettings {
  /** The name last played under, or empty. */
  readonly name: string;
  /** `auto` follows the browser. */
  readonly language: Language | 'auto';
  readonly ghost: boolean;
  readonly theme: (typeof THEMES)[number];
  readonly palette: (typeof PALETTES)[number];
  readonly patterns: boolean;
  /** Of the effects, in percent. */
  readonly volume: number;
  readonly musicVolume: number;
  readonly muted: boolean;
  readonly showsReactions: boolean;
}

/** Gives an entry its default, and decides what becomes of one that is damaged. */
type WithDefault = <Value>(
  schema: v.GenericSchema<unknown, Value>,
  initial: Value,
) => v.GenericSchema<unknown, Value>;

const INPUTS = v.pipe(
  v.array(
    v.pipe(
      v.string('must be the name of a key or a button'),
      v.regex(/^[A-Z][A-Za-z\d]*[+-]?$/, 'must be a name such as KeyX, ArrowUp or Button3'),
      v.check((input) => !isReservedKey(input), 'belongs to the screens or the browser'),
    ),
    'must be a list of keys or buttons',
  ),
  v.transform((inputs): readonly string[] => inputs.slice(0, BINDINGS_PER_CONTROL)),
);
const SWITCH = v.boolean('must be true or false');

function oneOf<Word extends string>(words: readonly Word[]): v.GenericSchema<unknown, Word> {
  return v.picklist(words, `must be one of ${words.join(', ')}`);
}

function within([least, greatest]: readonly [number, number]): v.GenericSchema<unknown, number> {
  const rule = `must be a number from ${least} to ${greatest}`;
  return v.pipe(
    v.number(rule),
    v.transform(Math.round),
    v.minValue(least, rule),
    v.maxValue(greatest, rule),
  );
}

function bindings(entry: WithDefault, defaults: Bindings): v.GenericSchema<unknown, Bindings> {
  const entries = Object.fromEntries(
    CONTROLS.map((control) => [control, entry(INPUTS, defaults[control])] as const),
  );
  const whole = v.pipe(
    v.object(entries, 'must give the bindings of each control'),
    v.transform((parsed): Bindings => ({ ...defaults, ...parsed })),
  );
  return entry(whole, defaults);
}

function settingsSchema(entry: WithDefault): v.GenericSchema<unknown, Settings> {
  const entries = v.object({
    name: entry(v.string('must be text'), ''),
    language: entry(oneOf(['auto', ...LANGUAGES] as const), 'auto'),
    keys: bindings(entry, KEY_PRESETS.arrows),
    pad: bindings(entry, DEFAULT_PAD),
    dasMs: entry(within(RANGES.dasMs), 150),
    arrMs: entry(within(RANGES.arrMs), 33),
    softDropFactor: entry(within(RANGES.softDropFactor), 20),
    // A worn key bounces for up to 50 ms, and the quickest finger needs about 100 to press again.
    dropDebounceMs: entry(within(RANGES.dropDebounceMs), 60),
    dasCutMs: entry(within(RANGES.dasCutMs), 0),
    initialTurn: entry(SWITCH, false),
    initialHold: entry(SWITCH, false),
    shiftEndsWithPiece: entry(SWITCH, false),
    softDropEndsWithPiece: entry(SWITCH, false),
    ghost: entry(SWITCH, true),
    theme: entry(oneOf(THEMES), 'system'),
    palette: entry(oneOf(PALETTES), 'standard'),
    patterns: entry(SWITCH, false),
    volume: entry(within(RANGES.volume), 60),
    musicVolume: entry(within(RANGES.musicVolume), 60),
    muted: entry(SWITCH, false),
    showsReactions: entry(SWITCH, true),
    touchStyle: entry(oneOf(TOUCH_STYLES), 'gestures'),
  });
  // Whoever had turned the sound down before there was music wants no loud music either.
  const withMusic = (given: Record<string, unknown>): unknown => ({
    musicVolume: given.volume,
    ...given,
  });
  return v.pipe(v.looseObject({}), v.transform(withMusic), entries);
}

const STORED_SETTINGS = settingsSchema((schema, initial) => v.fallback(schema, initial));

/** Takes the default for an entry that is missing, and refuses one that is damaged. */
export const STRICT_SETTINGS = settingsSchema((schema, initial) =>
  v.pipe(v.optional(v.unknown(), initial), schema),
);

/** Keeps every sound entry, and takes the default for each one that is missing or damaged. */
export function parseSettings(stored: object): Settings {
  return v.parse(STORED_SETTINGS, stored);
}

export const DEFAULT_SETTINGS = parseSettings({});
