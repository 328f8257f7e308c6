import { msg, str } from '@lit/localize';
import type { ServerMessage, RoomState } from '../../../signalling/protocol/events.ts';
import type { MatchResult } from '../../../signalling/protocol/match.ts';
import type { RoundResult } from '../../../signalling/protocol/result.ts';
import { formatList } from '../../ui/intl.ts';
import { teamLook } from '../../ui/sides.ts';
import { isolate } from '../../ui/wording.ts';
import { soleViewerOf } from './roles.ts';
import type { Membership } from './state.ts';

/** What a screen reader should be told of a message, if anything. */
export function announcementFor(
  { event, data }: ServerMessage,
  membership: Membership,
): string | null {
  const { room } = membership;
  switch (event) {
    // A stream opens after the room's state: at each start, and after each join or return.
    case 'game:stream':
      // This also replaces the last verdict, which would not be read out twice running.
      if (room.phase === 'running') return msg(str`Round ${(room.match ?? room).round}.`);
      if (!membership.awaitsResult || !room.result) return null;
      return room.match?.stage === 'finished'
        ? describeMatch(room, room.match)
        : describeResult(room.result, soleViewerOf(membership));
    case 'game:finished':
      return describeResult(data, soleViewerOf(membership));
    case 'match:finished':
      return describeMatch(room, data);
    case 'room:presence': {
      const name = isolate(data.displayName);
      if (data.change === 'joined') return msg(str`${name} joined.`);
      return data.change === 'left' ? msg(str`${name} left.`) : null;
    }
    default:
      return null;
  }
}

function describeMatch({ match }: RoomState, { championIds }: MatchResult): string {
  const champions = match?.contestants.filter(({ id }) => championIds.includes(id)) ?? [];
  const names = formatList(
    champions.map(({ displayName }) => isolate(displayName)),
    'commas',
  );
  return names ? msg(str`The match goes to ${names}.`) : msg('The match goes to nobody.');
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
