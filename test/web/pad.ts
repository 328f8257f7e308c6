import { nextFrame } from './app.ts';

export const pad = {
  index: 0,
  axes: [0, 0],
  buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
};

export function plugInPad(): void {
  navigator.getGamepads = () => [pad as unknown as Gamepad];
}

/** Presses buttons together, and lets go of them. */
export async function press(...down: number[]) {
  dispatchEvent(new Event('gamepadconnected'));
  for (const isDown of [true, false]) {
    for (const index of down) pad.buttons[index].pressed = isDown;
    await nextFrame();
    await nextFrame();
  }
}
