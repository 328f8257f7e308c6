import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { PlayerInfo } from '../../../../signalling/protocol/events.ts';
import type { RoundResult } from '../../../../signalling/protocol/result.ts';
import { nameOf } from '../../../ui/person.ts';
import { pixels } from '../../../ui/pixel-text.ts';
import { badgeStyles } from '../../../ui/sides.ts';
import { kit, SMALL } from '../../../ui/styles.ts';
import { paragraph } from '../room-words.ts';
import { explainEnding, renderWinners } from './ending-words.ts';
import './standings.ts';

/** Who won a round, why it ended, and the standings. It needs no room, and has no buttons. */
@customElement('rt-result-summary')
export class ResultSummary extends LitElement {
  static override styles = [
    kit,
    badgeStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        gap: var(--gap);
        align-items: center;
        align-self: stretch;
        min-height: 0;
        text-align: center;
      }
      h1.row {
        gap: 0.3rem 1rem;
        font-size: 2.3rem;
        font-weight: 800;
        line-height: 1.1;
        overflow-wrap: anywhere;
      }
      h1 bdi {
        color: var(--text);
      }
      .headline {
        --scale: calc(var(--unit) * 3);
      }
      .good {
        color: var(--accent);
      }
      .goals {
        gap: 0.6rem;
      }
      .goals rt-text {
        color: var(--accent);
      }
      rt-standings {
        align-self: stretch;
        min-height: 3rem;
      }
      @media ${SMALL} {
        .headline {
          --scale: 4;
        }
        h1.row {
          column-gap: 0.6rem;
          font-size: 1.7rem;
        }
      }
    `,
  ];

  @property({ attribute: false }) result!: RoundResult;
  /** The reader, if they played. */
  @property({ attribute: false }) playerId: string | null = null;
  /** The room's players, where there is a room. They tell of wins. */
  @property({ attribute: false }) players: readonly PlayerInfo[] = [];
  @property({ attribute: false }) bossId: string | null = null;
  /** A figure to show in large, under the verdict. */
  @property({ attribute: false }) headline: unknown = '';

  override render(): TemplateResult {
    const { result, playerId, players } = this;
    return html`<h1 class="row wrap">${renderWinners(result, playerId, this.bossId)}</h1>
      <p class="why">${paragraph(explainEnding(result, playerId))}</p>
      ${this.headline} ${renderGoals(result)}
      <rt-standings .result=${result} .playerId=${playerId} .players=${players}></rt-standings>`;
  }
}

function renderGoals({ goals, standings: [left, right] }: RoundResult): TemplateResult | '' {
  if (!goals || !left || !right) return '';
  return html`<p class="goals row wrap">
    <span class="muted">Goals</span>
    <b>${nameOf(left)}</b> ${pixels(goals.join(':'))} <b>${nameOf(right)}</b>
  </p>`;
}
