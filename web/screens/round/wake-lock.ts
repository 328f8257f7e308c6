import type { ReactiveElement } from 'lit';
import { whileConnected } from '../../ui/controllers.ts';

/** Keeps the screen on while the host is shown, where the browser allows that. */
export function keepAwake(host: ReactiveElement): void {
  whileConnected(host, (signal) => {
    let lock: WakeLockSentinel | undefined;
    const request = async (): Promise<void> => {
      if (lock && !lock.released) return;
      const granted = await navigator.wakeLock?.request('screen').catch(() => undefined);
      if (signal.aborted || (lock && !lock.released)) await granted?.release();
      else lock = granted;
    };
    // The browser lets go of a lock whenever the page is hidden, and may grant one only to a tap.
    for (const type of ['visibilitychange', 'pointerup'])
      document.addEventListener(type, request, { signal, capture: true });
    signal.addEventListener('abort', () => void lock?.release());
    void request();
  });
}
