/** The parent as drawn, through slots and shadow roots. */
export function drawnParent(element: Element): Element | null {
  const parent = element.assignedSlot ?? element.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  return parent instanceof Element ? parent : null;
}

export function focusedElement(): Element | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/** The modal dialog that holds the focus, if any. */
export function openDialog(): HTMLDialogElement | null {
  for (let element = focusedElement(); element; element = drawnParent(element)) {
    if (element instanceof HTMLDialogElement && element.matches(':modal')) return element;
  }
  return null;
}

export function isTyping(): boolean {
  const typed = ':read-write, select';
  return focusedElement()?.matches(typed) ?? false;
}

/** Whether a key press belongs to the browser or to a text field. */
export function isSpokenFor(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey || event.isComposing || isTyping();
}

/** The elements on screen that match, in reading order, through every shadow root. */
export function visibleElements(selector: string, root: ParentNode = document): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>('*')].flatMap((element) => [
    ...(element.matches(selector) && element.getClientRects().length > 0 ? [element] : []),
    ...(element.shadowRoot ? visibleElements(selector, element.shadowRoot) : []),
  ]);
}
