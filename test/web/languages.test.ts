import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import {
  all,
  button,
  click,
  find,
  newRoom,
  nextFrame,
  openApp,
  own,
  pick,
  reopenApp,
  script,
  see,
  settings,
  until,
  updateSettings,
} from './app.ts';

describe('a language', () => {
  it('is picked in the settings, which stay open, and is kept', async () => {
    openApp('/');
    await click('Settings');
    const dialog = await find('dialog');
    await find('[role=slider][aria-label=Language]').then((picker) => picker.click());
    await until(() => settings().language === 'en');
    await pick('Language', 'Español');
    await see('Idioma');
    expect(all('dialog')).to.deep.equal([dialog]);
    expect(settings().language).to.equal('es');
    reopenApp();
    await button('Ajustes');
    expect(document.documentElement.lang).to.equal('es');
  });

  it('changes in a room without leaving it, and keeps the buttons’ hooks', async () => {
    const roomId = newRoom();
    const owner = await script(roomId, 'owner', { mode: 'versus' });
    openApp(`/${roomId}/alice`);
    const ready = await button('Ready');
    updateSettings({ language: 'ja' });
    expect(await button('準備OK')).to.equal(ready);
    expect(ready.dataset.action).to.equal('ready');
    ready.click();
    await until(() => owner.room.players[1]?.isReady);
    await see(/owner ?が「スタート」を押すのを待っています。/);
  });

  it('changes the title of a practice board that stands still', async () => {
    openApp('/-/practice');
    await until(() => own().type);
    await sendKeys({ press: 'Escape' });
    await see(/Paused/i);
    await nextFrame();
    updateSettings({ language: 'de' });
    await see('Training Hold');
  });

  it('words what the server refuses, with its cause', async () => {
    updateSettings({ language: 'de' });
    openApp(`/${newRoom()}/alice?mode=pontrix&ruleset=simple`);
    await see(
      'Das passt nicht zusammen. Das Feld von „Einfach“ passt nicht in die Pon-Trix-Arena.',
    );
  });
});
