import { ReactiveElement } from 'lit';

/** Redraws a component and all within it. They keep their state, their focus and their dialogs. */
export function redrawAll(element: Element): void {
  if (element instanceof ReactiveElement) element.requestUpdate();
  element.shadowRoot?.querySelectorAll('*').forEach(redrawAll);
}
