import type { RoundResult } from '../../../signalling/protocol/result.ts';
import { teamLook } from '../../ui/sides.ts';
import { isolate } from '../../ui/wording.ts';
import { soleViewerOf } from './roles.ts';
import type { Visit } from './state.ts';

/** What a screen reader should be told of a change in the room, if anything. */
export function announcementFor(before: Visit, after: Visit): string | null {
  if (before.stage !== 'in' || after.stage !== 'in') return null;
  const [was, is] = [before.room, after.room];
  if (is.match?.stage === 'finished' && was.match?.stage === 'playing') {
    const { contestants, championIds } = is.match;
    const champions = contestants.filter(({ id }) => championIds.includes(id));
    return `The match goes to ${champions.map(({ displayName }) => isolate(displayName)).join(', ') || 'nobody'}.`;
  }
  if (is.result && !was.result) return `${verdictOf(is.result, soleViewerOf(after))}.`;
  // This also replaces the last verdict, which would not be read out twice running.
  if (is.round > was.round) return `Round ${is.round}.`;
  const joined = is.players.find(({ id }) => !was.players.some((player) => player.id === id));
  if (joined) return `${isolate(joined.displayName)} joined.`;
  const left = was.players.find(({ id }) => !is.players.some((player) => player.id === id));
  return left ? `${isolate(left.displayName)} left.` : null;
}

/** A result in a few words, as one member sees it. */
function verdictOf(
  { standings, winnerPlayerId, winnerPlayerIds, reason }: RoundResult,
  playerId: string | null,
): string {
  if (standings.length === 1) return reason === 'goal' ? 'Complete' : 'Game over';
  const winner = standings.find((standing) => standing.playerId === winnerPlayerId);
  if (!winner) return 'Draw';
  return winnerPlayerIds.some((id) => id === playerId)
    ? 'You win'
    : `${winner.team === null ? isolate(winner.displayName) : teamLook(winner.team).name} wins`;
}
