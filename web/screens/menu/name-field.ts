import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { parseDisplayName, type ParsedDisplayName } from '../../../signalling/protocol/names.ts';
import { valueOf } from '../../ui/controls.ts';
import { nameFaultWords } from '../../ui/name-faults.ts';
import { kit } from '../../ui/styles.ts';
import { randomCode } from '../../app/room-code.ts';
import { SettingsController } from '../../app/settings/settings-controller.ts';

/**
 * The player's name. Left empty, it is a guest's, so that nobody has to type to play. The element's
 * children stand before the field.
 */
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
      .row {
        gap: 0.4rem;
      }
      input {
        align-self: stretch;
      }
      p {
        margin-top: 0.3rem;
        font-size: 0.87rem;
      }
    `,
  ];

  @state() private typed = '';
  @query('input') private input!: HTMLInputElement;
  private readonly guest = `guest-${randomCode(3)}`;
  private readonly chosen = new SettingsController(this);

  private get parsed(): ParsedDisplayName {
    return parseDisplayName(this.typed.trim() || this.guest);
  }

  /** Gives the name and remembers it, or leads to the line that says what is wrong. */
  confirm(): string | null {
    const { parsed } = this;
    if ('fault' in parsed) {
      this.input.focus();
      return null;
    }
    this.chosen.change(parsed);
    return parsed.name;
  }

  override willUpdate(): void {
    if (!this.hasUpdated) this.typed = this.chosen.value.name;
  }

  override render(): TemplateResult {
    const { parsed } = this;
    const fault = 'fault' in parsed ? nameFaultWords(parsed.fault) : null;
    return html`<div class="row">
        <slot></slot>
        <input
          class="grow"
          name="nickname"
          aria-label=${msg('Name')}
          dir="auto"
          autocomplete="nickname"
          autocapitalize="off"
          spellcheck="false"
          enterkeyhint="go"
          placeholder=${msg('Your name')}
          aria-invalid=${fault !== null}
          .value=${this.typed}
          @input=${(event: Event) => (this.typed = valueOf(event))}
          @change=${this.remember}
          @keydown=${this.onKeyDown}
        />
      </div>
      ${fault ? html`<p class="error" role="alert">${fault}</p>` : ''}`;
  }

  private remember(): void {
    const parsed = parseDisplayName(this.typed);
    if ('name' in parsed) this.chosen.change(parsed);
  }

  private onKeyDown(event: KeyboardEvent): void {
    // While a name is composed in another script, Enter picks its characters.
    if (event.key === 'Enter' && !event.isComposing) this.dispatchEvent(new Event('submit'));
  }
}
