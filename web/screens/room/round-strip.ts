import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { RoundView } from '../../../signalling/netcode/round-view.ts';
import { placeInQueue } from '../../app/store/roles.ts';
import type { Membership } from '../../app/store/state.ts';
import { kit } from '../../ui/styles.ts';
import { actionButton } from './action-button.ts';
import { endActions, isWaiting, queueActions } from './actions.ts';
import './reactions/reaction-bar.ts';
import { paragraph } from './room-words.ts';
import { describeRound } from './round-words.ts';
import { countSeconds } from './seconds-left.ts';

/** Words and buttons under a running round, for someone who is waiting for the next. */
@customElement('rt-round-strip')
export class RoundStrip extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        display: block;
      }
      .strip {
        gap: 0.3rem 1rem;
        padding: 0.3rem;
        text-align: center;
        font-variant-numeric: tabular-nums;
        background: var(--panel);
        box-shadow: 0 0 0 1px var(--line);
      }
      /* Side by side with the rivals, the own ended board has room to spare. */
      @media (min-width: 941px) and (orientation: landscape) {
        .out {
          position: absolute;
          inset: auto 52% var(--gap) 2%;
          padding: 0.6rem;
        }
      }
    `,
  ];

  @property({ attribute: false }) membership!: Membership;
  @property({ attribute: false }) view!: RoundView;

  constructor() {
    super();
    countSeconds(this);
  }

  override render(): TemplateResult {
    const { membership, view } = this;
    const isQueued = placeInQueue(membership.room, membership.playerId) > 0;
    const actions = [...endActions(membership), ...(isQueued ? queueActions(membership) : [])];
    const isIdle = isWaiting(membership, view);
    return html`<div class="strip row wrap ${view.own && isIdle ? 'out' : ''}">
      <p>${paragraph(describeRound(membership, view))}</p>
      ${actions.map(actionButton)} ${isIdle ? html`<rt-reaction-bar></rt-reaction-bar>` : ''}
    </div>`;
  }
}
