import type { Control } from './bindings.ts';

/** The `source` of the presses that a finger makes by dragging, tapping or flicking. */
export const GESTURE = 'gesture';

/** Whatever is being played, as a keyboard, a gamepad or a touch screen sees it. */
export interface Receiver {
  /** Whether presses move a piece now. If not, they are free to work the screen. */
  readonly isPlaying: boolean;
  /** `source` names the key, button or finger, and `at` is on the clock of `performance.now()`. */
  press(source: string, control: Control, at: number): void;
  release(source: string, at: number): void;
  releaseAll(): void;
}

export interface RoundReceiver extends Receiver {
  /** Whether play ended so recently that the player's hands may not have stopped yet. */
  readonly hasJustEnded: boolean;
}
