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
  pick,
  own,
  script,
  see,
  textOf,
  until,
} from './app.ts';

describe('a lobby', () => {
  it('lets its host change the rules, set an edge, add a bot and remove a player', async () => {
    const roomId = newRoom();
    openApp(`/${roomId}/alice?mode=party`);
    await pick('Rules', 'Retro');
    await see('as in 1989');
    const guest = await script(roomId, 'guest');
    await until(() => textOf(all('[role=status]').at(-1)!) === 'guest joined.');
    (await find('[data-member=guest]')).click();
    await pick('Edge', '+1 · A little help');
    await until(() => guest.room.players[1].edge === 1);
    await click('Done');
    await click('Add bot');
    await button('Start without them');
    (await find('[data-member=guest]')).click();
    await click('Remove');
    await see('Everyone is ready');
  });

  it('tells a guest who has been removed', async () => {
    const roomId = newRoom();
    const host = await script(roomId, 'host', { mode: 'versus' });
    openApp(`/${roomId}/alice`);
    await see('Waiting for you to press Ready');
    host.send('room:remove', { playerId: 'p2' });
    await see('The host has removed you');
  });
});

describe('a round against rivals', () => {
  async function start(mode: string, rivals: number) {
    const roomId = newRoom();
    openApp(`/${roomId}/alice?mode=${mode}&ruleset=modern`);
    await button('Add bot');
    const scripts = [];
    for (let seat = 0; seat < rivals; seat++) scripts.push(await script(roomId, `rival${seat}`));
    for (const rival of scripts) rival.send('room:start');
    await click('Start');
    await inPlay();
    return scripts;
  }

  it('can be resigned from the menu, and shows both players’ figures', async () => {
    await start('versus', 1);
    await sendKeys({ press: ' ' });
    await sendKeys({ press: 'Escape' });
    await button('Resign');
    await sendKeys({ press: 'x' });
    expect(own().rotation).to.equal(0);
    await click('Resign');
    await click('Figures');
    await see(/rival0 wins .* 2\. alice 3\d 0 0:0\d/);
    await see('1.0 keys a piece');
    await see('♛ rival0');
    await click('Lobby');
    await see('Waiting for rival0 to press Ready');
  });

  it('shows who is reconnecting, and for how long', async () => {
    const [rival] = await start('versus', 1);
    rival.drop();
    await see(/rival0 is reconnecting\. 1\d s/);
  });

  it('marks the target and the attackers in a party, and goes on for those who are out', async () => {
    const rivals = await start('party', 3);
    await sendKeys({ press: 't' });
    expect(textOf(await find('.seat[aria-pressed=true]'))).to.contain('rival0');
    rivals[2].send('game:target', { playerId: 'p1' });
    expect(textOf(await find('.seat.attacker'))).to.contain('rival2');
    await until(async () => (await sendKeys({ press: ' ' }), !own().type));
    rivals[1].send('game:input', { action: 'hard_drop', sequence: 1 });
    await find('[data-player=rival1][data-pieces="1"]');
  });

  it('moves the own paddle at once in Pon-Trix, and counts a goal', async () => {
    await start('pontrix', 1);
    const paddle = await find('.paddle.own');
    const { top } = paddle.getBoundingClientRect();
    await sendKeys({ down: 'w' });
    await until(() => paddle.getBoundingClientRect().top < top - 50);
    await sendKeys({ up: 'w' });
    await see(/alice (1:\d|\d:1) rival0/);
  });
});
