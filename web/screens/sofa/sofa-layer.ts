import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { findMember, placeInQueue } from '../../app/store/roles.ts';
import { isUnplugged } from '../../app/store/sofa.ts';
import type { Membership } from '../../app/store/state.ts';
import { Selection } from '../../app/store/store.ts';
import { listParts, withParts } from '../../ui/intl.ts';
import { nameOf } from '../../ui/person.ts';
import { refusalText } from '../../ui/refusal-text.ts';
import { kit, NARROW } from '../../ui/styles.ts';
import './seat-dialog.ts';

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
    const { sofa, room, refusal } = this.membership;
    const isRunning = room.phase === 'running';
    const stranded = sofa.filter((seat) => isUnplugged({ pads: this.pads.value }, seat));
    const queued = sofa.filter(({ playerId }) => placeInQueue(room, playerId) > 0);
    const plugIn = (names: string): string =>
      msg(str`No pad for ${names}. Plug one in and press Start.`);
    const willJoin = (names: string): string =>
      isRunning
        ? msg(str`${names} will join after this round, if a seat is free.`)
        : msg(str`${names} will join when a seat is free.`);
    return [
      stranded.length > 0 && withParts(plugIn, listParts(stranded.map(nameOf))),
      queued.length > 0 && withParts(willJoin, listParts(queued.map(nameOf))),
      // Between rounds, the room's own line says this.
      isRunning && refusal && refusalText(refusal),
    ].filter(Boolean);
  }
}
