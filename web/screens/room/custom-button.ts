import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { RoundSettings } from '../../../rules/round/settings.ts';
import { LazyParts } from '../../ui/lazy-parts.ts';
import { kit } from '../../ui/styles.ts';
import { describeCustom } from '../../ui/wording.ts';

const LOADERS = { dialog: () => import('./custom-dialog.ts') };

/** Says which custom rules are chosen, and opens the dialog that changes them. */
@customElement('rt-custom-button')
export class CustomButton extends LitElement {
  static override styles = [
    kit,
    css`
      :host {
        display: grid;
      }
      button {
        white-space: normal;
      }
      .chosen {
        color: var(--gold);
      }
    `,
  ];

  @property({ attribute: false }) settings!: RoundSettings;
  @state() private isOpen = false;
  private readonly parts = new LazyParts(this, LOADERS);

  override render(): TemplateResult {
    const { custom } = this.settings;
    const dialog = html`<rt-custom-dialog
      .settings=${this.settings}
      @dismiss=${this.close}
    ></rt-custom-dialog>`;
    return html`<button
        class="slim ${custom ? 'chosen' : ''}"
        data-action="custom-rules"
        @click=${() => (this.isOpen = true)}
      >
        ${custom ? msg(str`Custom: ${describeCustom(custom)}`) : msg('Custom rules…')}
      </button>
      ${this.isOpen ? this.parts.show('dialog', dialog) : ''}`;
  }

  private close(event: Event): void {
    event.stopPropagation();
    this.isOpen = false;
  }
}
