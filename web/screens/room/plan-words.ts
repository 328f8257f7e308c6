// What a room is set to play, in words.

import { msg, str } from '@lit/localize';
import { isPlayedInPairs, type MatchChoice } from '../../../rules/round/match/match.ts';
import type { RoomState } from '../../../signalling/protocol/events.ts';
import { bossOf } from '../../app/store/roles.ts';
import { RULE_WORDS } from '../../ui/wording.ts';

export function nameMatch(match: MatchChoice): string {
  switch (match.kind) {
    case 'firstTo':
      return match.byTwo
        ? msg(str`First to ${match.wins} by two`)
        : msg(str`First to ${match.wins}`);
    case 'cup':
      return msg(str`Cup of ${match.rounds}`);
    case 'bracket':
      return msg('Tournament');
    case 'winnerStays':
      return msg('Winner stays');
  }
}

function explainMatch(match: MatchChoice): string {
  if (match.kind === 'firstTo') {
    return match.byTwo
      ? msg(str`Rounds go on until someone has won ${match.wins} and leads by two.`)
      : msg(str`Rounds go on until someone has won ${match.wins}.`);
  }
  if (match.kind === 'cup') return msg('Every place scores, and the last round counts double.');
  const loser =
    match.kind === 'bracket'
      ? msg('The loser is out.')
      : msg('The loser joins the back of the line.');
  return `${explainPairing(match.wins, match.pontrix)} ${loser}`;
}

function explainPairing(wins: number, isPonTrix = false): string {
  if (wins === 1) {
    return isPonTrix
      ? msg('Two play Pon-Trix at a time, for one round.')
      : msg('Two play at a time, for one round.');
  }
  return isPonTrix
    ? msg(str`Two play Pon-Trix at a time, to ${wins} wins.`)
    : msg(str`Two play at a time, to ${wins} wins.`);
}

function explainRounds({ match, rule }: RoomState): string {
  if (match?.kind === 'cup' && match.mix)
    return msg('Knockouts, Race and Last standing take turns.');
  const isPonTrix = match && 'pontrix' in match && match.pontrix;
  return RULE_WORDS[isPonTrix ? 'score' : rule].line;
}

function explainSides(room: RoomState): string {
  if (isPlayedInPairs(room.match)) return '';
  const boss = bossOf(room);
  if (boss) return msg(str`All against the boss, now at level ${boss.botLevel}.`);
  return room.players.some(({ team }) => team !== null) ? msg('Teams win together.') : '';
}

export function explainPlan(room: RoomState): string {
  return [
    room.match && explainMatch(room.match),
    explainSides(room),
    explainRounds(room),
    room.autoEdge && msg('Edges even out the odds.'),
  ]
    .filter(Boolean)
    .join(' ');
}
