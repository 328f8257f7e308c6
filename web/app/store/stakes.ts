import { MODES } from '../../../rules/round/mode.ts';
import { isContestant, ownPlayer } from './roles.ts';
import { membershipOf, type AppState } from './state.ts';

/** Whether leaving now would concede a match, or lose a round that the player may still win. */
export function wouldForfeit(state: AppState): boolean {
  const membership = membershipOf(state);
  if (!membership || state.isOutdated) return false;
  if (isContestant(membership)) return true;
  const { room } = membership;
  const { solitary, departureCloses } = MODES[room.mode];
  const own = ownPlayer(membership);
  if (!own || solitary || room.phase !== 'running') return false;
  if (room.certainWinnerId === own.id) return false;
  // A duellist who is out may yet have the best score.
  return own.isAlive || departureCloses;
}
