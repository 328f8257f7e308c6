// The page fetches this for the first pad. Here it is at hand, so that no first press is missed.
import '../../web/input/gamepad.ts';
import { nextFrame } from './app.ts';

export const newPad = (index: number) => ({
  index,
  mapping: 'standard',
  axes: [0, 0],
  buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
});

export const pad = newPad(0);

export function plugInPad(): void {
  navigator.getGamepads = () => [pad as unknown as Gamepad];
}

/** Presses buttons together, and lets go of them. */
export const press = (...down: number[]) => pressOn(pad, ...down);

export async function pressOn({ buttons }: typeof pad, ...down: number[]) {
  dispatchEvent(new Event('gamepadconnected'));
  for (const isDown of [true, false]) {
    for (const index of down) buttons[index].pressed = isDown;
    await nextFrame();
    await nextFrame();
  }
}
