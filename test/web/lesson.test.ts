import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import {
  all,
  button,
  click,
  find,
  inPlay,
  newRoom,
  openApp,
  own,
  reopenApp,
  script,
  see,
  textOf,
  until,
} from './app.ts';
import { plugInPad, press } from './pad.ts';

const OFFER = 'New? Learn in 20 s';
const atStep = (step: string) => find(`[data-step=${step}]`);

async function type(...keys: string[]): Promise<void> {
  for (const key of keys) await sendKeys({ press: key });
}

describe('the lesson', () => {
  it('goes from the menu, through a miss and a cleared line, into a solo round', async () => {
    openApp('/');
    await click(OFFER);
    await atStep('move');
    expect(all('[data-own]')).to.eql([]);
    await type('Space');
    await see('Nearly!');
    await type('ArrowLeft', 'ArrowLeft');
    await atStep('turn');
    await type('ArrowUp');
    await see('Space drop');
    await type('Space');
    await atStep('clear');
    await type('ArrowRight', 'ArrowRight', 'ArrowRight', 'Space');
    await click('Play');
    await inPlay();
  });

  it('is left by Escape, and from then on is offered quietly', async () => {
    openApp('/');
    await click(OFFER);
    await atStep('move');
    await type('Escape');
    await button('How to play');
    reopenApp('/');
    await button('How to play');
  });

  it('leaves Ready to be pressed in a lobby, and gives way to the round', async () => {
    const roomId = newRoom();
    const host = await script(roomId, 'host', { mode: 'party' });
    openApp(`/${roomId}/alice`);
    await click(OFFER);
    const lesson = (await atStep('move')).getBoundingClientRect();
    const ready = await button('Ready');
    expect(ready.getBoundingClientRect().top).to.be.at.least(lesson.bottom);
    ready.click();
    await until(() => host.room.players[1].isReady);
    host.send('room:start');
    await inPlay();
    await type('Space');
    expect([all('rt-lesson').length, own().pieces]).to.eql([0, 1]);
  });

  it('shows a pad’s buttons to someone who holds one, and is left by its Start', async () => {
    const [LEFT, START] = [14, 9];
    plugInPad();
    openApp('/');
    await click(OFFER);
    await atStep('move');
    for (const _ of [1, 2]) await press(LEFT);
    await atStep('turn');
    expect(textOf(await find('rt-key-help'))).to.equal('B A turn');
    await press(START);
    await find('rt-mode-tabs');
  });
});
