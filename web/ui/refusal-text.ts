import { msg } from '@lit/localize';
import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Grounds } from '../../signalling/protocol/refusals.ts';

/** A refusal in words. They are many, so they are fetched with the first one. */
@customElement('rt-refusal')
export class RefusalText extends LitElement {
  @property({ attribute: false }) grounds!: Grounds;
  @state() private describe?: (grounds: Grounds) => unknown;

  constructor() {
    super();
    import('./refusal-words.ts').then(
      ({ describeRefusal }) => (this.describe = describeRefusal),
      () => (this.describe = () => msg('The server has refused that.')),
    );
  }

  /** The words are a part of their paragraph, and of any alert that it is. */
  protected override createRenderRoot(): this {
    return this;
  }

  override render(): unknown {
    return this.describe?.(this.grounds);
  }
}

export function refusalText(grounds: Grounds): TemplateResult {
  return html`<rt-refusal .grounds=${grounds}></rt-refusal>`;
}
