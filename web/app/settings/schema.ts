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

/** The words that each choice may be. */
export const CHOICES = {
  language: ['auto', ...LANGUAGES],
  theme: ['system', 'dark', 'light'],
  palette: ['standard', 'colour-blind'],
  touchStyle: TOUCH_STYLES,
} as const;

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
  readonly theme: (typeof CHOICES.theme)[number];
  readonly palette: (typeof CHOICES.palette)[number];
  readonly patterns: boolean;
  /** Of the effects, in percent. */
  readonly volume: number;
  readonly musicVolume: number;
  readonly muted: boolean;
  readonly showsReactions: boolean;
  /** Otherwise the connection's badge shows only when something is wrong. */
  readonly showsConnection: boolean;
}

/** Gives an entry its default, and decides what becomes of one that is damaged. */
type WithDefault = <Value>(
  schema: v.GenericSchema<unknown, Value>,
  initial: Value,
) => v.GenericSchema<unknown, Value>;

type Inputs = v.GenericSchema<unknown, readonly string[]>;

const STORED_INPUTS = v.pipe(
  v.array(
    v.pipe(
      v.string(),
      v.regex(/^[A-Z][A-Za-z\d]*[+-]?$/),
      v.check((input) => !isReservedKey(input)),
    ),
  ),
  v.transform((inputs) => inputs.slice(0, BINDINGS_PER_CONTROL)),
);
const SWITCH = v.boolean();

function within([least, greatest]: readonly [number, number]): v.GenericSchema<unknown, number> {
  return v.pipe(v.number(), v.transform(Math.round), v.minValue(least), v.maxValue(greatest));
}

function bindings(
  entry: WithDefault,
  inputs: Inputs,
  defaults: Bindings,
): v.GenericSchema<unknown, Bindings> {
  const entries = Object.fromEntries(
    CONTROLS.map((control) => [control, entry(inputs, defaults[control])] as const),
  );
  const whole = v.pipe(
    v.object(entries),
    v.transform((parsed): Bindings => ({ ...defaults, ...parsed })),
  );
  return entry(whole, defaults);
}

export function settingsSchema(
  entry: WithDefault,
  inputsOf: (device: 'keys' | 'pad') => Inputs,
): v.GenericSchema<unknown, Settings> {
  const entries = v.object({
    name: entry(v.string(), ''),
    language: entry(v.picklist(CHOICES.language), 'auto'),
    keys: bindings(entry, inputsOf('keys'), KEY_PRESETS.arrows),
    pad: bindings(entry, inputsOf('pad'), DEFAULT_PAD),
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
    theme: entry(v.picklist(CHOICES.theme), 'system'),
    palette: entry(v.picklist(CHOICES.palette), 'standard'),
    patterns: entry(SWITCH, false),
    volume: entry(within(RANGES.volume), 60),
    musicVolume: entry(within(RANGES.musicVolume), 60),
    muted: entry(SWITCH, false),
    showsReactions: entry(SWITCH, true),
    showsConnection: entry(SWITCH, false),
    touchStyle: entry(v.picklist(CHOICES.touchStyle), 'gestures'),
  });
  // Whoever had turned the sound down before there was music wants no loud music either.
  const withMusic = (given: Record<string, unknown>): unknown => ({
    musicVolume: given.volume,
    ...given,
  });
  return v.pipe(v.looseObject({}), v.transform(withMusic), entries);
}

const STORED_SETTINGS = settingsSchema(
  (schema, initial) => v.fallback(schema, initial),
  () => STORED_INPUTS,
);

/** Keeps every sound entry, and takes the default for each one that is missing or damaged. */
export function parseSettings(stored: object): Settings {
  return v.parse(STORED_SETTINGS, stored);
}

export const DEFAULT_SETTINGS = parseSettings({});
