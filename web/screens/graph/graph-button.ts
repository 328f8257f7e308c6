import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { LazyParts } from '../../ui/lazy-parts.ts';
import { kit } from '../../ui/styles.ts';

const LOADERS = { dialog: () => import('./graph-dialog.ts') };

/** Opens a stored round's graph, whose code is fetched at the first press. The button takes its class. */
@customElement('rt-graph-button')
export class GraphButton extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        display: contents;
      }
    `,
  ];

  @property({ attribute: false }) replayId = '';
  @state() private isOpen = false;
  private readonly lazy = new LazyParts(this, LOADERS);

  override render(): TemplateResult {
    const dialog = html`<rt-graph-dialog
      .replayId=${this.replayId}
      @dismiss=${() => (this.isOpen = false)}
    ></rt-graph-dialog>`;
    return html`<button
        class=${this.className}
        @click=${() => (this.isOpen = true)}
        data-action="graph"
      >
        ${msg('Graph')}
      </button>
      ${this.isOpen ? this.lazy.show('dialog', dialog) : ''}`;
  }
}
