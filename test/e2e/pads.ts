import type { Page } from 'puppeteer-core';
import { until } from '../support/until.ts';

export const BUTTON = { a: 0, b: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Gives a page standard pads with these numbers, in place of any that it had. */
export async function plugIn(page: Page, ...indexes: number[]): Promise<void> {
  await page.evaluate(`
    window.pads = [${indexes.join()}].map((index) => (
      { index, axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) }
    ));
    window.polls ??= 0;
    navigator.getGamepads = () => (polls++, pads);
    dispatchEvent(new Event('gamepadconnected'))`);
}

/** Presses a pad's button and lets go of it, each for as long as the page needs to see that. */
export async function press(page: Page, pad: number, button: number): Promise<void> {
  for (const isDown of [true, false]) {
    const polls = await page.evaluate(
      `pads.find(({ index }) => index === ${pad}).buttons[${button}].pressed = ${isDown}, polls`,
    );
    await until(() => page.evaluate(`polls > ${Number(polls)}`));
  }
}
