import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { RoundView } from '../../../signalling/netcode/round-view.ts';
import { ownPlayer, placeInQueue } from '../../app/store/roles.ts';
import type { Membership } from '../../app/store/state.ts';
import { kit } from '../../ui/styles.ts';
import { actionButton } from './action-button.ts';
import { endActions, queueActions } from './actions.ts';
import './reactions/reaction-bar.ts';
import { paragraph } from './room-words.ts';
import { describeRound } from './round-words.ts';
import { countSeconds } from './seconds-left.ts';

/** A line under a running round. For someone who is waiting for the next, it has buttons too. */
@customElement('rt-round-strip')
export class RoundStrip extends LitElement {
  static override styles = [
    kit,
    css`
      .strip {
        gap: 0.3rem 1rem;
        padding: 0.3rem;
        text-align: center;
        font-variant-numeric: tabular-nums;
        background: var(--panel);
        box-shadow: 0 0 0 1px var(--line);
      }
      /* It takes no space from someone who is playing, whose board must not move. */
      .thin {
        position: absolute;
        inset: auto 0 0;
        padding: 0.1rem;
        font-size: 0.87rem;
        font-weight: 600;
        color: var(--gold);
        pointer-events: none;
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

  override render(): TemplateResult | '' {
    const { membership, view } = this;
    const { room, playerId } = membership;
    const sentences = describeRound(membership, view);
    const hasControls = view.own && (!view.own.ending || view.pong || view.seats.length === 1);
    const isQueued = placeInQueue(room, playerId) > 0;
    const isWaiting = !hasControls && (isQueued || ownPlayer(membership) !== undefined);
    const actions = [...endActions(membership), ...(isQueued ? queueActions(membership) : [])];
    if (!isWaiting && actions.length === 0) {
      return sentences.length > 0 ? html`<p class="strip thin">${paragraph(sentences)}</p>` : '';
    }
    return html`<div class="strip row wrap ${view.own && !hasControls ? 'out' : ''}">
      <p>${paragraph(sentences)}</p>
      ${actions.map(actionButton)} ${isWaiting ? html`<rt-reaction-bar></rt-reaction-bar>` : ''}
    </div>`;
  }
}
