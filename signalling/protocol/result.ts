import type { OwnEnding, StopReason } from '../../rules/field/events.ts';
import type { UnrankedReason } from '../../rules/round/ranking.ts';
import type { FinishReason } from '../../rules/round/end-rules.ts';
import type { EndRule } from '../../rules/round/mode.ts';
import type { Identity } from './people.ts';

export interface Standing extends Identity {
  readonly playerId: string;
  readonly colour: number;
  /** From 1. Equals share theirs, and so do teammates. */
  readonly place: number;
  readonly score: number;
  readonly lines: number;
  readonly pieces: number;
  readonly attack: number;
  readonly knockouts: number;
  readonly falls: number;
  /** What the round's end rule counts, with the player's edge: their own, and their team's. */
  readonly points: number;
  readonly sidePoints: number;
  readonly team: number | null;
  readonly edge: number;
  /** How long this player's field lasted. */
  readonly timeMs: number;
  /** Null for someone who was still playing. */
  readonly ending: OwnEnding | null;
  /** Whether their `timeout` was for making no move, and not for a lost connection. */
  readonly wasIdle: boolean;
  /** The place that this result has on its leaderboard, if it is ranked. */
  readonly rank: number | null;
  /** Why a solo round is on no leaderboard. */
  readonly unranked: UnrankedReason | null;
}

export interface RoundResult {
  /** The round's own, which in a match may not be the room's. */
  readonly rule: EndRule;
  /** Of a team, the member who did best. */
  readonly winnerPlayerId: string | null;
  readonly winnerPlayerIds: readonly string[];
  readonly reason: FinishReason;
  /** What stopped those who were still playing: the round's time was up, or it was ended early. */
  readonly stopped: StopReason | null;
  /** Null if the round could not be stored. */
  readonly replayId: string | null;
  /** In seat order. */
  readonly standings: readonly Standing[];
  /** Scored by each seat, in Pon-Trix. */
  readonly goals: readonly [number, number] | null;
}
