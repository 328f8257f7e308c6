// The answers of the HTTP API.

import type { CustomRules } from '../../rules/round/custom.ts';
import type { MatchRecord } from '../../rules/round/match/match.ts';
import type { RoundSettings } from '../../rules/round/settings.ts';
import type { Grid } from '../../rules/ten/grid.ts';
import type { Path } from './signals.ts';

export interface ServerInfo {
  readonly version: string;
  /** The name of the page's main script, which changes with every build that changes the page. */
  readonly build: string;
  /** For invite links that are made on `localhost`. */
  readonly lanHost: string | null;
  /** All that the host may pick from, `lanHost` first. */
  readonly lanAddresses: readonly LanAddress[];
  /** Why a page's socket was turned down in the last seconds, if that points to a proxy. */
  readonly proxyFault: ProxyFault | null;
  /** False while the disk takes no writes. Play goes on, and storing resumes by itself. */
  readonly storing: boolean;
  /** The outside bots that `room:add_bot` can name. */
  readonly engines: readonly string[];
}

export interface LanAddress {
  readonly host: string;
  /** Null for an address that the host has named. */
  readonly adapter: string | null;
}

/** The proxy has dropped the `Upgrade` header, or replaced `Host`. */
export type ProxyFault = 'no_upgrade' | 'wrong_host';

export interface Paged<Row> {
  readonly results: readonly Row[];
  /** From 1. */
  readonly page: number;
  readonly hasMore: boolean;
}

export interface Named {
  /** Always matches the name pattern. */
  readonly name: string;
  /** What people see, and what records go by. */
  readonly displayName: string;
}

/** A ranked game that was played alone. */
export interface Run {
  readonly score: number;
  readonly timeMs: number;
  readonly lines: number;
  readonly date: string;
  readonly replayId: string | null;
}

export interface ScoreRow extends Named, Run {
  readonly rank: number;
}

/** One name's runs on one leaderboard. */
export interface RunHistory {
  readonly board: string;
  /** Of its best. */
  readonly rank: number;
  /** How many runs it has there. */
  readonly count: number;
  readonly best: Run;
  /** The latest of them, in the order played. */
  readonly runs: readonly Run[];
}

export interface Progress extends Named {
  /** In duels. */
  readonly wins: number;
  readonly losses: number;
  /** Only those on which it has a run. */
  readonly boards: readonly RunHistory[];
}

export interface DuelRow extends Named {
  readonly rank: number;
  readonly wins: number;
  readonly losses: number;
}

export interface RecentRound extends Pick<RoundSettings, 'mode' | 'ruleset' | 'goal'> {
  /** Only where the rules were changed. */
  readonly custom?: CustomRules;
  readonly date: string;
  readonly timeMs: number;
  /** The best placed first. */
  readonly players: readonly (Named & { readonly score: number })[];
  /** The winner's `name`. */
  readonly winner: string | null;
  readonly winnerDisplayName: string | null;
  readonly replayId: string | null;
}

export interface RecentMatch extends Pick<MatchRecord, 'match' | 'ruleset'> {
  /** When it ended. */
  readonly date: string;
  readonly players: readonly (Named & MatchRecord['players'][number])[];
  /** In the order played. */
  readonly rounds: readonly RecentRound[];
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
  /** As it is now: a repeated request may get a lower one. */
  readonly rank: number | null;
  /** Null, like the rank, while the game is not in the records. */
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

/** Who is on the server now. */
export interface Census {
  readonly rooms: number;
  readonly players: number;
  readonly watchers: number;
  readonly bots: number;
  /** The connected players, by the path that each is on. */
  readonly paths: Readonly<Record<Path, number>>;
}

export interface Stats extends Census {
  readonly uptimeMs: number;
  readonly roundsPlayed: number;
  readonly responseMs: Percentiles;
  readonly frameLatenessMs: Percentiles;
  /** Oldest first. The last one is the minute that is running. */
  readonly history: readonly StatsSample[];
}
