import { framesToMs } from '../../rules/frame.ts';
import { roundReplay, type TenReplay } from '../../rules/replay/format.ts';
import { leaderboardOf, TEN_LEADERBOARD } from '../../rules/round/leaderboard.ts';
import { isRankedDuel, meritOf } from '../../rules/round/ranking.ts';
import type { RoundRecord } from '../../rules/round/record.ts';
import { newToken } from '../randomness.ts';
import type { RankedResult } from './leaderboards.ts';
import type { RoundSummary } from './recent-rounds.ts';

/** A finished game as the records keep it. Mostly one string, so it is cheap to send to a worker. */
export interface Entry {
  readonly replayId: string;
  readonly date: string;
  readonly replayFile: string;
  /** Null for Ten by Ten, which is not among the recent rounds. */
  readonly summary: RoundSummary | null;
  /** `won` is null outside a ranked duel. */
  readonly players: readonly { readonly displayName: string; readonly won: boolean | null }[];
  /** Only a game that was played alone can have one. */
  readonly result: RankedResult | null;
}

export function roundEntry(record: RoundRecord, date: string): Entry {
  const isDuel = isRankedDuel(record);
  return {
    replayId: newToken(),
    date,
    replayFile: JSON.stringify(roundReplay(record, date)),
    summary: summaryOf(record),
    players: record.seats.map((seat, index) => ({
      displayName: seat.displayName,
      won: isDuel ? index === record.winner : null,
    })),
    result: resultOf(record),
  };
}

export function tenEntry(replay: TenReplay): Entry {
  const { date, score, name, displayName = name } = replay;
  return {
    replayId: newToken(),
    date,
    replayFile: JSON.stringify(replay),
    summary: null,
    players: [{ displayName, won: null }],
    result: { leaderboard: TEN_LEADERBOARD, displayName, merit: score, score, timeMs: 0, lines: 0 },
  };
}

function resultOf(record: RoundRecord): RankedResult | null {
  const [seat] = record.seats;
  const merit = meritOf(record);
  if (!seat || merit === null) return null;
  const { score, lines, ending } = seat.field;
  return {
    leaderboard: leaderboardOf(record.settings),
    displayName: seat.displayName,
    merit,
    score,
    timeMs: Math.round(framesToMs(ending?.frame ?? record.frames)),
    lines,
  };
}

function summaryOf({ settings, seats, winner, frames }: RoundRecord): RoundSummary {
  const { mode, ruleset, goal, custom } = settings;
  const winningSeat = seats[winner ?? -1];
  return {
    mode,
    ruleset,
    goal,
    ...(custom && { custom }),
    timeMs: Math.round(framesToMs(frames)),
    players: seats
      .toSorted((a, b) => a.place - b.place)
      .map((seat) => ({ name: seat.displayName, score: seat.field.score })),
    winner: winningSeat ? winningSeat.displayName : null,
  };
}
