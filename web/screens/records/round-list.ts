import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { RecentRound } from '../../../signalling/protocol/api.ts';
import { formatDate, withParts } from '../../ui/intl.ts';
import { playerLink } from '../../ui/player-link.ts';
import { clockText, describeCustom, GOAL_WORDS, MODE_WORDS, nameRules } from '../../ui/wording.ts';
import { avatar } from './avatar.ts';
import { replayLink } from './list-parts.ts';

/** A finished round: who won, and under which rules. */
export function renderRound(round: RecentRound): TemplateResult {
  const { mode, ruleset, goal, custom = null, players, timeMs, date, replayId } = round;
  const name = players[0]?.displayName ?? '';
  const details = [
    (goal === 'endless' ? MODE_WORDS[mode] : GOAL_WORDS[goal]).name,
    nameRules({ ruleset, custom }),
    clockText(timeMs),
  ];
  const more = [
    formatDate(date, { dateStyle: 'short', timeStyle: 'short' }),
    custom && describeCustom(custom),
  ];
  return html`<li class="row round">
    ${avatar(name)}
    <p class="grow names">
      ${outcomeOf(round)}
      <small title=${more.filter(Boolean).join(' · ')}>${details.join(' · ')}</small>
    </p>
    ${replayLink(replayId, msg(str`Replay of ${name}`))}
  </li>`;
}

function outcomeOf({ players, winner }: RecentRound): unknown {
  const [first, second] = players;
  if (!first) return '';
  const { score } = first;
  const others = players.length - 1;
  if (!second) return withParts((name) => msg(str`${name} scored ${score}`), playerLink(first));
  if (others > 1) {
    return withParts(
      (name) =>
        winner
          ? msg(str`${name} beat ${others} others`)
          : msg(str`${name} played ${others} others`),
      playerLink(first),
    );
  }
  return withParts(
    (name, rival) =>
      winner ? msg(str`${name} beat ${rival}`) : msg(str`${name} drew with ${rival}`),
    playerLink(first),
    playerLink(second),
  );
}
