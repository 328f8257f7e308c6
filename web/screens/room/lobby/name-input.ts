import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { valueOf } from '../../../ui/controls.ts';

/** The field in which someone who is in a room changes their name. */
export function nameInput(
  name: string,
  isWrong: boolean,
  change: (text: string) => void,
): TemplateResult {
  return html`<label class="row">
    <span class="muted">${msg('Name')}</span>
    <input
      class="grow"
      name="display-name"
      dir="auto"
      autocomplete="nickname"
      spellcheck="false"
      enterkeyhint="done"
      aria-invalid=${isWrong}
      .value=${name}
      @input=${(event: Event) => change(valueOf(event))}
    />
  </label>`;
}
