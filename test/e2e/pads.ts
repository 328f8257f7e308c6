import type { Page } from 'puppeteer-core';
import { until } from '../support/until.ts';

export const BUTTON = { a: 0, b: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Gives a page standard pads with these numbers, in place of any that it had. */
export async function plugIn(page: Page, ...indexes: number[]): Promise<void> {
  await page.evaluate(`
    window.padStates = [];
    navigator.getGamepads = () => {
      const [pad, ...down] = padStates.shift() ?? [];
      const pads = [${indexes.join()}].map((index) => ({
        index,
        axes: [0, 0],
        buttons: Array.from({ length: 16 }, (_, at) => ({ pressed: index === pad && down.includes(at) })),
      }));
      return [null, ...pads];
    };
    dispatchEvent(new Event('gamepadconnected'))`);
}

/** Presses a pad's buttons for exactly one reading, so that a slow machine makes no hold of it. */
export async function press(page: Page, pad: number, ...buttons: number[]): Promise<void> {
  await page.evaluate(`padStates.push([${[pad, ...buttons].join()}], [])`);
  await until(() => page.evaluate('padStates.length === 0'));
}
