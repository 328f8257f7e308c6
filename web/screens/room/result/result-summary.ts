import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { PlayerInfo } from '../../../../signalling/protocol/events.ts';
import type { RoundResult } from '../../../../signalling/protocol/result.ts';
import { nameOf } from '../../../ui/person.ts';
import { pixels } from '../../../ui/pixel-text.ts';
import { kit, SMALL } from '../../../ui/styles.ts';
import { paragraph } from '../room-words.ts';
import { explainEnding, verdictOf } from './ending-words.ts';
import { crowding } from './places.ts';
import './standings.ts';
import './verdict.ts';

/** Who won a round, why it ended, and the standings. It needs no room, and has no buttons. */
@customElement('rt-result-summary')
export class ResultSummary extends LitElement {
  static override styles = [
    kit,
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
      rt-verdict {
        margin: var(--bleed, 0);
      }
      .why {
        font-size: 1.15rem;
        overflow-wrap: anywhere;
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
      rt-places,
      rt-standings {
        align-self: stretch;
        min-height: 2.2rem;
      }
      @media ${SMALL} {
        .headline {
          --scale: 4;
        }
        .why {
          font-size: 1rem;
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
  /** Shows who came where, and no figures. */
  @property({ type: Boolean }) brief = false;
  /** A figure to show in large, under the verdict. */
  @property({ attribute: false }) headline: unknown = '';

  override render(): TemplateResult {
    const { result, playerId, players } = this;
    const standings = this.brief
      ? html`<rt-places .result=${result} .playerId=${playerId} .players=${players}></rt-places>`
      : html`<rt-standings
          .result=${result}
          .playerId=${playerId}
          .players=${players}
        ></rt-standings>`;
    return html`<rt-verdict
        class=${crowding(result)}
        .verdict=${verdictOf(result, playerId, this.bossId)}
        ?compact=${!this.brief}
      ></rt-verdict>
      <p class="why">${paragraph(explainEnding(result, playerId))}</p>
      ${this.headline} ${renderGoals(result)} ${standings}`;
  }
}

function renderGoals({ goals, standings: [left, right] }: RoundResult): TemplateResult | '' {
  if (!goals || !left || !right) return '';
  return html`<p class="goals row wrap">
    <span class="muted">${msg('Goals')}</span>
    <b>${nameOf(left)}</b> ${pixels(goals.join(':'))} <b>${nameOf(right)}</b>
  </p>`;
}
