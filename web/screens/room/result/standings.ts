import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msToFrames } from '../../../../rules/frame.ts';
import type { EndRule } from '../../../../rules/round/mode.ts';
import type { PlayerInfo } from '../../../../signalling/protocol/events.ts';
import type { RoundResult, Standing } from '../../../../signalling/protocol/result.ts';
import { face } from '../../../ui/person.ts';
import { playerTab } from '../../../ui/player-link.ts';
import { badgeStyles, edgeBadge, teamBadge } from '../../../ui/sides.ts';
import { kit, NARROW } from '../../../ui/styles.ts';
import { clockText, perMinute, perSecond } from '../../../ui/wording.ts';
import { countWins } from '../room-words.ts';
import { remarkOn } from './ending-words.ts';
import { byPlace, crowding } from './places.ts';

type Column = readonly [name: string, figureOf: (standing: Standing) => string | number];

/** What decides a round comes first, and a phone shows only three. */
function columnsOf(rule: EndRule): Column[] {
  const score: Column = [msg('Score'), (each) => (rule === 'score' ? each.points : each.score)];
  const lines: Column = [msg('Lines'), (each) => each.lines];
  const falls: Column = [msg('Falls'), (each) => each.falls];
  const time: Column = [msg('Time'), ({ timeMs }) => clockText(timeMs)];
  const pace: Column = [
    msg('Pieces/s'),
    ({ pieces, timeMs }) => perSecond(pieces, msToFrames(timeMs)),
  ];
  const attack: Column = [
    msg('Attack/min'),
    (each) => perMinute(each.attack, msToFrames(each.timeMs)),
  ];
  if (rule === 'race') return [lines, time, falls, score, pace];
  if (rule !== 'knockouts') return [score, lines, time, pace, attack];
  const points: Column = [msg('Points'), (each) => each.points];
  return [points, [msg('KOs'), (each) => each.knockouts], falls, lines, attack];
}

/** Each player's place and figures. */
@customElement('rt-standings')
export class Standings extends LitElement {
  static override styles = [
    kit,
    badgeStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        gap: 0.3rem;
      }
      .totals {
        font-size: 1.2rem;
      }
      /* One grid for all rows, so that each column is as wide as its own heading needs. */
      [role='table'] {
        display: grid;
        grid-template-columns: minmax(0, 1fr) repeat(5, auto);
        overflow-y: auto;
        font-variant-numeric: tabular-nums;
      }
      [role='row'] {
        display: contents;
      }
      [role='row'] > * {
        display: flex;
        align-items: center;
        justify-content: flex-end;
        padding: var(--air, 0.3rem) 0.5rem;
      }
      .crowded [role='row'] {
        --scale: clamp(1, var(--unit) - 1, 4);
        --air: 0;
        font-size: 0.9rem;
        line-height: 1.25;
      }
      [role='row'] > :first-child {
        gap: 0.4rem;
        justify-content: flex-start;
        text-align: left;
        overflow-wrap: anywhere;
      }
      [role='row']:nth-child(even) > * {
        background: var(--well);
      }
      .place {
        flex: none;
        min-width: 1.3em;
        text-align: right;
      }
      .own b {
        color: var(--accent);
      }
      small {
        white-space: nowrap;
      }
      .wins {
        color: var(--gold);
      }
      @media ${NARROW} {
        [role='table'] {
          grid-template-columns: minmax(0, 1fr) repeat(3, auto);
        }
        [role='row'] > * {
          padding-inline: 0.25rem;
        }
        [role='row'] {
          font-size: 0.9rem;
        }
        /* Names come before the figures of pace, which only a lone player has room for. */
        .rivals [role='row'] > :nth-child(n + 5),
        .alone [role='row'] > :first-child,
        .alone [role='row'] > :last-child {
          display: none;
        }
        .alone {
          grid-template-columns: repeat(4, auto);
        }
        .alone [role='row'] > * {
          justify-content: center;
        }
      }
    `,
  ];

  @property({ attribute: false }) result!: RoundResult;
  @property({ attribute: false }) playerId: string | null = null;
  /** Those who are still in the room. */
  @property({ attribute: false }) players: readonly PlayerInfo[] = [];

  override render(): TemplateResult {
    const { standings, rule } = this.result;
    const className = `${standings.length > 1 ? 'rivals' : 'alone'} ${crowding(this.result)}`;
    const rows = byPlace(this.result);
    const columns = columnsOf(rule);
    return html`${renderTeamTotals(rule, rows)}
      <div class=${className} role="table" aria-label=${msg('Standings')} tabindex="0">
        <div role="row">
          ${[msg('Player'), ...columns.map(([name]) => name)].map((name) => html`<small role="columnheader">${name}</small>`)}
        </div>
        ${rows.map((each) => this.renderRow(each, columns))}
      </div>`;
  }

  private renderRow(standing: Standing, columns: readonly Column[]): TemplateResult {
    const { playerId, place, team, edge } = standing;
    const { standings } = this.result;
    const wins = this.players.find(({ id }) => id === playerId)?.wins;
    return html`<div role="row" class=${playerId === this.playerId ? 'own' : ''}>
      <span role="cell" class="row">
        ${standings.length > 1 ? html`<span class="place">${`${place}.`}</span>` : ''}
        ${teamBadge(team)} ${face(standing)}
        <span>
          <b>${playerTab(standing)}</b> ${edgeBadge(edge)}
          ${wins ? html`<small class="wins">${countWins(wins)}</small>` : ''}
          ${standings.length > 2 ? html`<small>${remarkOn(standing)}</small>` : ''}
        </span>
      </span>
      ${columns.map(([, figureOf]) => html`<span role="cell">${figureOf(standing)}</span>`)}
    </div>`;
  }
}

/** What each team has, with a smaller team's sum scaled up. Last standing has no sums. */
function renderTeamTotals(rule: EndRule, rows: readonly Standing[]): TemplateResult | '' {
  const totals = new Map(rows.map(({ team, sidePoints }) => [team, sidePoints]));
  if (rule === 'survival' || totals.has(null)) return '';
  return html`<p class="totals row wrap">
    ${[...totals].map(([team, points]) => html`<span>${teamBadge(team, true)} <b>${points}</b></span>`)}
  </p>`;
}
