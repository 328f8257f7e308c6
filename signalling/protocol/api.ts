// The answers of the HTTP API.

import type { RoundSettings } from '../../rules/round/settings.ts';
import type { Grid } from '../../rules/ten/grid.ts';
import type { Path } from './path.ts';

export interface ServerInfo {
  readonly version: string;
  /** The name of the page's main script, which changes with every build that changes the page. */
  readonly build: string;
  /** For invite links that are made on `localhost`. */
  readonly lanHost: string | null;
}

export interface Paged<Row> {
  readonly results: readonly Row[];
  /** From 1. */
  readonly page: number;
  readonly hasMore: boolean;
}

export interface ScoreRow {
  readonly rank: number;
  readonly name: string;
  readonly score: number;
  readonly timeMs: number;
  readonly lines: number;
  readonly date: string;
  readonly replayId: string | null;
}

export interface DuelRow {
  readonly rank: number;
  readonly name: string;
  readonly wins: number;
  readonly losses: number;
}

export interface RecentRound extends Pick<RoundSettings, 'mode' | 'ruleset' | 'goal'> {
  readonly date: string;
  readonly timeMs: number;
  /** The best placed first. */
  readonly players: readonly { readonly name: string; readonly score: number }[];
  readonly winner: string | null;
  readonly replayId: string | null;
}

export interface TenState {
  readonly id: string;
  readonly m: Grid;
  readonly slots: readonly (number | null)[];
  readonly step: number;
  readonly score: number;
  readonly ended: boolean;
}

export interface TenEntry {
  readonly score: number;
  readonly rank: number | null;
  /** Null if the game could not be stored. */
  readonly replayId: string | null;
}

export interface Percentiles {
  readonly p50: number;
  readonly p99: number;
}

/** One minute of the last hour. */
export interface StatsSample {
  readonly date: string;
  readonly rooms: number;
  readonly players: number;
  readonly roundsPlayed: number;
  readonly responseMs: number;
  readonly frameLatenessMs: number;
}

export interface Stats {
  readonly uptimeMs: number;
  readonly rooms: number;
  readonly players: number;
  readonly watchers: number;
  readonly bots: number;
  readonly paths: Readonly<Record<Path, number>>;
  readonly roundsPlayed: number;
  readonly responseMs: Percentiles;
  readonly frameLatenessMs: Percentiles;
  /** Oldest first. The last one is the minute that is running. */
  readonly history: readonly StatsSample[];
}
