import type { ReactiveElement } from 'lit';
import type { Membership } from '../../app/store/state.ts';
import { every } from '../../ui/controllers.ts';

/** What is left now of a time that the room's state counts from its own sending. */
export function secondsLeft({ heardAt }: Membership, ms: number | null): number {
  return Math.max(0, Math.ceil((heardAt + (ms ?? 0) - performance.now()) / 1000));
}

/** Redraws the host often enough for it to show `secondsLeft`. */
export function countSeconds(host: ReactiveElement): void {
  every(host, 250, () => host.requestUpdate());
}
