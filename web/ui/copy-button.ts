import { msg } from '@lit/localize';
import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { kit } from './styles.ts';

const CONFIRM_MS = 1500;

/** A page on plain HTTP has no `navigator.clipboard`, but may still fill in a copy event. */
async function copy(text: string): Promise<boolean> {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Safari copies only while something is selected.
    const holder = document.body.appendChild(document.createElement('span'));
    holder.textContent = text;
    getSelection()?.selectAllChildren(holder);
    document.addEventListener('copy', fill);
    const isCopied = document.execCommand('copy');
    document.removeEventListener('copy', fill);
    holder.remove();
    return isCopied;
  }
}

@customElement('rt-copy')
export class CopyButton extends LitElement {
  static override styles = kit;

  @property() label = '';
  @property() text = '';
  @state() private outcome = '';

  override render(): TemplateResult {
    return html`<button @click=${this.copy} aria-live="polite">
      ${this.outcome || this.label}
    </button>`;
  }

  private async copy(): Promise<void> {
    this.outcome = (await copy(this.text)) ? msg('Copied') : msg('Not allowed');
    setTimeout(() => (this.outcome = ''), CONFIRM_MS);
  }
}
