import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { focusedElement } from '../../web/ui/focus.ts';
import { all, click, find, inPlay, newRoom, openApp, script, see, textOf, until } from './app.ts';
import { plugInPad, press } from './pad.ts';

const DOWN = 13;

describe('a result', () => {
  afterEach(() => (navigator.getGamepads = () => []));

  it('says why before it says who, and has each sofa player’s keys among its figures', async () => {
    const roomId = newRoom();
    openApp(`/${roomId}/alice?mode=versus`);
    await find('rt-lobby');
    await sendKeys({ press: 'f' });
    await find('[data-sofa="left keys"]');
    await click('Start');
    await inPlay();
    await sendKeys({ press: 'Slash' });
    await until(async () => (await sendKeys({ press: 'Space' }), all('rt-result-layer').length));
    expect(textOf(await find('rt-result-layer'))).to.equal('Player 2 topped out.');
    await see('alice wins');
    expect(all('[role=table]')).to.eql([]);
    await click('Figures');
    await see(/alice 1\.0 keys a piece.* Player 2 \d\.\d keys a piece/);
  });

  it('has a graph that a pad can scroll', async () => {
    const roomId = newRoom();
    openApp(`/${roomId}/alice?mode=party`);
    await find('rt-lobby');
    const guest = await script(roomId, 'guest');
    guest.send('room:start');
    await click('Start');
    await inPlay();
    guest.send('game:resign');
    await click('Graph');
    const lanes = await find('[aria-label="Stacks and attacks over time"]');
    lanes.style.maxHeight = '30px';
    plugInPad();
    await until(async () => (await press(DOWN), lanes.scrollTop > 0));
    await until(async () => (await press(DOWN), focusedElement() !== lanes));
    expect(lanes.scrollTop + lanes.clientHeight).to.be.closeTo(lanes.scrollHeight, 1);
  });
});
