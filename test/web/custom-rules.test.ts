import { expect } from 'chai';
import { all, click, find, inPlay, newRoom, openApp, pick, script, see, until } from './app.ts';

describe('custom rules', () => {
  it('go from a link to the menu’s card, and on to a round with no best', async () => {
    openApp('/?mode=solo&ruleset=league&width=4&previews=0');
    await see('Custom: 4 wide, no previews');
    await see('every piece spins');
    await click('Play');
    await inPlay();
    const { width, height } = (await find('[data-own]')).getBoundingClientRect();
    expect([height / width, all('.next').length]).to.eql([5, 0]);
    expect(location.search).to.contain('width=4&previews=0');
  });

  it('are left out of the menu when a link has a fault, which is named', async () => {
    openApp('/?mode=solo&previews=3&width=40');
    await see('"width" must be a whole number from 4 to 12');
    expect(all('[data-action=custom-rules].chosen')).to.eql([]);
  });

  it('are chosen in the lobby, only on Apply and only if they fit', async () => {
    const roomId = newRoom();
    openApp(`/${roomId}/host?mode=pontrix`);
    await click('Custom rules…');
    const guest = await script(roomId, 'guest');
    await pick('Width', '4 cells');
    await see('needs a board that is 10 cells wide');
    expect((await find<HTMLButtonElement>('[data-action=apply]')).disabled).to.equal(true);
    await pick('Width', '10 cells (usual)');
    await pick('Attack', '200%');
    expect(guest.room.custom).to.equal(null);
    await click('Apply');
    expect(await until(() => guest.room.custom)).to.eql({ attack: 200 });
    await see('Custom: attack 200%');
  });
});
