import { msg, str } from '@lit/localize';
import type { RoundResult } from '../../../signalling/protocol/result.ts';
import { formatList } from '../../ui/intl.ts';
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
    const names = formatList(
      champions.map(({ displayName }) => isolate(displayName)),
      'commas',
    );
    return names ? msg(str`The match goes to ${names}.`) : msg('The match goes to nobody.');
  }
  if (is.result && !was.result) return describeResult(is.result, soleViewerOf(after));
  // This also replaces the last verdict, which would not be read out twice running.
  if (is.round > was.round) return msg(str`Round ${(is.match ?? is).round}.`);
  const joined = is.players.find(({ id }) => !was.players.some((player) => player.id === id));
  if (joined) return msg(str`${isolate(joined.displayName)} joined.`);
  const left = was.players.find(({ id }) => !is.players.some((player) => player.id === id));
  return left ? msg(str`${isolate(left.displayName)} left.`) : null;
}

/** A result in a few words, as one member sees it. */
function describeResult(
  { standings, winnerPlayerId, winnerPlayerIds, reason }: RoundResult,
  playerId: string | null,
): string {
  if (standings.length === 1) return reason === 'goal' ? msg('Complete.') : msg('Game over.');
  const winner = standings.find((standing) => standing.playerId === winnerPlayerId);
  if (!winner) return msg('Draw.');
  if (winnerPlayerIds.some((id) => id === playerId)) return msg('You win.');
  const side = winner.team === null ? isolate(winner.displayName) : teamLook(winner.team).name;
  return msg(str`${side} wins.`);
}
