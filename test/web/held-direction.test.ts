import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { HeldDirection } from '../../web/input/held-direction.ts';
import { focusedElement } from '../../web/ui/focus.ts';
import { click, find, nextFrame, openApp, picked, settings, until, updateSettings } from './app.ts';
import { pad, plugInPad } from './pad.ts';

const [DOWN, RIGHT] = [13, 15];

async function holdUntil(button: number, condition: () => unknown): Promise<void> {
  plugInPad();
  dispatchEvent(new Event('gamepadconnected'));
  pad.buttons[button].pressed = true;
  await until(condition).finally(() => (pad.buttons[button].pressed = false));
  await nextFrame();
}

const focusedName = () => focusedElement()?.getAttribute('data-action');

describe('a held direction', () => {
  it('repeats after a wait and at a pace, until it is let go', () => {
    const direction = new HeldDirection();
    direction.press('d-pad', 'ArrowDown', 0);
    const isDueAt = (now: number) => direction.due(() => now !== 600, now) !== null;
    expect([399, 400, 499, 500, 600, 700].filter(isDueAt)).to.eql([400, 500]);
  });

  it('on a pad runs through a picker, the menu and a slider', async () => {
    updateSettings({ volume: 50 });
    openApp('/');
    (await find('[aria-label=Level]')).focus();
    await holdUntil(RIGHT, async () => Number(await picked('Level')) >= 4);
    await holdUntil(DOWN, () => focusedName() === 'settings');
    await click('Settings');
    const slider = await find<HTMLInputElement>('[type=range]');
    const wanted = slider.valueAsNumber + 3 * Number(slider.step || 1);
    slider.focus();
    await holdUntil(RIGHT, () => settings().volume >= wanted);
  });

  it('on a remote moves the focus on, and stops at the last button', async () => {
    openApp('/-/tv');
    await click('Leave');
    await find('rt-mode-tabs');
    // The remote's code is fetched apart, and a key that went down before it came does not repeat.
    await until(async () => {
      await sendKeys({ press: 'ArrowDown' });
      return focusedElement() !== document.body;
    });
    // A key that goes down again without coming up is one that repeats.
    await until(async () => (await sendKeys({ down: 'ArrowDown' }), focusedName() === 'settings'));
    const arrivedAt = performance.now();
    await until(async () => {
      await sendKeys({ down: 'ArrowDown' });
      return performance.now() > arrivedAt + 250;
    });
    await sendKeys({ up: 'ArrowDown' });
    expect(focusedName()).to.equal('settings');
  });
});
