import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Membership } from '../../app/store/state.ts';
import { link } from '../../ui/link.ts';
import { refusalText } from '../../ui/refusal-text.ts';
import { kit, SMALL } from '../../ui/styles.ts';
import { actionButton } from './action-button.ts';
import { hostingActions, queueActions, startActions } from './actions.ts';
import { describeNextRound, paragraph } from './room-words.ts';
import { countSeconds } from './seconds-left.ts';

/** What the next round is waiting for, and this person's buttons to bring it on. */
@customElement('rt-next-round')
export class NextRound extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        display: flex;
        flex-wrap: wrap;
        gap: var(--gap);
        align-items: center;
        justify-content: center;
      }
      p {
        flex: 1 1 var(--line-width, 15rem);
        font-variant-numeric: tabular-nums;
        overflow-wrap: anywhere;
      }
      .main,
      [data-action='unready'] {
        min-width: 9rem;
      }
      @media ${SMALL} {
        p {
          font-size: 0.92rem;
          text-align: center;
        }
      }
    `,
  ];

  @property({ attribute: false }) membership!: Membership;
  /** Further buttons, to stand in the same row. */
  @property({ attribute: false }) extras: unknown = '';

  constructor() {
    super();
    countSeconds(this);
  }

  override render(): TemplateResult {
    const { membership } = this;
    const { refusal, botFailure, room } = membership;
    const sentences = refusal ? [html`${refusalText(refusal)}`] : describeNextRound(membership);
    const actions = [
      ...startActions(membership),
      ...queueActions(membership),
      ...hostingActions(membership),
    ];
    return html`${botFailure ? html`<p class="error" role="alert">${refusalText(botFailure)}</p>` : ''}
      <p class=${refusal ? 'error' : ''} ?hidden=${sentences.length === 0}>
        ${paragraph(sentences)}
      </p>
      <div class="row wrap">
        ${actions.map(actionButton)} ${room.closed ? link('/', msg('Menu')) : ''} ${this.extras}
      </div>`;
  }
}
