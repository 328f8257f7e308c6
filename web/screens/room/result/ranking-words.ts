import { msg, str } from '@lit/localize';
import { MAX_PIECES_PER_SECOND, type UnrankedReason } from '../../../../rules/round/ranking.ts';
import type { Standing } from '../../../../signalling/protocol/result.ts';

const UNRANKED_WORDS: Readonly<Record<UnrankedReason, () => string>> = {
  custom: () => msg('Not ranked: it was played under custom rules.'),
  paused: () => msg('Not ranked: the clock was stopped by a pause or a lost connection.'),
  late: () => msg('Not ranked: the connection was more than a second behind at the finish.'),
  unfinished: () => msg('Not ranked: the goal was not reached.'),
  no_score: () => msg('Not ranked: no points were scored.'),
  too_fast: () => msg(str`Not ranked: over ${MAX_PIECES_PER_SECOND} pieces a second.`),
  scripted: () => msg('Not ranked: a script played it.'),
};

/** Where a run stands on its leaderboard, or why it is not there. Empty if there is none. */
export function describeRanking({ rank, unranked }: Pick<Standing, 'rank' | 'unranked'>): string {
  if (unranked) return UNRANKED_WORDS[unranked]();
  if (rank === null) return '';
  // A leaderboard lists one run a name, so a run below its player's best has a rank but no row.
  return rank === 1
    ? msg('Rank 1 on this server.')
    : msg(str`Rank ${rank} on this server, among everyone’s bests, yours included.`);
}
