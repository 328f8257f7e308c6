import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { KEY_PRESETS } from '../../web/input/bindings.ts';
import {
  all,
  button,
  click,
  find,
  inPlay,
  nextFrame,
  openApp,
  own,
  playSolo,
  see,
  settings,
  until,
  updateSettings,
  skipHelp,
} from './app.ts';

async function press(...keys: string[]): Promise<void> {
  for (const key of keys) await sendKeys({ press: key });
}

/** Lets the round's own clock move on, which is what repeats go by. */
async function letGravityAct(): Promise<void> {
  const { y } = own();
  await until(() => own().y > y + 1);
}

describe('the keyboard', () => {
  // A slow machine must not turn a tap into a hold.
  beforeEach(() => updateSettings({ dasMs: 400 }));

  for (const [preset, keys] of Object.entries({
    arrows: ['ArrowLeft', 'ArrowUp', 'a', 'z', 'c', ' '],
    wasd: ['a', 'ArrowRight', 'q', 'ArrowLeft', 'e', 'w'],
  })) {
    it(`plays every action of the ${preset} preset`, async () => {
      updateSettings({ keys: KEY_PRESETS[preset] });
      await playSolo('ruleset=modern');
      const [left, right, half, back, hold, drop] = keys;
      const start = own();
      await press(left);
      expect(own().x).to.equal(start.x - 1);
      const rotations = [];
      for (const key of [right, half, back]) rotations.push((await press(key), own().rotation));
      expect(rotations).to.eql([1, 3, 2]);
      await press(hold);
      expect(own().type).not.to.equal(start.type);
      await press(drop);
      expect(own().pieces).to.equal(1);
    });
  }

  it('repeats a held direction, lets the last one win, and carries the charge to the next piece', async () => {
    updateSettings({ arrMs: 0 });
    await playSolo();
    await sendKeys({ down: 'ArrowLeft' });
    await until(() => own().x === 0);
    await sendKeys({ down: 'ArrowRight' });
    await until(() => own().x >= 6);
    await press(' ');
    expect(own().x).to.be.at.least(6);
    for (const key of ['ArrowLeft', 'ArrowRight']) await sendKeys({ up: key });
  });

  it('never repeats a turn or a hard drop, even when the system does', async () => {
    await playSolo('ruleset=simple');
    for (const key of [' ', ' ', ' ', 'ArrowUp', 'ArrowUp']) await sendKeys({ down: key });
    await letGravityAct();
    expect([own().pieces, own().rotation]).to.eql([1, 1]);
    for (const key of [' ', 'ArrowUp']) await sendKeys({ up: key });
  });

  it('lets go of every key when the window loses focus', async () => {
    await playSolo('ruleset=simple');
    addEventListener('keydown', () => dispatchEvent(new Event('blur')), { once: true });
    const { x } = own();
    await sendKeys({ down: 'ArrowLeft' });
    await letGravityAct();
    await letGravityAct();
    expect(own().x).to.equal(x - 1);
    await sendKeys({ up: 'ArrowLeft' });
  });

  it('plays nothing for a browser shortcut, or while typing', async () => {
    await playSolo();
    await sendKeys({ down: 'Control' });
    await press('x');
    await sendKeys({ up: 'Control' });
    const field = document.body.appendChild(document.createElement('input'));
    field.focus();
    await press('x', ' ');
    field.remove();
    expect([own().rotation, own().pieces]).to.eql([0, 0]);
  });

  it('pauses solo on Escape with the board hidden, restarts on R, and mutes on M', async () => {
    await playSolo();
    await press(' ', 'Escape');
    await find('rt-stage.concealed');
    await press('Escape');
    await inPlay();
    await press('r', 'm');
    await until(() => own().pieces === 0);
    await button('Unmute');
    expect(settings().muted).to.equal(true);
  });

  it('neither restarts nor resumes a paused round from behind the settings', async () => {
    await playSolo();
    await press(' ', 'Escape');
    await click('Settings');
    await button('Done');
    await press('r', 'p');
    await click('Done');
    await click('Resume');
    await inPlay();
    expect(own().pieces).to.equal(1);
  });

  it('presses no second button with an Enter that is still held from the first', async () => {
    openApp('/');
    (await button('Settings')).focus();
    await sendKeys({ down: 'Enter' });
    await button('Done');
    await sendKeys({ down: 'Enter' });
    await sendKeys({ up: 'Enter' });
    await nextFrame();
    expect(all('dialog')).to.have.length(1);
  });

  it('finds solo paused after the tab was hidden', async () => {
    await playSolo();
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    Reflect.deleteProperty(document, 'hidden');
    await click('Resume');
    await inPlay();
  });

  it('keeps a personal best for each goal', async () => {
    skipHelp();
    await playSolo('goal=ultra');
    await until(async () => (await press(' '), !own().type));
    await see('New best!');
    await until(async () => (await nextFrame(), all('rt-result').length));
    await press('Enter');
    await until(() => own().type);
    await see(/Best \d+/);
    expect(Object.keys(JSON.parse(localStorage['red-tetris:bests']))).to.eql([
      'modern/ultra',
      'version',
    ]);
  });
});
