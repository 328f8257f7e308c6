import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { link } from './link.ts';
import { icon, pixels } from './pixel-text.ts';

/** The line, if there is one, says what choosing it means. */
export type Option<Value> = readonly [value: Value, label: string, line?: string];

export function checkbox(
  label: string,
  isOn: boolean,
  set: (isOn: boolean) => void,
): TemplateResult {
  return html`<label class="row">
    <input type="checkbox" .checked=${live(isOn)} @change=${() => set(!isOn)} />${label}
  </label>`;
}

export function tabs<Value>(
  options: readonly Option<Value>[],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult[] {
  return options.map(
    ([value, label]) =>
      html`<button class="slim" aria-pressed=${value === chosen} @click=${() => choose(value)}>
        ${label}
      </button>`,
  );
}

export function pageHeader(title: string, extras: unknown = ''): TemplateResult {
  return html`<header class="row">
    ${link('/', html`${icon('◀')} ${msg('Menu')}`)}
    <h1 class="grow">${pixels(title, 'wraps')}</h1>
    ${extras}
  </header>`;
}

export function submitting(submit: () => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    submit();
  };
}

export function valueOf({ target }: Event): string {
  return (target as HTMLInputElement).value;
}
