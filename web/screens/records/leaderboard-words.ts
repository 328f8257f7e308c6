import { msg, str } from '@lit/localize';
import { GOALS } from '../../../rules/round/goal.ts';
import { SOLO_LEADERBOARDS } from '../../../rules/round/leaderboard.ts';
import type { Run } from '../../../signalling/protocol/api.ts';
import { clockText, GOAL_WORDS, MODE_WORDS, RULESET_WORDS } from '../../ui/wording.ts';
import { formatDate, plural } from '../../ui/intl.ts';

function soloLeaderboard(leaderboard: string): (typeof SOLO_LEADERBOARDS)[number] | undefined {
  return SOLO_LEADERBOARDS.find(({ name }) => name === leaderboard);
}

/** A leaderboard's name, and the line that says what it is played for. */
export function describeLeaderboard(leaderboard: string): {
  readonly name: string;
  readonly line: string;
} {
  const solo = soloLeaderboard(leaderboard);
  if (!solo) return MODE_WORDS.ten;
  return solo.goal === 'endless' ? RULESET_WORDS[solo.ruleset] : GOAL_WORDS[solo.goal];
}

export function isByTime(leaderboard: string): boolean {
  const solo = soloLeaderboard(leaderboard);
  return solo !== undefined && GOALS[solo.goal].rankedBy === 'time';
}

/** The figure that a leaderboard ranks a run by. */
export function resultText(leaderboard: string, { timeMs, score }: Run): string {
  return isByTime(leaderboard) ? clockText(timeMs, true) : `${score}`;
}

/** The lines, where a game has them, and the day. */
export function runDetails(leaderboard: string, { lines, date }: Run): string {
  const count = plural(lines, { one: msg(str`${lines} line`), other: msg(str`${lines} lines`) });
  return soloLeaderboard(leaderboard) ? `${count} · ${formatDate(date)}` : formatDate(date);
}
