import type { ReactiveElement } from 'lit';
import { whileConnected } from '../../ui/controllers.ts';

/** Keeps the screen on while the host is shown, where the browser allows that. */
export function keepAwake(host: ReactiveElement): void {
  whileConnected(host, (signal) => {
    // The browser lets go of a lock whenever the page is hidden.
    const request = async (): Promise<void> => {
      const lock = await navigator.wakeLock?.request('screen').catch(() => undefined);
      if (signal.aborted) await lock?.release();
      else signal.addEventListener('abort', () => void lock?.release());
    };
    document.addEventListener('visibilitychange', request, { signal });
    void request();
  });
}
