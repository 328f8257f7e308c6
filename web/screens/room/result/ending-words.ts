// Why a round ended, worked out from how each player's field did.

import { html } from 'lit';
import type { OwnEnding, StopReason } from '../../../../rules/field/events.ts';
import type { RoundResult, Standing } from '../../../../signalling/protocol/result.ts';
import { nameOf } from '../../../ui/person.ts';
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

/** For a player's row in the standings. Topping out is the usual end, and needs no remark. */
export function remarkOn({ ending }: Standing): string {
  return ending === null || ending === 'topout' || ending === 'goal' ? '' : DEEDS[ending];
}

/** `readerId` is the player who is addressed as "You". */
export function explainEnding(result: RoundResult, readerId: string | null): Sentence[] {
  const { standings, winnerPlayerId, reason, stopped } = result;
  if (stopped) return [STOPS[stopped]];
  const who = (standing: Standing): Sentence =>
    standing.playerId === readerId ? 'You' : nameOf(standing);
  const winner = standings.find(({ playerId }) => playerId === winnerPlayerId);
  const losers = standings.filter((standing) => standing !== winner);
  const last = losers.toSorted((a, b) => a.place - b.place)[0];
  if (!last) return [];
  if (!winner && standings.length > 1) return [explainDraw(result)];

  // A duellist who leaves loses by that, also if their field had ended before.
  const ending = reason === 'left' || reason === 'timeout' ? reason : (last.ending ?? 'topout');
  const did = `${DEEDS[ending]}.`;
  const deed = html`${who(last)} ${did}`;
  if (!winner) return [deed];
  if (reason !== 'score') {
    return losers.length > 1 ? [deed, html`${who(winner)} lasted longest.`] : [deed];
  }
  const best = html`${who(winner)} had the best score.`;
  return losers.length === 1 && remarkOn(last) ? [deed, best] : [best];
}

function explainDraw({ standings, reason }: RoundResult): string {
  const who = standings.length === 2 ? 'Both' : 'The last players';
  if (reason === 'timeout') return `${who} ${DEEDS.timeout}.`;
  return reason === 'score' ? 'The best scores are equal.' : `${who} went out together.`;
}
