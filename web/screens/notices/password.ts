import { msg } from '@lit/localize';
import { html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { submitting, valueOf } from '../../ui/controls.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { describeFailure } from '../../ui/refusal-words.ts';
import { centredCard, kit } from '../../ui/styles.ts';
import { raise } from '../../app/store/intent.ts';
import { Selection } from '../../app/store/store.ts';

@customElement('rt-password')
export class PasswordScreen extends LitElement {
  static override styles = [kit, centredCard];

  private readonly refusal = new Selection(this, ({ loginRefusal }) => loginRefusal);
  private typed = '';

  override render(): TemplateResult {
    const refusal = this.refusal.value;
    return html`<form class="card panel column" @submit=${submitting(() => this.logIn())}>
      <h1>${pixels(msg('Password'))}</h1>
      <p>${msg('This server is private. Ask its owner for the password.')}</p>
      <div class="row">
        <input
          type="password"
          aria-label=${msg('Password')}
          autocomplete="current-password"
          @input=${(event: Event) => (this.typed = valueOf(event))}
        />
        <button class="main" data-action="log-in">
          ${msg('Enter', { id: 'enter-server', desc: 'Sends the password' })}
        </button>
      </div>
      ${refusal && html`<p class="error" role="alert">${describeFailure(refusal)}</p>`}
    </form>`;
  }

  override firstUpdated(): void {
    this.renderRoot.querySelector('input')?.focus();
  }

  private logIn(): void {
    raise(this, { type: 'log-in', password: this.typed });
  }
}
