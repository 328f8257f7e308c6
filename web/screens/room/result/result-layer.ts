import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Membership } from '../../../app/store/state.ts';
import type { Techniques } from '../../round/round-screen.ts';
import '../match/match-card.ts';
import './result-card.ts';

/** What lies over the boards between two rounds. */
@customElement('rt-result-layer')
export class ResultLayer extends LitElement {
  static override styles = css`
    :host {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      place-items: center;
      place-self: stretch;
      padding: 0.5rem;
      background: var(--shade);
    }
  `;

  @property({ attribute: false }) membership!: Membership;
  @property({ attribute: false }) techniques: Techniques = new Map();

  override render(): unknown {
    const { membership } = this;
    const { match, result } = membership.room;
    if (!match) return result && this.renderResult();
    // Keyed, so that the end of a match opens on its podium, whichever tab was pressed before.
    return keyed(
      match.stage,
      html`<rt-match-card .membership=${membership} .match=${match}></rt-match-card>`,
    );
  }

  private renderResult(): TemplateResult {
    const { membership } = this;
    return html`<rt-result
      .membership=${membership}
      .result=${membership.room.result}
      .technique=${this.techniques.get(membership.playerId) ?? null}
    ></rt-result>`;
  }
}
