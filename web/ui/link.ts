import { html, type TemplateResult } from 'lit';
import { hrefOf } from './base-path.ts';

class NavigateEvent extends Event {
  // Before 109, Chromium has a read-only `path` on every event.
  constructor(readonly to: string) {
    super('navigate', { bubbles: true, composed: true });
  }
}

declare global {
  interface HTMLElementEventMap {
    navigate: NavigateEvent;
  }
}

/** A link within the app. It fires `navigate`, unless a modifier asks for another tab. */
export function link(path: string, content: unknown, className = 'button'): TemplateResult {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || !event.currentTarget) return;
    event.preventDefault();
    event.currentTarget.dispatchEvent(new NavigateEvent(path));
  };
  return html`<a class=${className} href=${hrefOf(path)} @click=${follow}>${content}</a>`;
}
