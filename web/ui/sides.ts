// How a team and an edge are shown on every screen.

import { msg, str } from '@lit/localize';
import { css, html, type TemplateResult } from 'lit';
import { lookUp, type Table } from '../../rules/table.ts';
import { ordinalForm } from './intl.ts';

interface TeamLook {
  readonly name: string;
  /** So that colour is never the only sign. */
  readonly shape: string;
  readonly colour: string;
}

export function teamLook(team: number): TeamLook {
  const teams: Table<TeamLook> = [
    { name: msg('Blue'), shape: '●', colour: 'var(--player-1)' },
    { name: msg('Orange'), shape: '▲', colour: 'var(--player-5)' },
    { name: msg('Green'), shape: '■', colour: 'var(--player-3)' },
    { name: msg('Pink'), shape: '◆', colour: 'var(--player-7)' },
  ];
  return lookUp(teams, team);
}

export const badgeStyles = css`
  .badge {
    flex: none;
    padding: 0 0.25em;
    font-weight: 700;
    line-height: 1.25;
    white-space: nowrap;
    color: var(--sprite-tile);
    background: var(--sprite-white);
    box-shadow: inset 0 0 0 1px var(--shadow);
  }
`;

/** Its shape on its colour, and if it `isNamed` its name too. */
export function teamBadge(team: number | null, isNamed = false): TemplateResult | '' {
  if (team === null) return '';
  const { name, shape, colour } = teamLook(team);
  return html`<span
    class="badge"
    role="img"
    aria-label=${msg(str`${name} team`)}
    .style=${`background:${colour}`}
    >${isNamed ? `${shape} ${name}` : shape}</span
  >`;
}

export function edgeText(edge: number): string {
  return edge > 0 ? `+${edge}` : `${edge}`.replace('-', '−');
}

export function edgeBadge(edge: number, isNamed = false): TemplateResult | '' {
  if (!edge) return '';
  const text = msg(str`Edge ${edgeText(edge)}`);
  return html`<span class="badge" role="img" aria-label=${text}
    >${isNamed ? text : edgeText(edge)}</span
  >`;
}

/** `1st`, or in German `1.`. */
export function ordinal(place: number): string {
  switch (ordinalForm(place)) {
    case 'one':
      return msg(str`${place}st`);
    case 'two':
      return msg(str`${place}nd`);
    case 'few':
      return msg(str`${place}rd`);
    default:
      return msg(str`${place}th`);
  }
}
