import { msg, str } from '@lit/localize';
import { css, html, type TemplateResult } from 'lit';
import { join } from 'lit/directives/join.js';
import type { RecentMatch } from '../../../signalling/protocol/api.ts';
import { link } from '../../ui/link.ts';
import { nameOf } from '../../ui/person.ts';
import { icon } from '../../ui/pixel-text.ts';
import { nameMatch } from '../room/plan-words.ts';
import { formatDate, listParts } from '../../ui/intl.ts';

export const matchListStyles = css`
  .match {
    display: grid;
    gap: 0.3rem;
    padding: 0.5rem 0.7rem;
    overflow-wrap: anywhere;
    background: var(--back);
  }
  .match .row {
    flex-wrap: wrap;
    gap: 0.3rem 0.5rem;
  }
  .champions {
    flex: 1 1 10rem;
  }
  .champions rt-text {
    color: var(--gold);
  }
`;

/** A finished match: its champions, everyone's points, and a link to each round's replay. */
export function renderMatch({ match, players, rounds, date }: RecentMatch): TemplateResult {
  const champions = players.filter(({ isChampion }) => isChampion).map(nameOf);
  const points = players.map((player) => html`${nameOf(player)}&nbsp;${player.points}`);
  const replays = rounds.map(({ replayId }, index) => {
    const content = html`${icon('▶')}<span aria-hidden="true">${index + 1}</span
      ><span class="reader-only">${msg(str`Replay of round ${index + 1}`)}</span>`;
    return replayId ? link(`/-/replay/${replayId}`, content, 'button slim') : '';
  });
  return html`<li class="match">
    <div class="row">
      <b class="champions">${icon('♛')} ${listParts(champions)}</b>
      <small>${nameMatch(match)} · ${formatDate(date)}</small>
    </div>
    <small>${join(points, ' · ')}</small>
    <div class="row">${replays}</div>
  </li>`;
}
