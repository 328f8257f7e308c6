// Who won a round and why it ended, worked out from how each player's field did.

import { html, type TemplateResult } from 'lit';
import type { OwnEnding, StopReason } from '../../../../rules/field/events.ts';
import type { EndRule } from '../../../../rules/round/mode.ts';
import type { RoundResult, Standing } from '../../../../signalling/protocol/result.ts';
import { face, nameOf } from '../../../ui/person.ts';
import { pixels } from '../../../ui/pixel-text.ts';
import { teamBadge, teamLook } from '../../../ui/sides.ts';
import type { Sentence } from '../room-words.ts';

/** Each follows a name or "You". */
const DEEDS: Readonly<Record<OwnEnding, string>> = {
  topout: 'topped out',
  resigned: 'resigned',
  left: 'left',
  timeout: 'stayed away too long',
  goal: 'reached the goal',
};

const STOPS: Readonly<Record<StopReason, string>> = {
  time: 'Time was up.',
  early: 'The round was ended early, as only bots were still playing.',
};

/** How the winner won, under each rule. Each follows a name, "You" or a team. */
const FEATS: Readonly<Record<EndRule, string>> = {
  survival: 'lasted longest',
  score: 'had the best score',
  knockouts: 'had the most points',
  race: 'got furthest',
};

function deedOf({ wasIdle }: Standing, ending: OwnEnding): string {
  return wasIdle && ending === 'timeout' ? 'made no move for too long' : DEEDS[ending];
}

/** For a player's row in the standings. Topping out is the usual end, and needs no remark. */
export function remarkOn(standing: Standing): string {
  const { ending } = standing;
  return ending === null || ending === 'topout' || ending === 'goal'
    ? ''
    : deedOf(standing, ending);
}

/** A heading. `readerId` is the player who is addressed as "You". */
export function renderWinners(
  { standings, winnerPlayerId, reason }: RoundResult,
  readerId: string | null,
  bossId: string | null,
): TemplateResult {
  if (standings.length === 1) return pixels(reason === 'goal' ? 'Complete' : 'Game over');
  const winner = standings.find(({ playerId }) => playerId === winnerPlayerId);
  if (!winner) return pixels('Draw');
  if (standings.some(({ playerId }) => playerId === bossId)) {
    return pixels(winner.playerId === bossId ? 'The boss wins' : 'Boss beaten!');
  }
  if (winner.team !== null) {
    const isOwn = standings.some(
      ({ playerId, team }) => playerId === readerId && team === winner.team,
    );
    return html`${teamBadge(winner.team, true)}${pixels(isOwn ? 'You win' : 'wins')}`;
  }
  if (winner.playerId === readerId) return html`${face(winner)}${pixels('You win')}`;
  return html`${face(winner)}${nameOf(winner)} ${pixels('wins')}`;
}

/** `readerId` is the player who is addressed as "You". */
export function explainEnding(result: RoundResult, readerId: string | null): Sentence[] {
  const { standings, winnerPlayerId, reason, stopped, rule } = result;
  if (stopped === 'early') return [STOPS.early];
  const who = (standing: Standing): Sentence =>
    standing.playerId === readerId ? 'You' : nameOf(standing);
  const winner = standings.find(({ playerId }) => playerId === winnerPlayerId);
  const stop = stopped ? [STOPS[stopped]] : [];
  if (!winner && standings.length > 1) return [...stop, explainDraw(result)];
  const losers = standings.filter(({ place }) => !winner || place > winner.place);
  const last = losers.toSorted((a, b) => a.place - b.place)[0];
  if (!last) return [];

  // A duellist who leaves loses by that, also if their field had ended before.
  const ending = reason === 'left' || reason === 'timeout' ? reason : (last.ending ?? 'topout');
  const deed = html`${who(last)} ${`${deedOf(last, ending)}.`}`;
  if (!winner) return [deed];
  const isAlone = winner.team === null || standings.length - losers.length === 1;
  const side = isAlone ? who(winner) : teamLook(winner.team).name;
  const won = (feat: string): Sentence => html`${side} ${`${feat}.`}`;
  if (reason === 'goal' && winner.team === null) return [won('finished first')];
  if (reason !== 'score' && reason !== 'goal')
    return losers.length > 1 ? [deed, won(FEATS.survival)] : [deed];
  const best = won(FEATS[rule]);
  return losers.length === 1 && remarkOn(last) ? [deed, best] : [...stop, best];
}

function explainDraw({ standings, reason, rule }: RoundResult): string {
  const who = standings.length === 2 ? 'Both' : 'The last players';
  const [first] = standings.filter(({ place }) => place === 1);
  if (reason === 'timeout' && first) return `${who} ${deedOf(first, reason)}.`;
  if (reason !== 'score' && reason !== 'goal') return `${who} went out together.`;
  return rule === 'score' ? 'The best scores are equal.' : 'The leaders are level.';
}
