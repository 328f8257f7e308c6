import type { Page } from 'puppeteer-core';
import { find } from './browser.ts';

/** For each of some real key presses, the ms and the animation frames until the piece has moved. */
export async function measureKeyToDraw(
  page: Page,
  presses: number,
): Promise<{ ms: number; frames: number }[]> {
  const field = await find(page, '[data-own]');
  await field.evaluate((element) => {
    const samples: object[] = [];
    const column = () => element.getAttribute('data-piece')!.split(' ')[2];
    let frames = 0;
    let pressed: { at: number; frames: number; column: string } | null = null;
    const count = () => (frames++, requestAnimationFrame(count));
    count();
    addEventListener(
      'keydown',
      ({ timeStamp }) => (pressed = { at: timeStamp, frames, column: column() }),
      { capture: true },
    );
    new MutationObserver(() => {
      if (!pressed || pressed.column === column()) return;
      samples.push({ ms: performance.now() - pressed.at, frames: frames - pressed.frames });
      pressed = null;
    }).observe(element, { attributeFilter: ['data-piece'] });
    Reflect.set(window, 'samples', samples);
  });
  for (let press = 0; press < presses; press++)
    await page.keyboard.press(press % 2 ? 'ArrowLeft' : 'ArrowRight', { delay: 20 });
  return page.evaluate('samples') as Promise<{ ms: number; frames: number }[]>;
}
