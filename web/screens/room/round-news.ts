import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ViewSelection } from '../../app/store/round-source.ts';
import type { Membership } from '../../app/store/state.ts';
import { Selection } from '../../app/store/store.ts';
import { describeSofa } from '../sofa/sofa-words.ts';
import { hasStrip } from './actions.ts';
import { paragraph } from './room-words.ts';
import { describeRound } from './round-words.ts';
import { countSeconds } from './seconds-left.ts';

/** What someone who is playing needs to know. It lies over the room's bar, clear of their board. */
@customElement('rt-round-news')
export class RoundNews extends LitElement {
  static override styles = css`
    p {
      display: grid;
      place-items: center;
      box-sizing: border-box;
      min-height: 100%;
      margin: 0;
      padding: 0.15rem 0.3rem;
      font-size: 0.87rem;
      font-weight: 600;
      font-variant-numeric: tabular-nums;
      line-height: 1.15;
      text-align: center;
      color: var(--gold);
      background: var(--panel);
    }
  `;

  @property({ attribute: false }) membership!: Membership;
  private readonly pads = new Selection(this, ({ pads }) => pads);
  private readonly view = new ViewSelection(
    this,
    () => this.membership.source,
    (view) => view,
  );

  constructor() {
    super();
    countSeconds(this);
  }

  override render(): TemplateResult | '' {
    const { membership } = this;
    const view = this.view.value;
    const isToldElsewhere = !view || view.clock.state === 'paused' || hasStrip(membership, view);
    const sofa = describeSofa(membership, this.pads.value);
    const round = isToldElsewhere ? [] : describeRound(membership, view);
    if (sofa.length + round.length === 0) return '';
    return html`<p>
      <span><span role="status">${paragraph(sofa)}</span> ${paragraph(round)}</span>
    </p>`;
  }
}
