import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { findMember, isBroadcast } from '../../app/store/roles.ts';
import type { Membership } from '../../app/store/state.ts';
import { Selection } from '../../app/store/store.ts';
import { kit, NARROW } from '../../ui/styles.ts';
import './seat-dialog.ts';
import { describeSofa } from './sofa-words.ts';

/** What a shared screen lays over any part of a room: its notices, and a seat's own dialog. */
@customElement('rt-sofa-layer')
export class SofaLayer extends LitElement {
  static override styles = [
    kit,
    css`
      /* Over the empty middle of the room's bar, where it covers no board. */
      :host {
        position: absolute;
        inset: 0.25rem 20rem auto 14rem;
        z-index: 4;
        display: grid;
        justify-items: center;
        pointer-events: none;
      }
      @media (max-width: 1100px) {
        :host {
          inset-inline: 0.3rem 13rem;
        }
      }
      @media ${NARROW} {
        :host {
          inset: 2.6rem 0.3rem auto;
        }
      }
      p {
        padding: 0.3rem 0.7rem;
        font-size: 0.87rem;
        font-weight: 600;
        text-align: center;
        background: var(--raised);
        box-shadow: 0 0 0 2px var(--gold);
      }
      rt-seat-dialog {
        pointer-events: auto;
      }
    `,
  ];

  @property({ attribute: false }) membership!: Membership;
  private readonly pads = new Selection(this, ({ pads }) => pads);
  private readonly dialog = new Selection(this, ({ dialog }) => dialog);

  override render(): TemplateResult {
    const { membership } = this;
    const seat = membership.sofa.find(({ slot }) => this.dialog.value === `sofa ${slot}`);
    const member = seat && findMember(membership.room, seat.playerId);
    return html`<div role="status">${this.notices().map((notice) => html`<p>${notice}</p>`)}</div>
      ${member ? html`<rt-seat-dialog .membership=${membership} .seat=${seat} .member=${member}></rt-seat-dialog>` : ''}`;
  }

  private notices(): unknown[] {
    const { membership } = this;
    // A player's bar has them then, with the round's own news.
    const isInBar = membership.room.phase === 'running' && !isBroadcast(membership);
    return isInBar ? [] : describeSofa(membership, this.pads.value);
  }
}
