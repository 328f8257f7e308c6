import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { kit } from '../../ui/styles.ts';
import { nextStep, wordsFor } from '../notices/exit-reasons.ts';
import { Selection } from '../../app/store/store.ts';

/** Says, under the field that asked, how a join is going or why it was refused. */
@customElement('rt-join-status')
export class JoinStatus extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        display: contents;
      }
      p {
        font-size: 0.87rem;
      }
    `,
  ];

  private readonly visit = new Selection(this, ({ visit }) => visit);
  private readonly isAway = new Selection(this, ({ link }) => link.state === 'away');

  override render(): TemplateResult | '' {
    const visit = this.visit.value;
    if (visit?.stage === 'over') {
      const offersSeat = ['round_running', 'seats_full'].includes(visit.exit.reason);
      return html`<p class="error" role="alert">
        ${wordsFor(visit).line} ${offersSeat ? nextStep(visit, 'slim') : ''}
      </p>`;
    }
    return visit && this.isAway.value
      ? html`<p class="error" role="alert">${msg('The server is away. Trying again…')}</p>`
      : '';
  }
}
