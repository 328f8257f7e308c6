import type { Pad, SofaDevice } from './sofa-devices.ts';

/** What any device can do to the page, on every screen. */
export interface PageControls {
  toggleMute(): void;
  /** Something was pressed, which is when a browser lets a page start its sound. */
  noteGesture(): void;
  /** The pads that are plugged in have changed. */
  notePads(pads: readonly Pad[]): void;
  /** A join button was pressed. Says whether the page had a use for that. */
  askForSeat(device: SofaDevice): boolean;
}
