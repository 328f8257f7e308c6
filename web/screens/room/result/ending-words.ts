// Who won a round and why it ended, worked out from how each player's field did.

import { msg, str } from '@lit/localize';
import type { OwnEnding } from '../../../../rules/field/events.ts';
import type { EndRule } from '../../../../rules/round/mode.ts';
import type { RoundResult, Standing } from '../../../../signalling/protocol/result.ts';
import { teamLook } from '../../../ui/sides.ts';
import { isolate } from '../../../ui/wording.ts';
import type { Verdict } from './verdict.ts';

type Ending = OwnEnding | 'idle';
type WayToWin = EndRule | 'first';
/** A name, or null for the reader. */
type Subject = string | null;

function endingOf({ wasIdle }: Standing, ending: OwnEnding): Ending {
  return wasIdle && ending === 'timeout' ? 'idle' : ending;
}

function describeEnding(name: Subject, ending: Ending): string {
  const isOwn = name === null;
  switch (ending) {
    case 'topout':
      return isOwn ? msg('You topped out.') : msg(str`${name} topped out.`);
    case 'resigned':
      return isOwn ? msg('You resigned.') : msg(str`${name} resigned.`);
    case 'left':
      return isOwn ? msg('You left.') : msg(str`${name} left.`);
    case 'timeout':
      return isOwn ? msg('You stayed away too long.') : msg(str`${name} stayed away too long.`);
    case 'idle':
      return isOwn
        ? msg('You made no move for too long.')
        : msg(str`${name} made no move for too long.`);
    case 'goal':
      return isOwn ? msg('You reached the goal.') : msg(str`${name} reached the goal.`);
  }
}

function describeWin(name: Subject, way: WayToWin): string {
  const isOwn = name === null;
  switch (way) {
    case 'survival':
      return isOwn ? msg('You lasted longest.') : msg(str`${name} lasted longest.`);
    case 'score':
      return isOwn ? msg('You had the best score.') : msg(str`${name} had the best score.`);
    case 'knockouts':
      return isOwn ? msg('You had the most points.') : msg(str`${name} had the most points.`);
    case 'race':
      return isOwn ? msg('You got furthest.') : msg(str`${name} got furthest.`);
    case 'first':
      return isOwn ? msg('You finished first.') : msg(str`${name} finished first.`);
  }
}

/** For a player's row in the standings. Topping out is the usual end, and needs no remark. */
export function remarkOn(standing: Standing): string {
  const remarks: Partial<Record<Ending, string>> = {
    resigned: msg('resigned', { desc: 'After a player’s name' }),
    left: msg('left', { desc: 'After a player’s name: they have left the room' }),
    timeout: msg('stayed away too long'),
    idle: msg('made no move for too long'),
  };
  return (standing.ending && remarks[endingOf(standing, standing.ending)]) ?? '';
}

/** `readerId` is the player who is addressed as "You". */
export function verdictOf(
  { standings, winnerPlayerId, reason }: RoundResult,
  readerId: string | null,
  bossId: string | null,
): Verdict {
  const winner = standings.find(({ playerId }) => playerId === winnerPlayerId);
  if (standings.length === 1 || !winner) {
    const alone = reason === 'goal' ? msg('Complete') : msg('Game over');
    const title = standings.length === 1 ? alone : msg('Draw', { id: 'nobody-won' });
    return { title, winners: [], team: null };
  }
  const winners = standings.filter(({ place }) => place === winner.place);
  if (standings.some(({ playerId }) => playerId === bossId)) {
    const title = winner.playerId === bossId ? msg('The boss wins') : msg('Boss beaten!');
    return { title, winners, team: null };
  }
  const { team } = winner;
  const name = team === null ? isolate(winner.displayName) : teamLook(team).name;
  const isOwn = winners.some(({ playerId }) => playerId === readerId);
  return { title: isOwn ? msg('You win') : msg(str`${name} wins`), winners, team };
}

/** The first sentence says what ended the round. `readerId` is addressed as "You". */
export function explainEnding(result: RoundResult, readerId: string | null): string[] {
  const { standings, winnerPlayerId, reason, stopped, rule } = result;
  if (stopped === 'early')
    return [msg('The round was ended early, as only bots were still playing.')];
  const who = ({ playerId, displayName }: Standing): Subject =>
    playerId === readerId ? null : isolate(displayName);
  const winner = standings.find(({ playerId }) => playerId === winnerPlayerId);
  const stop = stopped ? [msg('Time was up.')] : [];
  if (!winner && standings.length > 1) return [...stop, explainDraw(result)];
  const losers = standings.filter(({ place }) => !winner || place > winner.place);
  // A team's members share a place, and it was the last of them who ended the round.
  const last = losers.toSorted((a, b) => a.place - b.place || b.timeMs - a.timeMs)[0];
  if (!last) return [];

  // A duellist who leaves loses by that, also if their field had ended before.
  const ending = reason === 'left' || reason === 'timeout' ? reason : (last.ending ?? 'topout');
  const howItEnded = describeEnding(who(last), endingOf(last, ending));
  if (!winner) return [howItEnded];
  const isAlone = winner.team === null || standings.length - losers.length === 1;
  const side = isAlone ? who(winner) : teamLook(winner.team).name;
  if (reason === 'goal' && winner.team === null) return [describeWin(side, 'first')];
  if (reason !== 'score' && reason !== 'goal')
    return losers.length > 1 ? [howItEnded, describeWin(side, 'survival')] : [howItEnded];
  const best = describeWin(side, rule);
  return losers.length === 1 && remarkOn(last) ? [howItEnded, best] : [...stop, best];
}

function explainDraw({ standings, reason, rule }: RoundResult): string {
  const isDuel = standings.length === 2;
  const [first] = standings.filter(({ place }) => place === 1);
  if (reason === 'timeout' && first?.wasIdle) {
    return isDuel
      ? msg('Both made no move for too long.')
      : msg('The last players made no move for too long.');
  }
  if (reason === 'timeout') {
    return isDuel
      ? msg('Both stayed away too long.')
      : msg('The last players stayed away too long.');
  }
  if (reason !== 'score' && reason !== 'goal') {
    return isDuel ? msg('Both went out together.') : msg('The last players went out together.');
  }
  return rule === 'score' ? msg('The best scores are equal.') : msg('The leaders are level.');
}
