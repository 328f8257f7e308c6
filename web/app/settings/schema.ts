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

const THEMES = ['system', 'dark', 'light'] as const;
const PALETTES = ['standard', 'colour-blind'] as const;

/** The least and the greatest value of each number. */
export const RANGES = {
  dasMs: [0, 400],
  arrMs: [0, 100],
  softDropFactor: [0, 40],
  dropDebounceMs: [0, 200],
  volume: [0, 100],
} as const;

export interface Settings extends ControlSettings {
  /** The name last played under, or empty. */
  readonly name: string;
  readonly ghost: boolean;
  readonly theme: (typeof THEMES)[number];
  readonly palette: (typeof PALETTES)[number];
  readonly patterns: boolean;
  /** In percent. */
  readonly volume: number;
  readonly muted: boolean;
  readonly showsReactions: boolean;
}

const INPUTS = v.pipe(
  v.array(
    v.pipe(
      v.string(),
      v.nonEmpty(),
      v.check((input) => !isReservedKey(input)),
    ),
  ),
  v.transform((inputs): readonly string[] => inputs.slice(0, BINDINGS_PER_CONTROL)),
);

function bindings(defaults: Bindings): v.GenericSchema<unknown, Bindings> {
  const entries = Object.fromEntries(
    CONTROLS.map((control) => [control, v.fallback(INPUTS, defaults[control])] as const),
  );
  const whole = v.pipe(
    v.object(entries),
    v.transform((parsed) => ({ ...defaults, ...parsed })),
  );
  return v.fallback(whole, defaults);
}

function within(
  [least, greatest]: readonly [number, number],
  initial: number,
): v.GenericSchema<number> {
  return v.fallback(
    v.pipe(v.number(), v.transform(Math.round), v.minValue(least), v.maxValue(greatest)),
    initial,
  );
}

const SETTINGS = v.object({
  name: v.fallback(v.string(), ''),
  keys: bindings(KEY_PRESETS.arrows),
  pad: bindings(DEFAULT_PAD),
  dasMs: within(RANGES.dasMs, 150),
  arrMs: within(RANGES.arrMs, 33),
  softDropFactor: within(RANGES.softDropFactor, 20),
  // A worn key bounces for up to 50 ms, and the quickest finger needs about 100 to press again.
  dropDebounceMs: within(RANGES.dropDebounceMs, 60),
  ghost: v.fallback(v.boolean(), true),
  theme: v.fallback(v.picklist(THEMES), 'system'),
  palette: v.fallback(v.picklist(PALETTES), 'standard'),
  patterns: v.fallback(v.boolean(), false),
  volume: within(RANGES.volume, 60),
  muted: v.fallback(v.boolean(), false),
  showsReactions: v.fallback(v.boolean(), true),
  touchStyle: v.fallback(v.picklist(TOUCH_STYLES), 'gestures'),
});

/** Keeps every sound entry, and takes the default for each one that is missing or damaged. */
export function parseSettings(stored: object): Settings {
  return v.parse(SETTINGS, stored);
}

export const DEFAULT_SETTINGS = parseSettings({});
