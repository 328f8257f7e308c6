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
import { remarkOn } from './ending-words.ts';

type Column = readonly [name: string, figureOf: (standing: Standing) => string | number];

const SCORE: Column = ['Score', ({ score }) => score];
const LINES: Column = ['Lines', ({ lines }) => lines];
const FALLS: Column = ['Falls', ({ falls }) => falls];
const TIME: Column = ['Time', ({ timeMs }) => clockText(timeMs)];
const PACE: Column = ['Pieces/s', ({ pieces, timeMs }) => perSecond(pieces, msToFrames(timeMs))];
const ATTACK: Column = [
  'Attack/min',
  ({ attack, timeMs }) => perMinute(attack, msToFrames(timeMs)),
];

/** What decides a round comes first, and a phone shows only three. */
const COLUMNS: Readonly<Record<EndRule, readonly Column[]>> = {
  survival: [SCORE, LINES, TIME, PACE, ATTACK],
  score: [['Score', ({ points }) => points], LINES, TIME, PACE, ATTACK],
  knockouts: [
    ['Points', ({ points }) => points],
    ['KOs', ({ knockouts }) => knockouts],
    FALLS,
    LINES,
    ATTACK,
  ],
  race: [LINES, TIME, FALLS, SCORE, PACE],
};

/** With more players than this, the rows are packed closely. */
const ROOMY_ROWS = 6;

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
      [role='table'] {
        overflow-y: auto;
        font-variant-numeric: tabular-nums;
      }
      [role='row'] {
        display: grid;
        grid-template-columns: minmax(0, 5fr) repeat(4, 1fr) 1.3fr;
        align-items: center;
        padding: 0.3rem 0.5rem;
        text-align: right;
      }
      .crowded [role='row'] {
        --scale: max(1, var(--unit) - 1);
        padding-block: 0;
        font-size: 0.9rem;
      }
      [role='row'] > :first-child {
        gap: 0.4rem;
        text-align: left;
        overflow-wrap: anywhere;
      }
      [role='row']:nth-child(even) {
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
        [role='row'] {
          grid-template-columns: minmax(0, 4fr) repeat(3, 1fr);
          padding-inline: 0.2rem;
          font-size: 0.9rem;
        }
        /* Names come before the figures of pace, which only a lone player has room for. */
        .rivals [role='row'] > :nth-child(n + 5),
        .alone [role='row'] > :is(:first-child, :last-child) {
          display: none;
        }
        .alone [role='row'] {
          grid-template-columns: repeat(4, 1fr);
          text-align: center;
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
    const { length } = standings;
    const className = `${length > 1 ? 'rivals' : 'alone'} ${length > ROOMY_ROWS ? 'crowded' : ''}`;
    const rows = standings.toSorted(
      (a, b) => a.place - b.place || (a.team ?? 0) - (b.team ?? 0) || b.points - a.points,
    );
    return html`${renderTeamTotals(rule, rows)}
      <div class=${className} role="table" aria-label="Standings" tabindex="0">
        <div role="row">
          ${['Player', ...COLUMNS[rule].map(([name]) => name)].map((name) => html`<small role="columnheader">${name}</small>`)}
        </div>
        ${rows.map((each) => this.renderRow(each))}
      </div>`;
  }

  private renderRow(standing: Standing): TemplateResult {
    const { playerId, place, team, edge } = standing;
    const { standings, rule } = this.result;
    const wins = this.players.find(({ id }) => id === playerId)?.wins;
    return html`<div role="row" class=${playerId === this.playerId ? 'own' : ''}>
      <span role="cell" class="row">
        ${standings.length > 1 ? html`<span class="place">${`${place}.`}</span>` : ''}
        ${teamBadge(team)} ${face(standing)}
        <span>
          <b>${playerTab(standing)}</b> ${edgeBadge(edge)}
          ${wins ? html`<small class="wins">${wins} ${wins === 1 ? 'win' : 'wins'}</small>` : ''}
          ${standings.length > 2 ? html`<small>${remarkOn(standing)}</small>` : ''}
        </span>
      </span>
      ${COLUMNS[rule].map(([, figureOf]) => html`<span role="cell">${figureOf(standing)}</span>`)}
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
