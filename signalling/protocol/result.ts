import type { EndReason } from '../../rules/field/events.ts';
import type { UnrankedReason } from '../../rules/round/leaderboard.ts';
import type { FinishReason } from '../../rules/round/record.ts';
import type { Identity } from './people.ts';

export type Departure = 'left' | 'timeout';

export interface Standing extends Identity {
  readonly playerId: string;
  readonly colour: number;
  /** From 1. Equals share theirs. */
  readonly place: number;
  readonly score: number;
  readonly lines: number;
  readonly pieces: number;
  readonly attack: number;
  /** How long this player's field lasted. */
  readonly timeMs: number;
  /** Null for someone who was still playing. */
  readonly ending: EndReason | null;
  /** The place that this result has on its leaderboard, if it is ranked. */
  readonly rank: number | null;
  /** Why a solo round is on no leaderboard. */
  readonly unranked: UnrankedReason | null;
}

export interface RoundResult {
  readonly winnerPlayerId: string | null;
  readonly reason: FinishReason;
  /** Null if the round could not be stored. */
  readonly replayId: string | null;
  /** In seat order. */
  readonly standings: readonly Standing[];
  /** Scored by each seat, in Pon-Trix. */
  readonly goals: readonly [number, number] | null;
}
