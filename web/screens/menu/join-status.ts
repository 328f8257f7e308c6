import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { describeProxyFault } from '../../ui/proxy-words.ts';
import { kit } from '../../ui/styles.ts';
import { nextStep, describeExit } from '../notices/exit-reasons.ts';
import { proxyFaultOf } from '../../app/store/server.ts';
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
  private readonly proxyFault = new Selection(this, proxyFaultOf);

  override render(): TemplateResult | '' {
    const visit = this.visit.value;
    if (visit?.stage === 'over') {
      const offersSeat = ['round_running', 'seats_full'].includes(visit.exit.reason);
      return html`<p class="error" role="alert">
        ${describeExit(visit).line} ${offersSeat ? nextStep(visit, 'slim') : ''}
      </p>`;
    }
    if (!visit || !this.isAway.value) return '';
    const fault = this.proxyFault.value;
    return html`<p class="error" role="alert">
      ${fault ? describeProxyFault(fault) : msg('The server is away. Trying again…')}
    </p>`;
  }
}
