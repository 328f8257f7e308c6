import {
  BINDINGS_PER_CONTROL,
  CONTROLS,
  DEFAULT_PAD,
  isReservedKey,
  KEY_PRESETS,
  type Bindings,
} from '../../input/bindings.ts';
import { asStored, type Stored } from '../effects/storage.ts';

const CHOICES = {
  theme: ['system', 'dark', 'light'],
  palette: ['standard', 'colour-blind'],
  touchStyle: ['gestures', 'buttons'],
} as const;

/** The least and the greatest value of each number. */
export const RANGES = {
  dasMs: [0, 400],
  arrMs: [0, 100],
  softDropFactor: [0, 40],
  volume: [0, 100],
} as const;

export interface Handling {
  /** How long a direction is held before it repeats. */
  readonly dasMs: number;
  /** The time between repeats. With 0 the piece slides to the wall. */
  readonly arrMs: number;
  /** A multiple of gravity. With 0 the piece slides to the floor. */
  readonly softDropFactor: number;
}

export interface Settings extends Handling {
  /** The name last played under, or empty. */
  readonly name: string;
  readonly keys: Bindings;
  readonly pad: Bindings;
  readonly ghost: boolean;
  readonly theme: (typeof CHOICES.theme)[number];
  readonly palette: (typeof CHOICES.palette)[number];
  readonly patterns: boolean;
  /** In percent. */
  readonly volume: number;
  readonly muted: boolean;
  readonly touchStyle: (typeof CHOICES.touchStyle)[number];
}

export const DEFAULT_SETTINGS: Settings = {
  name: '',
  keys: KEY_PRESETS.arrows,
  pad: DEFAULT_PAD,
  dasMs: 150,
  arrMs: 33,
  softDropFactor: 20,
  ghost: true,
  theme: 'system',
  palette: 'standard',
  patterns: false,
  volume: 60,
  muted: false,
  touchStyle: 'gestures',
};

/** Takes every sound entry, and the default for each one that is missing or damaged. */
export function parseSettings(stored: Stored): Settings {
  const plain = <Key extends keyof Settings>(key: Key): Settings[Key] =>
    typeof stored[key] === typeof DEFAULT_SETTINGS[key]
      ? (stored[key] as Settings[Key])
      : DEFAULT_SETTINGS[key];
  const ranged = (key: keyof typeof RANGES): number => {
    const [least, greatest] = RANGES[key];
    const value = Math.round(plain(key));
    return value >= least && value <= greatest ? value : DEFAULT_SETTINGS[key];
  };
  const chosen = <Key extends keyof typeof CHOICES>(key: Key): Settings[Key] =>
    CHOICES[key].some((choice) => choice === stored[key]) ? plain(key) : DEFAULT_SETTINGS[key];
  return {
    name: plain('name'),
    keys: parseBindings(asStored(stored.keys), DEFAULT_SETTINGS.keys),
    pad: parseBindings(asStored(stored.pad), DEFAULT_SETTINGS.pad),
    dasMs: ranged('dasMs'),
    arrMs: ranged('arrMs'),
    softDropFactor: ranged('softDropFactor'),
    ghost: plain('ghost'),
    theme: chosen('theme'),
    palette: chosen('palette'),
    patterns: plain('patterns'),
    volume: ranged('volume'),
    muted: plain('muted'),
    touchStyle: chosen('touchStyle'),
  };
}

function parseBindings(stored: Stored, defaults: Bindings): Bindings {
  const bindings = { ...defaults };
  for (const control of CONTROLS) {
    const inputs = stored[control];
    if (Array.isArray(inputs) && inputs.every(isBindable)) {
      bindings[control] = inputs.slice(0, BINDINGS_PER_CONTROL);
    }
  }
  return bindings;
}

function isBindable(input: unknown): input is string {
  return typeof input === 'string' && input !== '' && !isReservedKey(input);
}
