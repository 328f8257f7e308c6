import { html, type TemplateResult } from 'lit';
import { raising, type Intent } from '../../app/store/intent.ts';
import { pixels } from '../../ui/pixel-text.ts';

export interface Action {
  /** The button's `data-action`: a hook that stays the same in every language. */
  readonly name: string;
  readonly label: string;
  readonly intent: Intent;
  /** Enter and a pad's A press the main button. */
  readonly style?: 'main' | 'slim';
  readonly isDisabled?: boolean;
}

export function actionButton({ name, label, intent, style, isDisabled }: Action): TemplateResult {
  return html`<button
    class=${style ?? ''}
    data-action=${name}
    ?disabled=${isDisabled}
    @click=${raising(intent)}
  >
    ${style === 'main' ? pixels(label) : label}
  </button>`;
}
