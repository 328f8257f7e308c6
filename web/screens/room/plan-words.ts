// What a room is set to play, in words.

import { isPlayedInPairs, type MatchChoice } from '../../../rules/round/match/match.ts';
import type { RoomState } from '../../../signalling/protocol/events.ts';
import { MODE_WORDS, RULE_WORDS } from '../../ui/wording.ts';

export function nameMatch(match: MatchChoice): string {
  switch (match.kind) {
    case 'firstTo':
      return `First to ${match.wins}${match.byTwo ? ' by two' : ''}`;
    case 'cup':
      return `Cup of ${match.rounds}`;
    case 'bracket':
      return 'Tournament';
    case 'winnerStays':
      return 'Winner stays';
  }
}

function explainMatch(match: MatchChoice): string {
  if (match.kind === 'firstTo') {
    return `Rounds go on until someone has won ${match.wins}${match.byTwo ? ' and leads by two' : ''}.`;
  }
  if (match.kind === 'cup') return 'Every place scores, and the last round counts double.';
  const game = match.pontrix ? ` ${MODE_WORDS.pontrix.name}` : '';
  const pairing = `Two play${game} at a time, ${match.wins > 1 ? `to ${match.wins} wins` : 'for one round'}.`;
  return `${pairing} The loser ${match.kind === 'bracket' ? 'is out' : 'joins the back of the line'}.`;
}

function explainRounds({ match, rule }: RoomState): string {
  if (match?.kind === 'cup' && match.mix) return 'Knockouts, Race and Last standing take turns.';
  const isPonTrix = match && 'pontrix' in match && match.pontrix;
  return RULE_WORDS[isPonTrix ? 'score' : rule].line;
}

function explainSides({ match, players, bossPlayerId }: RoomState): string {
  if (isPlayedInPairs(match)) return '';
  const boss = players.find(({ id }) => id === bossPlayerId);
  if (boss) return `All against the boss, now at level ${boss.botLevel}.`;
  return players.some(({ team }) => team !== null) ? 'Teams win together.' : '';
}

export function explainPlan(room: RoomState): string {
  return [
    room.match && explainMatch(room.match),
    explainSides(room),
    explainRounds(room),
    room.autoEdge && 'Edges even out the odds.',
  ]
    .filter(Boolean)
    .join(' ');
}
