import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { ask } from '../../app/effects/api.ts';
import { submitting, valueOf } from '../../ui/controls.ts';
import { pixels } from '../../ui/pixel-text.ts';
import { centredCard, kit } from '../../ui/styles.ts';
import { raise } from '../../app/store/intent.ts';

@customElement('rt-password')
export class PasswordScreen extends LitElement {
  static override styles = [kit, centredCard];

  @state() private fault = '';
  private typed = '';

  override render(): TemplateResult {
    return html`<form class="card panel column" @submit=${submitting(() => void this.logIn())}>
      <h1>${pixels('Password')}</h1>
      <p>This server is private. Ask its owner for the password.</p>
      <div class="row">
        <input
          type="password"
          aria-label="Password"
          autocomplete="current-password"
          @input=${(event: Event) => (this.typed = valueOf(event))}
        />
        <button class="main">Enter</button>
      </div>
      ${this.fault && html`<p class="error" role="alert">Not let in: ${this.fault}.</p>`}
    </form>`;
  }

  override firstUpdated(): void {
    this.renderRoot.querySelector('input')?.focus();
  }

  private async logIn(): Promise<void> {
    const answer = await ask('login', { method: 'POST', body: this.typed });
    if (answer.ok) raise(this, { type: 'unlocked' });
    else this.fault = answer.err;
  }
}
