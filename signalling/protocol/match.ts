import type { MatchChoice, Pairing, Score } from '../../rules/round/match/match.ts';
import type { Totals } from '../../rules/round/match/totals.ts';
import type { RoundSettings } from '../../rules/round/settings.ts';
import type { Identity } from './people.ts';

/** Someone who is or was in a match. They may have left the room since. */
export interface Contestant extends Identity {
  readonly id: string;
  readonly colour: number;
}

/** The round that a match starts next. */
export interface NextRound extends Pick<RoundSettings, 'mode' | 'rule'> {
  readonly playerIds: readonly string[];
  /** From this message on. Null while the host holds it, or too few players are there. */
  readonly startsInMs: number | null;
  readonly heldById: string | null;
  /** Whether too few are there to play it, whatever the host says. */
  readonly isStalled: boolean;
  /** Whether a guest can still hold it. */
  readonly mayHold: boolean;
  /** The players who are being waited for. */
  readonly awayIds: readonly string[];
}

export type MatchState = MatchChoice & {
  readonly stage: 'chosen' | 'playing' | 'finished';
  /** The number of the round that is running, or else of the last one played. */
  readonly round: number;
  readonly scores: readonly Score[];
  readonly contestants: readonly Contestant[];
  /** Those who are still in it. At winner-stays this is the line. */
  readonly activeIds: readonly string[];
  /** A bracket's, heat by heat with the final last. Winner-stays has the one being played. */
  readonly pairings: readonly Pairing[];
  readonly championIds: readonly string[];
  /** Empty until it is finished. */
  readonly totals: readonly Totals[];
  /** Only between two rounds of the match. */
  readonly next: NextRound | null;
};

export interface MatchResult {
  readonly championIds: readonly string[];
  readonly scores: readonly Score[];
}
