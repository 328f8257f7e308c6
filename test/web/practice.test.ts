import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import {
  all,
  button,
  click,
  fill,
  find,
  nextFrame,
  openApp,
  own,
  playSolo,
  see,
  settings,
  until,
  skipHelp,
  updateSettings,
} from './app.ts';
import { plugInPad, press } from './pad.ts';

const stack = () =>
  Reflect.get(all('rt-board')[0], 'board')
    .rows.filter((row) => /[^.]/.test(row))
    .join(' ');
const linkNow = () => new URL(Reflect.get(all('rt-copy')[1], 'text')).searchParams;

async function practise(query = '') {
  openApp(`/-/practice?${query}`);
  await until(() => own().type && all('[data-own]')[0].offsetWidth > 100);
}

async function withControl(key: string) {
  for (const step of [{ down: 'Control' }, { press: key }, { up: 'Control' }]) await sendKeys(step);
}

describe('the practice board', () => {
  it('undoes a piece with its hold, redoes it, and resets', async () => {
    await practise('queue=tio');
    await sendKeys({ press: 'c' });
    await sendKeys({ press: 'Space' });
    await until(() => own().type === 'O');
    await withControl('z');
    await until(() => linkNow().get('queue') === 'TIO');
    await withControl('y');
    await until(() => stack() === '...IIII...');
    await sendKeys({ press: 'r' });
    await until(() => own().type === 'T' && stack() === '');
  });

  it('lets a piece fall only with gravity on', async () => {
    skipHelp();
    await practise();
    const { y } = own();
    await see(/Time 0:(?!0[01])/);
    expect(own().y).to.equal(y);
    (await find('[type=checkbox]')).click();
    await until(() => own().y > y);
  });

  it('leaves the keys to the piece after a click on its tools', async () => {
    updateSettings({ dropDebounceMs: 0 });
    await practise('queue=tt');
    for (const [index, selector] of ['[role=slider] .back', '[type=checkbox]'].entries()) {
      const { left, top } = (await find(selector)).getBoundingClientRect();
      await sendMouse({ type: 'click', position: [Math.round(left + 5), Math.round(top + 5)] });
      await sendKeys({ press: 'Space' });
      // The switch turns gravity on, which would place the piece too.
      await until(() => own().pieces > index || own().y > 5);
      expect(own().pieces).to.equal(index + 1);
    }
    expect(linkNow().get('ruleset')).to.equal('classic');
  });

  it('takes a typed queue, and changes nothing for one that is wrong', async () => {
    await practise('queue=s');
    await fill('[name=queue]', 'zq');
    await click('Set');
    await see('“q” is no piece');
    expect(own().type).to.equal('S');
    await click('Delete the last piece');
    await click('Add L');
    await click('Set');
    await until(() => linkNow().get('queue') === 'ZL');
  });

  it('paints a stroke of the mouse as one step', async () => {
    await practise();
    const { left, bottom, width } = all('[data-own]')[0].getBoundingClientRect();
    const over = (x: number) =>
      [Math.round(left + (x + 0.5) * (width / 10)), Math.round(bottom - 4)] as [number, number];
    await sendMouse({ type: 'move', position: over(1) });
    await sendMouse({ type: 'down' });
    await sendMouse({ type: 'move', position: over(5) });
    await sendMouse({ type: 'up' });
    await until(() => stack() === '.GGGGG....');
    await click('Undo');
    await until(() => stack() === '');
  });

  it('is played, undone and painted by a pad', async () => {
    const [A, B, X, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 2, 9, 12, 13, 14, 15];
    plugInPad();
    await practise('queue=o');
    await press(UP);
    await until(() => own().pieces === 1);
    await press(X);
    await until(() => own().pieces === 0);
    await press(START);
    const paint = await button('Paint');
    while (!paint.matches(':focus')) await press(DOWN);
    for (const input of [A, LEFT, DOWN, RIGHT, A, B]) await press(input);
    await find('rt-round');
    await until(() => stack() === 'I.........');
  });

  it('turns the pages of a fumen', async () => {
    await practise('fumen=v115@vhBRQJTNJ');
    await click('Next page');
    await see('Page 2 of 2');
    await until(() => stack() === '...IIII...' && own().type === 'O');
  });

  it('opens a moment of a replay, with its queue and hold', async () => {
    await playSolo('ruleset=modern');
    await sendKeys({ press: 'c' });
    await until(async () => (await sendKeys({ press: 'Space' }), !own().type));
    const { pathname } = (await button('Replay')) as HTMLAnchorElement;
    document.querySelector('rt-app').remove();
    openApp(pathname);
    const slider = await find<HTMLInputElement>('[aria-label=Position]');
    await fill('[aria-label=Position]', `${Math.floor(Number(slider.max) / 2)}`);
    await click('Previous piece');
    const moment = () => {
      const { board, active, hold, queue } = Reflect.get(all('rt-well')[0], 'seat').field;
      return [board, active.type, hold, queue.slice(0, 5)];
    };
    const watched = moment();
    expect(watched[2]).not.to.equal(null);
    await click('Practise');
    await find('[data-own]');
    expect(moment()).to.eql(watched);
  });
});

it('exports the settings, and imports a file or says why not', async () => {
  openApp('/');
  await click('Settings');
  const { href } = (await button('Export')) as HTMLAnchorElement;
  const exported = await (await fetch(href)).text();
  const pick = async (text: string) => {
    const picker = all('rt-settings-transfer')[0].shadowRoot.querySelector('input');
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'settings.json'));
    picker.files = transfer.files;
    picker.dispatchEvent(new Event('change'));
    await nextFrame();
  };
  await pick(exported.replace('"dasMs": 150', '"dasMs": 90'));
  await see('Settings imported.');
  await pick(exported.replace('"arrMs": 33', '"arrMs": -1'));
  await see('arrMs is -1');
  expect(settings()).to.include({ dasMs: 90, arrMs: 33 });
});
