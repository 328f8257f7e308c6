import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { DEFAULT_SETTINGS, parseSettings } from '../../web/app/settings/schema.ts';
import { SETTINGS_KEY } from '../../web/app/effects/settings.ts';
import { readStored } from '../../web/app/effects/storage.ts';
import {
  all,
  click,
  fill,
  find,
  openApp,
  pick,
  see,
  settings,
  until,
  updateSettings,
} from './app.ts';

describe('the settings', () => {
  beforeEach(async () => {
    openApp('/');
    await click('Settings');
  });

  it('change the look at once, and are kept under a version', async () => {
    await pick('Theme', 'Light');
    await pick('Colours', 'Colour-blind');
    await fill('[type=range]', '25');
    await fill('[aria-label=Music]', '70');
    all('label')
      .find((label) => label.textContent!.includes('pattern'))!
      .click();
    const { dataset, style } = document.documentElement;
    expect([dataset.theme, dataset.palette, style.getPropertyValue('--patterns')]).to.eql([
      'light',
      'colour-blind',
      '1',
    ]);
    expect(JSON.parse(localStorage[SETTINGS_KEY])).to.include({
      version: 1,
      theme: 'light',
      volume: 25,
      musicVolume: 70,
      patterns: true,
    });
  });

  it('bind a physical key, point out a conflict, and keep Escape for themselves', async () => {
    await click('Keys');
    await click('Add to Hold');
    await sendKeys({ press: 'Escape' });
    await click('Add to Hold');
    await sendKeys({ press: 'z' });
    await see('Z is bound to Turn left and Hold');
    await click('Remove Z from Turn left');
    expect([settings().keys.hold.at(-1), settings().keys.turnLeft]).to.eql(['KeyZ', []]);
    await click('WASD');
    expect(settings().keys.left).to.eql(['KeyA']);
  });

  it('add a fourth key to Hold, and refuse a fifth rather than delete one', async () => {
    await click('Keys');
    await click('Add to Hold');
    await sendKeys({ press: 'v' });
    await click('Add to Hold');
    await sendKeys({ press: 'b' });
    expect(settings().keys.hold).to.eql(['KeyC', 'ShiftLeft', 'ShiftRight', 'KeyV']);
    await see('Hold can have 4 bindings. Remove one first.');
  });

  it('let the handling be tried', async () => {
    await click('Handling');
    await fill('[type=range][max="100"]', '0');
    await see('Instant');
    (await find('[role=application]')).focus();
    const board = await find('rt-board');
    await sendKeys({ down: 'ArrowLeft' });
    await until(() => Reflect.get(board, 'piece').x === 0);
    await sendKeys({ up: 'ArrowLeft' });
  });

  it('still work when storage is blocked, and say that they will not last', async () => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => expect.fail('blocked');
    await pick('Theme', 'Dark').finally(() => (Storage.prototype.setItem = setItem));
    await see('keeps no settings');
    expect(document.documentElement.dataset.theme).to.equal('dark');
  });
});

describe('stored settings', () => {
  const read = (text: string) => (
    localStorage.setItem(SETTINGS_KEY, text),
    parseSettings(readStored(SETTINGS_KEY))
  );

  it('give the defaults for whatever is damaged, and keep the rest', () => {
    for (const text of ['{"version":1', 'null', '[]']) expect(read(text)).to.eql(DEFAULT_SETTINGS);
    const mixed =
      '{"version":1,"dasMs":-5,"arrMs":0,"theme":"pink","keys":{"left":["Escape"],"hold":["KeyV"]}}';
    expect(read(mixed)).to.eql({
      ...DEFAULT_SETTINGS,
      arrMs: 0,
      keys: { ...DEFAULT_SETTINGS.keys, hold: ['KeyV'] },
    });
  });

  it('of version 1 open whole', async () => {
    const text = await (await fetch('/test/fixtures/v1/settings.txt')).text();
    const { version: _, ...stored } = JSON.parse(text);
    expect(read(text)).to.deep.include({ ...stored, musicVolume: 15 });
  });
});

it('labels a key in the player’s own layout once it has been pressed', async () => {
  updateSettings({ keys: { ...DEFAULT_SETTINGS.keys, hold: ['Semicolon'] } });
  openApp('/');
  await click('Settings');
  await click('Keys');
  dispatchEvent(new KeyboardEvent('keydown', { code: 'Semicolon', key: 'ö' }));
  await see('Hold Ö');
});
