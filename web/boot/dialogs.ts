// Before 15.4, Safari takes `<dialog>` for an unknown element.
import dialogPolyfill from 'dialog-polyfill';

/** What a browser's own style sheet says of a modal dialog. The library adds the other two boxes. */
const STYLES = `
  dialog { position: fixed; inset: 0; width: fit-content; height: fit-content; margin: auto; overflow: auto; display: block }
  dialog:not([open]) { display: none }
  dialog + .backdrop, ._dialog_overlay { position: fixed; inset: 0 }
  dialog + .backdrop { background: var(--shade) }`;

const styledRoots = new WeakSet<Node>();

function addStyles(root: Node): void {
  if (styledRoots.has(root)) return;
  styledRoots.add(root);
  const style = document.createElement('style');
  style.nonce = Reflect.get(window, 'litNonce');
  style.textContent = STYLES;
  root.insertBefore(style, root.firstChild);
}

/** The library can't see a dialog leave a shadow root, and would go on blocking the page for it. */
function closeOnceRemoved(dialog: HTMLDialogElement): void {
  if (!dialog.isConnected) dialog.open = false;
  if (dialog.open) requestAnimationFrame(() => closeOnceRemoved(dialog));
}

function showModal(this: HTMLDialogElement): void {
  addStyles(this.getRootNode());
  // This gives the element a `showModal` of its own.
  dialogPolyfill.forceRegisterDialog(this);
  this.showModal();
  closeOnceRemoved(this);
}

if (!document.createElement('dialog').showModal)
  Object.assign(HTMLElement.prototype, { showModal });
