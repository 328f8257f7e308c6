import { css, html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { showDialog } from './focus.ts';
import { raising } from '../app/store/intent.ts';

export const modalStyles = css`
  dialog {
    max-width: calc(100vw - 1rem);
    max-height: calc(100dvh - 1rem);
  }
`;

function show(element?: Element): void {
  // A reference is handed over before its element is in the document.
  queueMicrotask(() => {
    if (element instanceof HTMLDialogElement && element.isConnected) showDialog(element);
  });
}

/** The app's one dialog. It is open for as long as it is rendered. */
export function modal(label: string, content: unknown): TemplateResult {
  const close = raising({ type: 'dialog', dialog: null });
  return html`<dialog class="panel column" aria-label=${label} ${ref(show)} @close=${close}>
    ${content}
  </dialog>`;
}
