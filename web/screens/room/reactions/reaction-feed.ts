import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { RoomState } from '../../../../signalling/protocol/events.ts';
import { findMember } from '../../../app/store/roles.ts';
import { face, nameOf } from '../../../ui/person.ts';
import { kit, SMALL } from '../../../ui/styles.ts';
import { bubbleStyles, ShownReactions } from './shown-reactions.ts';

const MOST_AT_ONCE = 5;

/** The latest reactions, each by its sender's face, for screens that have no line-up. */
@customElement('rt-reaction-feed')
export class ReactionFeed extends LitElement {
  static override styles = [
    kit,
    bubbleStyles,
    css`
      :host {
        --scale: calc(var(--unit) * 2);
        display: flex;
        flex-direction: column;
        gap: 0.4rem;
        align-items: start;
        pointer-events: none;
      }
      p {
        padding: 0.4rem 0.8rem 0.4rem 0.4rem;
        font-weight: 700;
        background: var(--panel);
        box-shadow: 0 0 0 1px var(--line);
      }
      @media ${SMALL} {
        :host {
          --scale: 2;
        }
      }
    `,
  ];

  @property({ attribute: false }) room!: RoomState;
  private readonly reactions = new ShownReactions(this);

  override render(): unknown {
    return repeat(
      this.reactions.value.slice(-MOST_AT_ONCE),
      ({ playerId }) => playerId,
      ({ playerId }) => this.renderReaction(playerId),
    );
  }

  private renderReaction(playerId: string): TemplateResult | '' {
    const sender = findMember(this.room, playerId);
    if (!sender) return '';
    return html`<p class="row">
      ${face(sender)}${this.reactions.bubbleOf(playerId)}${nameOf(sender)}
    </p>`;
  }
}
