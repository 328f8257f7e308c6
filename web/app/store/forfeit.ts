import { isContestant, screenPlayers } from './roles.ts';
import { membershipOf, type AppState } from './state.ts';

/** Whether leaving now would concede a match, or lose a round that the player may still win. */
export function wouldForfeit(state: AppState): boolean {
  const membership = membershipOf(state);
  if (!membership || state.isOutdated) return false;
  if (isContestant(membership)) return true;
  const { room, rules } = membership;
  const { solitary, departureCloses } = rules.mode;
  if (solitary || room.phase !== 'running') return false;
  // A duellist who is out may yet have the best score.
  return screenPlayers(membership).some(
    ({ id, isAlive }) => id !== room.certainWinnerId && (isAlive || departureCloses),
  );
}
