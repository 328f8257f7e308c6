import { nextFrame, until } from './app.ts';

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

/** Tells the page of its pads, and waits until it has fetched the code that reads them. */
export async function announcePads(): Promise<void> {
  dispatchEvent(new Event('gamepadconnected'));
  const { getGamepads } = navigator;
  let isRead = false;
  navigator.getGamepads = () => ((isRead = true), getGamepads());
  await until(() => isRead);
  navigator.getGamepads = getGamepads;
}

/** Presses buttons together, and lets go of them. */
export const press = (...down: number[]) => pressOn(pad, ...down);

export async function pressOn({ buttons }: typeof pad, ...down: number[]) {
  await announcePads();
  for (const isDown of [true, false]) {
    for (const index of down) buttons[index].pressed = isDown;
    await nextFrame();
    await nextFrame();
  }
}
