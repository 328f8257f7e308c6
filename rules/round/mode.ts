import { FRAMES_PER_SECOND } from '../frame.ts';

export const MODE_NAMES = ['solo', 'versus', 'pontrix', 'party'] as const;
export type ModeName = (typeof MODE_NAMES)[number];

/** How a round against rivals ends: with the last one standing, or when all are out. */
export const END_RULES = ['survival', 'score'] as const;
export type EndRule = (typeof END_RULES)[number];

export interface Mode {
  readonly minSeats: number;
  readonly maxSeats: number;
  /** Private, starts by itself, pauses and restarts at will, and has goals. */
  readonly solitary: boolean;
  /** The end rules on offer, the default first. */
  readonly rules: readonly [EndRule, ...EndRule[]];
  readonly countdownFrames: number;
  readonly dropPauses: boolean;
  /** Whether a departure after the first start closes the room. */
  readonly departureCloses: boolean;
  readonly targeting: boolean;
  readonly pong: boolean;
}

const versus: Mode = {
  minSeats: 2,
  maxSeats: 2,
  solitary: false,
  rules: END_RULES,
  countdownFrames: 3 * FRAMES_PER_SECOND,
  dropPauses: true,
  departureCloses: true,
  targeting: false,
  pong: false,
};

export const MODES: Readonly<Record<ModeName, Mode>> = {
  solo: { ...versus, minSeats: 1, maxSeats: 1, solitary: true, countdownFrames: FRAMES_PER_SECOND },
  versus,
  pontrix: { ...versus, rules: ['score'], pong: true },
  party: { ...versus, maxSeats: 16, dropPauses: false, departureCloses: false, targeting: true },
};

/** The share of the rows sent to a seat that it receives, in percent. */
export const HANDICAP = { min: 25, none: 100, max: 200 } as const;
