import { css, html, type ElementPart, type TemplateResult } from 'lit';
import { Directive, directive } from 'lit/directive.js';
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

/** Opens the dialog that it stands in, once. */
const opened = directive(
  class extends Directive {
    private wasOpened = false;

    render(): void {}

    override update({ element }: ElementPart): void {
      if (this.wasOpened) return;
      this.wasOpened = true;
      // A directive first runs before its element is in the document.
      queueMicrotask(() => element.isConnected && showDialog(element as HTMLDialogElement));
    }
  },
);

/** A dialog's own `close` event doesn't bubble. */
function dismiss({ currentTarget }: Event): void {
  currentTarget?.dispatchEvent(new Event('dismiss', { bubbles: true, composed: true }));
}

/** The app's one dialog. It is open for as long as it is rendered, and fires `dismiss` on Escape. */
export function modal(label: string, content: unknown): TemplateResult {
  return html`<dialog class="panel column" aria-label=${label} ${opened()} @close=${dismiss}>
    ${content}
  </dialog>`;
}
