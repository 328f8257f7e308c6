import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { valueOf } from '../../ui/controls.ts';
import { kit } from '../../ui/styles.ts';
import { SettingsController } from '../../app/settings/settings-controller.ts';
import { faultInName, guestName, usableName } from './names.ts';

/** The player's name. Left empty, it is a guest's, so that nobody has to type to play. */
@customElement('rt-name')
export class NameField extends LitElement {
  static override shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };
  static override styles = [
    kit,
    css`
      :host {
        display: block;
        position: relative;
      }
      p {
        margin-top: 0.3rem;
        font-size: 0.87rem;
      }
    `,
  ];

  @state() private typed = '';
  /** A name that is only too short so far is not complained of until it is asked for. */
  @state() private wasAsked = false;
  @query('input') private input!: HTMLInputElement;
  private readonly guest = guestName();
  private readonly chosen = new SettingsController(this);

  /** Gives the name and remembers it, or shows why it cannot be used. */
  confirm(): string | null {
    const name = this.typed.trim() || this.guest;
    this.wasAsked = true;
    if (faultInName(name)) {
      this.input.focus();
      return null;
    }
    this.chosen.change({ name });
    return name;
  }

  override willUpdate(): void {
    if (!this.hasUpdated) this.typed = this.chosen.value.name;
  }

  override render(): TemplateResult {
    const name = this.typed.trim();
    const fault = name && (this.wasAsked || name.length >= 3) ? faultInName(name) : null;
    const suggestion = usableName(name);
    return html`<label class="row">
        <span class="muted">Name</span>
        <input
          class="grow"
          name="nickname"
          autocomplete="nickname"
          autocapitalize="off"
          spellcheck="false"
          enterkeyhint="go"
          placeholder=${this.guest}
          aria-invalid=${fault !== null}
          .value=${this.typed}
          @input=${(event: Event) => (this.typed = valueOf(event))}
          @change=${() => name && !faultInName(name) && this.chosen.change({ name })}
          @keydown=${this.onKeyDown}
        />
      </label>
      ${
        fault
          ? html`<p class="error" role="alert">
              ${fault}
              <button class="slim" @click=${() => (this.typed = suggestion)}>
                Use ${suggestion}
              </button>
            </p>`
          : ''
      }`;
  }

  private onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter') this.dispatchEvent(new Event('submit'));
  }
}
