import { FRAMES_PER_SECOND } from '../frame.ts';
import type { LevelRise } from '../field/setup.ts';

export const MODE_NAMES = ['solo', 'versus', 'pontrix', 'party'] as const;
export type ModeName = (typeof MODE_NAMES)[number];

/** How a round against rivals is won. Each has its `Referee`. */
export const END_RULES = ['survival', 'score', 'knockouts', 'race'] as const;
export type EndRule = (typeof END_RULES)[number];

export const MATCH_KINDS = ['firstTo', 'cup', 'bracket', 'winnerStays'] as const;
export type MatchKind = (typeof MATCH_KINDS)[number];

export interface Mode {
  readonly minSeats: number;
  readonly maxSeats: number;
  /** Played alone, for a goal and a place on its leaderboard. */
  readonly solitary: boolean;
  /** Nobody else may come in: no watcher, no bot, and no entry in the list of rooms. */
  readonly isPrivate: boolean;
  /** Its room waits for those who ran out of time, and is saved through a restart. */
  readonly isLasting: boolean;
  /** The first round starts on joining, with no lobby. */
  readonly startsOnJoin: boolean;
  /** A running round may be given up for a new one. */
  readonly restartsAtWill: boolean;
  /** The host may pause a running round. */
  readonly hostMayPause: boolean;
  /** The guests may start a round without a host who does not. */
  readonly guestsMayStart: boolean;
  /** The round waits for a player whose connection has dropped. */
  readonly dropPauses: boolean;
  /** Whoever leaves a running round loses it at once, whatever the boards say. */
  readonly departureForfeits: boolean;
  /** A departure after the first start closes the room. */
  readonly departureCloses: boolean;
  /** Its rounds count among their players' wins and losses. */
  readonly ranksWins: boolean;
  /** The end rules on offer, the default first. */
  readonly rules: readonly [EndRule, ...EndRule[]];
  /** The matches on offer. */
  readonly matches: readonly MatchKind[];
  readonly countdownFrames: number;
  /** Where the ruleset and the goal have levels. */
  readonly levelRise: LevelRise;
  readonly targeting: boolean;
  readonly teams: boolean;
  readonly pong: boolean;
}

const versus: Mode = {
  minSeats: 2,
  maxSeats: 2,
  solitary: false,
  isPrivate: false,
  isLasting: true,
  startsOnJoin: false,
  restartsAtWill: false,
  hostMayPause: false,
  guestsMayStart: false,
  dropPauses: true,
  departureForfeits: true,
  departureCloses: true,
  ranksWins: true,
  rules: END_RULES,
  matches: ['firstTo'],
  countdownFrames: 3 * FRAMES_PER_SECOND,
  levelRise: { by: 'frames', every: 30 * FRAMES_PER_SECOND },
  targeting: false,
  teams: false,
  pong: false,
};

const solo: Mode = {
  ...versus,
  minSeats: 1,
  maxSeats: 1,
  solitary: true,
  isPrivate: true,
  isLasting: false,
  startsOnJoin: true,
  restartsAtWill: true,
  hostMayPause: true,
  departureForfeits: false,
  ranksWins: false,
  rules: ['survival', 'score'],
  matches: [],
  countdownFrames: FRAMES_PER_SECOND,
  levelRise: { by: 'lines', every: 10 },
};

const party: Mode = {
  ...versus,
  maxSeats: 16,
  matches: MATCH_KINDS,
  hostMayPause: true,
  guestsMayStart: true,
  dropPauses: false,
  departureForfeits: false,
  departureCloses: false,
  ranksWins: false,
  targeting: true,
  teams: true,
};

export const MODES: Readonly<Record<ModeName, Mode>> = {
  solo,
  versus,
  pontrix: { ...versus, rules: ['score'], pong: true },
  party,
};

/** The share of the rows sent to a seat that it receives, in percent. */
export const HANDICAP = { min: 25, none: 100, max: 200 } as const;
