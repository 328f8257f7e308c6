// How a team and an edge are shown on every screen.

import { css, html, type TemplateResult } from 'lit';
import { lookUp, type Table } from '../../rules/table.ts';

interface TeamLook {
  readonly name: string;
  /** So that colour is never the only sign. */
  readonly shape: string;
  readonly colour: string;
}

const TEAMS: Table<TeamLook> = [
  { name: 'Blue', shape: '●', colour: 'var(--player-1)' },
  { name: 'Orange', shape: '▲', colour: 'var(--player-5)' },
  { name: 'Green', shape: '■', colour: 'var(--player-3)' },
  { name: 'Pink', shape: '◆', colour: 'var(--player-7)' },
];

export function teamLook(team: number): TeamLook {
  return lookUp(TEAMS, team);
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
    aria-label="${name} team"
    .style=${`background:${colour}`}
    >${isNamed ? `${shape} ${name}` : shape}</span
  >`;
}

export function edgeText(edge: number): string {
  return edge > 0 ? `+${edge}` : `${edge}`.replace('-', '−');
}

export function edgeBadge(edge: number, isNamed = false): TemplateResult | '' {
  if (!edge) return '';
  const text = `Edge ${edgeText(edge)}`;
  return html`<span class="badge" role="img" aria-label=${text}
    >${isNamed ? text : edgeText(edge)}</span
  >`;
}

/** For places up to 20. */
export function ordinal(place: number): string {
  return `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`;
}
