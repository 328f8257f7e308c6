import type { Devices } from '../../input/devices.ts';
import { focusedElement, isTyping, openDialog, visibleElements } from '../../ui/focus.ts';
import { raise } from '../store/intent.ts';
import type { Store } from '../store/store.ts';

/** A page that has been a TV may have nothing but a remote, also once it has gone to the menu. */
export function offerRemote(store: Store, devices: Devices, signal: AbortSignal): void {
  // These have their own use for the arrows.
  const isSteered = (): boolean => ['ten', 'practice', 'replay'].includes(store.state.route.page);
  const listen = async (): Promise<void> => {
    const code = await import('../../input/remote.ts').catch(() => null);
    code?.listenToRemote(() => !devices.isInPlay && !isSteered(), signal);
  };
  let listening: Promise<void> | undefined;
  store.watch(
    ({ route }) => route.page === 'tv',
    () => void (listening ??= listen()),
    signal,
  );
}

/** Enter presses the screen's main button, and Escape pauses or opens the menu. */
export function listenToScreenKeys(app: Element, signal: AbortSignal): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.repeat || event.defaultPrevented || openDialog()) return;
    if (event.key === 'Escape' && !isTyping()) {
      // Or the same press would close the dialog that it opens.
      event.preventDefault();
      raise(app, { type: 'escape' });
    } else if (event.key === 'Enter' && !focusedElement()?.matches('a, button, :read-write')) {
      event.preventDefault();
      visibleElements('.main:not(:disabled)')[0]?.click();
    }
  };
  addEventListener('keydown', onKeyDown, { signal });
  // A button that was clicked would keep the focus, and take the next Enter or Space for itself.
  const letGo = ({ detail }: MouseEvent): void => {
    const focused = focusedElement();
    if (detail > 0 && focused instanceof HTMLButtonElement) focused.blur();
  };
  addEventListener('click', letGo, { signal });
}
