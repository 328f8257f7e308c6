import { css, html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { showDialog } from './focus.ts';

export const modalStyles = css`
  dialog {
    /* Chromium 87 would centre it once, and leave it there as it grows. */
    position: fixed;
    inset: 0;
    height: fit-content;
    overflow: auto;
    max-width: calc(100vw - 1rem);
    max-height: calc(100vh - 1rem);
    max-height: calc(100dvh - 1rem);
  }
`;

/** For an element that is nothing but a dialog of a few buttons. */
export const narrowModal = [
  modalStyles,
  css`
    :host {
      display: contents;
    }
    dialog {
      width: 22rem;
    }
  `,
];

function show(element?: Element): void {
  // A reference is handed over before its element is in the document.
  queueMicrotask(() => {
    if (element?.isConnected) showDialog(element as HTMLDialogElement);
  });
}

/** A dialog's own `close` event doesn't bubble. */
function dismiss({ currentTarget }: Event): void {
  currentTarget?.dispatchEvent(new Event('dismiss', { bubbles: true, composed: true }));
}

/** The app's one dialog. It is open for as long as it is rendered, and fires `dismiss` on Escape. */
export function modal(label: string, content: unknown): TemplateResult {
  return html`<dialog class="panel column" aria-label=${label} ${ref(show)} @close=${dismiss}>
    ${content}
  </dialog>`;
}
