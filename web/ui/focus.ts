let lastDialog: HTMLDialogElement | null = null;

export function focusedElement(): Element | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/** Remembered, because no query finds a dialog in a shadow root, and the focus may leave it. */
export function showDialog(dialog: HTMLDialogElement): void {
  (lastDialog = dialog).showModal();
}

export function openDialog(): HTMLDialogElement | null {
  return lastDialog?.isConnected && lastDialog.open ? lastDialog : null;
}

export function isTyping(): boolean {
  const typed = ':read-write';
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
