import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { link } from '../../ui/link.ts';
import { LazyParts } from '../../ui/lazy-parts.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { describeProxyFault } from '../../ui/proxy-words.ts';
import { refusalText } from '../../ui/refusal-text.ts';
import { centredCard, kit } from '../../ui/styles.ts';
import { proxyFaultOf } from '../../app/store/server.ts';
import { Selection } from '../../app/store/store.ts';
import type { Closure } from '../../app/store/state.ts';
import { nextStep, reloadButton, describeExit } from './exit-reasons.ts';

const LOADERS = { summary: () => import('../room/result/result-summary.ts') };

export function noticeCard(title: string, line: unknown, buttons: unknown = ''): TemplateResult {
  return html`<div class="card panel column">
    <h1>${pixels(title)}</h1>
    <p role="status">${line}</p>
    <div class="row wrap">${buttons}</div>
  </div>`;
}

/** The screen for all that is not a room or a page: says what happened, and offers the next step. */
@customElement('rt-notice')
export class Notice extends LitElement {
  static override styles = [
    kit,
    centredCard,
    css`
      .card.closed {
        width: min(100%, 44rem);
      }
    `,
  ];

  /** A part of the app could not be fetched. */
  @property({ type: Boolean }) unloaded = false;
  private readonly lazy = new LazyParts(this, LOADERS, () => '');
  private readonly visit = new Selection(this, ({ visit }) => visit);
  private readonly isAway = new Selection(this, ({ link: { state } }) => state === 'away');
  private readonly proxyFault = new Selection(this, proxyFaultOf);

  override render(): TemplateResult {
    const visit = this.visit.value;
    const menu = link('/', msg('Menu'));
    if (this.unloaded)
      return noticeCard(msg('Server away'), msg('This part could not be loaded.'), reloadButton());
    if (!visit) return noticeCard(msg('No such page'), msg('Nothing lives at this address.'), menu);
    if (visit.stage === 'joining' && visit.closure) {
      const line = refusalText({ reason: 'room_closed', params: visit.closure });
      const promise = msg('This page then goes in by itself.');
      return this.renderCard(visit.closure, msg('Room closed'), html`${line} ${promise}`, menu);
    }
    if (visit.stage !== 'over') {
      const fault = this.isAway.value && this.proxyFault.value;
      if (fault) return noticeCard(msg('Cannot join'), describeProxyFault(fault), menu);
      return this.isAway.value
        ? noticeCard(msg('Server away'), msg('The server does not answer. Trying again…'), menu)
        : noticeCard(msg('Joining'), msg('Connecting to the room…'), menu);
    }
    const { title, line } = describeExit(visit);
    return this.renderCard(visit.closure, title, line, [nextStep(visit, 'main'), menu]);
  }

  /** A notice, under the result of the room's last round if the page has been told it. */
  private renderCard(
    closure: Closure | null,
    title: string,
    line: unknown,
    buttons: unknown,
  ): TemplateResult {
    if (!closure?.result) return noticeCard(title, line, buttons);
    const summary = html`<rt-result-summary
      .result=${closure.result}
      .playerId=${closure.playerId}
    ></rt-result-summary>`;
    return html`<div class="closed card panel column">
      ${this.lazy.show('summary', summary)}
      <h2>${pixels(title)}</h2>
      <p role="status">${line}</p>
      <div class="row wrap">${buttons}</div>
    </div>`;
  }
}
