import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { openParsedReplay } from '../../../signalling/protocol/replay-file.ts';
import { loadRoute, type Answer } from '../../app/store/api.ts';
import { Selection } from '../../app/store/store.ts';
import { modal, modalStyles } from '../../ui/modal.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { describeFailure } from '../../ui/refusal-words.ts';
import { kit } from '../../ui/styles.ts';
import './round-graph.ts';

/** The graph of a round that the server has stored. It fires `dismiss` when it is closed. */
@customElement('rt-graph-dialog')
export class GraphDialog extends LitElement {
  static override styles = [
    kit,
    modalStyles,
    css`
      :host {
        display: contents;
      }
      dialog {
        width: 60rem;
      }
      rt-round-graph {
        height: clamp(18rem, 3rem + var(--seats) * 9rem, 42rem);
      }
    `,
  ];

  @property({ attribute: false }) replayId = '';
  private readonly replay = loadRoute<unknown>(this, () => `replays/${this.replayId}`);
  private readonly locale = new Selection(this, ({ locale }) => locale);

  override render(): TemplateResult {
    const answer = this.replay.value;
    const close = (): void => this.renderRoot.querySelector('dialog')?.close();
    return modal(
      msg('Graph'),
      html`<div class="row">
          <h2 class="grow">${pixels(msg('How it went'), 'wraps')}</h2>
          <button @click=${close}>${msg('Close')}</button>
        </div>
        ${guard([answer, this.locale.value], () => (answer ? renderAnswer(answer) : html`<p class="muted">${msg('Loading…')}</p>`))}`,
    );
  }
}

function renderAnswer(answer: Answer<unknown>): TemplateResult {
  const fault = (words: string): TemplateResult =>
    html`<p class="error" role="alert">${msg(str`No graph. ${words}`)}</p>`;
  if (!answer.ok) return fault(describeFailure(answer));
  const opened = openParsedReplay(answer.value);
  if (opened.kind !== 'round') return fault(msg('This page cannot read the replay. Reload it.'));
  return html`<rt-round-graph
    .round=${opened}
    .style=${`--seats:${opened.tracks.length}`}
  ></rt-round-graph>`;
}
