import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msToFrames } from '../../../../rules/frame.ts';
import type { PlayerInfo } from '../../../../signalling/protocol/events.ts';
import type { Standing } from '../../../../signalling/protocol/result.ts';
import { face, nameOf } from '../../../ui/person.ts';
import { kit, NARROW } from '../../../ui/styles.ts';
import { clockText, perMinute, perSecond } from '../../../ui/wording.ts';
import { remarkOn } from './ending-words.ts';

const COLUMNS = ['Player', 'Score', 'Lines', 'Time', 'Pieces/s', 'Attack/min'];
/** With more players than this, the rows are packed closely. */
const ROOMY_ROWS = 6;

/** Each player's place and figures. */
@customElement('rt-standings')
export class Standings extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        display: grid;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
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

  @property({ attribute: false }) standings: readonly Standing[] = [];
  @property({ attribute: false }) playerId: string | null = null;
  /** Those who are still in the room. */
  @property({ attribute: false }) players: readonly PlayerInfo[] = [];

  override render(): TemplateResult {
    const { length } = this.standings;
    const className = `${length > 1 ? 'rivals' : 'alone'} ${length > ROOMY_ROWS ? 'crowded' : ''}`;
    return html`<div class=${className} role="table" aria-label="Standings" tabindex="0">
      <div role="row">
        ${COLUMNS.map((name) => html`<small role="columnheader">${name}</small>`)}
      </div>
      ${this.standings.toSorted((a, b) => a.place - b.place).map((each) => this.renderRow(each))}
    </div>`;
  }

  private renderRow(standing: Standing): TemplateResult {
    const { playerId, place, score, lines, pieces, attack, timeMs } = standing;
    const { length } = this.standings;
    const frames = msToFrames(timeMs);
    const wins = this.players.find(({ id }) => id === playerId)?.wins;
    const figures = [
      score,
      lines,
      clockText(timeMs),
      perSecond(pieces, frames),
      perMinute(attack, frames),
    ];
    return html`<div role="row" class=${playerId === this.playerId ? 'own' : ''}>
      <span role="cell" class="row">
        ${length > 1 ? html`<span class="place">${`${place}.`}</span>` : ''} ${face(standing)}
        <span>
          <b>${nameOf(standing)}</b>
          ${wins ? html`<small class="wins">${wins} ${wins === 1 ? 'win' : 'wins'}</small>` : ''}
          ${length > 2 ? html`<small>${remarkOn(standing)}</small>` : ''}
        </span>
      </span>
      ${figures.map((figure) => html`<span role="cell">${figure}</span>`)}
    </div>`;
  }
}
