import { controlsBoundTo, type Bindings, type Control } from './bindings.ts';
import { isSpokenFor } from '../ui/focus.ts';
import type { Receiver } from './receiver.ts';

export function controlOf(event: KeyboardEvent, keys: Bindings): Control | undefined {
  return isSpokenFor(event) ? undefined : controlsBoundTo(keys, event.code)[0];
}

/** Hands the bound keys that reach `target` to a receiver, until `signal` is aborted. */
export function listenToKeys(
  target: GlobalEventHandlers,
  keys: () => Bindings,
  receiver: Receiver,
  signal: AbortSignal,
): void {
  /** Keys that went down in play. Until they come up they neither scroll nor press a button. */
  const taken = new Set<string>();

  function onKeyDown(event: KeyboardEvent): void {
    // macOS reports no release of a key while Command is down.
    if (event.metaKey) receiver.releaseAll();
    const control = controlOf(event, keys());
    if (!control) return;
    if (!event.repeat) {
      taken.delete(event.code);
      if (receiver.isPlaying) taken.add(event.code);
      receiver.press(event.code, control, event.timeStamp);
    }
    if (taken.has(event.code) || receiver.isPlaying) event.preventDefault();
  }

  function onKeyUp(event: KeyboardEvent): void {
    if (taken.delete(event.code)) event.preventDefault();
    receiver.release(event.code, event.timeStamp);
  }

  target.addEventListener('keydown', onKeyDown, { signal });
  // Captured at the window, so that no element can keep a release from us.
  addEventListener('keyup', onKeyUp, { signal, capture: true });
  addEventListener('blur', () => receiver.releaseAll(), { signal });
}
