import { leaderboardOf } from '../../../rules/round/leaderboard.ts';
import { membershipOf, type Membership } from '../store/state.ts';
import type { Store } from '../store/store.ts';
import { save } from './saved-data.ts';

/** Keeps the name of the list of scores that has this browser's latest round. */
export function followLastPlayed(store: Store, signal: AbortSignal): void {
  store.watch(
    (state) => {
      const membership = membershipOf(state);
      return membership?.room.phase === 'running' ? listOf(membership) : null;
    },
    (list) => list && notePlayed(store, list),
    signal,
  );
}

export function notePlayed(store: Store, list: string): void {
  if (store.state.saved.played.list !== list) save(store, 'played', { list });
}

/** What is ranked nowhere is still among the recent rounds. */
function listOf({ room, rules }: Membership): string {
  const { solitary, ranksWins } = rules.mode;
  if (room.match?.stage === 'playing') return 'matches';
  if (room.custom || room.players.some(({ isBot, edge }) => isBot || edge !== 0)) return 'rounds';
  if (solitary) return leaderboardOf(room);
  return ranksWins ? 'duels' : 'rounds';
}
