import type { ReactiveElement } from 'lit';
import { whileConnected } from '../ui/controllers.ts';
import { isTyping } from '../ui/focus.ts';
import { hasTouch } from './touch-screen.ts';

export type DeviceKind = 'keys' | 'pad' | 'touch';

let lastUsed: DeviceKind | null = null;
const followers = new Set<ReactiveElement>();

// A phone's own keyboard sends keys too, but only to a text field.
addEventListener('keydown', () => isTyping() || noteDevice('keys'), { capture: true });
addEventListener(
  'pointerdown',
  ({ pointerType }) => noteDevice(pointerType === 'mouse' ? 'keys' : 'touch'),
  {
    capture: true,
  },
);

export function noteDevice(kind: DeviceKind): void {
  if (kind === lastUsed) return;
  lastUsed = kind;
  for (const host of followers) host.requestUpdate();
}

/** What was pressed last, and before any press what the screen is likely to have. */
export function deviceInHand(): DeviceKind {
  return lastUsed ?? (hasTouch() ? 'touch' : 'keys');
}

/** Redraws the host whenever another kind of device is picked up. */
export function followDeviceInHand(host: ReactiveElement): void {
  whileConnected(host, (signal) => {
    followers.add(host);
    signal.addEventListener('abort', () => followers.delete(host));
  });
}
