import type { Handling } from './action-timer.ts';
import type { Bindings } from './bindings.ts';
import type { RoundReceiver } from './receiver.ts';
import type { Pad } from './sofa-devices.ts';

/** The keyboard is everyone's, by their own bindings. */
export type Device = 'touch' | Pad;

export const TOUCH_STYLES = ['gestures', 'buttons'] as const;

/** How one player likes their controls. */
export interface ControlSettings extends Handling {
  readonly keys: Bindings;
  readonly pad: Bindings;
  readonly touchStyle: (typeof TOUCH_STYLES)[number];
}

/** Someone who plays at this screen. Players who share a device each have their own bindings on it. */
export class LocalPlayer {
  /** The round that their presses go to, while one is on screen. */
  receiver: RoundReceiver | null = null;

  constructor(
    readonly settings: () => ControlSettings,
    readonly uses: (device: Device) => boolean,
  ) {}
}
