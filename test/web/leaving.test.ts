import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { DoublePress } from '../../web/input/double-press.ts';
import { workScreen } from '../../web/input/pad-menus.ts';
import {
  all,
  button,
  click,
  find,
  inPlay,
  newRoom,
  openApp,
  playSolo,
  script,
  see,
  until,
} from './app.ts';

async function playAgainst(rivalCount: number, choices: string) {
  const roomId = newRoom();
  history.pushState(null, '', '/');
  history.pushState(null, '', '/');
  openApp(`/${roomId}/alice?${choices}`);
  await button('Add bot');
  const rivals = [];
  for (let seat = 0; seat < rivalCount; seat++) rivals.push(await script(roomId, `rival${seat}`));
  for (const rival of rivals) rival.send('room:start');
  await click('Start');
  await inPlay();
  return { roomId, rival: rivals[0] };
}

const asksBeforeClosing = () => !dispatchEvent(new Event('beforeunload', { cancelable: true }));
const question = () => find('dialog[aria-label="Leave the round?"]');
const noQuestion = () => until(() => all('dialog').length === 0);

describe('in a duel', () => {
  it('Back asks each time, keeps the address, and costs nothing if the player stays', async () => {
    const { roomId, rival } = await playAgainst(1, 'mode=versus');
    for (const press of ['Enter', 'Escape']) {
      history.back();
      await question();
      await sendKeys({ press });
      await noQuestion();
    }
    expect([location.pathname, rival.room.phase]).to.eql([`/${roomId}/alice`, 'running']);
  });

  it('Leave asks, and a pad can answer', async () => {
    const { rival } = await playAgainst(1, 'mode=versus');
    await click('Leave');
    await see('you lose this round');
    await question();
    for (const key of ['ArrowDown', 'Enter']) workScreen(key, new DoublePress(), 0);
    await find('rt-menu');
    expect((await until(() => rival.room.result)).winnerPlayerId).to.equal(rival.id);
  });

  it('a closing tab asks until the round is over, and then one Back leaves', async () => {
    const { rival } = await playAgainst(1, 'mode=versus');
    expect(asksBeforeClosing()).to.equal(true);
    await click('Leave');
    await question();
    rival.send('game:resign');
    await noQuestion();
    expect(asksBeforeClosing()).to.equal(false);
    history.back();
    await find('rt-menu');
  });
});

describe('nobody is asked', () => {
  it('alone', async () => {
    await playSolo();
    expect(asksBeforeClosing()).to.equal(false);
  });

  it('who is out of a party', async () => {
    const { rival } = await playAgainst(2, 'mode=party');
    expect(asksBeforeClosing()).to.equal(true);
    await until(async () => (await sendKeys({ press: ' ' }), !asksBeforeClosing()));
    expect(rival.room.phase).to.equal('running');
    await click('Leave');
    await find('rt-menu');
  });

  it('who is certain to win', async () => {
    const { rival } = await playAgainst(1, 'mode=versus&ruleset=modern&rule=score');
    await sendKeys({ press: ' ' });
    await find('.crown');
    rival.send('game:resign');
    await until(() => !asksBeforeClosing());
    expect(rival.room.phase).to.equal('running');
  });

  it('who only watches', async () => {
    const roomId = newRoom();
    const host = await script(roomId, 'host', { mode: 'versus' });
    host.send('room:add_bot', { level: 1 });
    host.send('room:start');
    openApp(`/-/watch/${roomId}`);
    await find('[data-player=host]');
    expect(asksBeforeClosing()).to.equal(false);
  });
});
