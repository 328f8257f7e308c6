import { leaderboardOf, SOLO_LEADERBOARDS } from '../../../rules/round/leaderboard.ts';
import { bestKey, type Saved } from '../../app/store/saved.ts';
import { choicesFor } from '../menu/choices.ts';

/**
 * For an address that names no list: the one that has the visitor's latest round. Failing that it is
 * the leaderboard that the menu's Solo is set to, unless their bests are all on others.
 */
export function firstListFor({ played, bests, choices }: Saved, lists: readonly string[]): string {
  if (played.list && lists.includes(played.list)) return played.list;
  const offered = choicesFor('solo', choices);
  const withBest = SOLO_LEADERBOARDS.find((each) => bests[bestKey({ ...each, custom: null })]);
  return withBest && !bests[bestKey(offered)] ? withBest.name : leaderboardOf(offered);
}
