import { expect } from 'chai';
import { writeStored } from '../../web/app/effects/storage.ts';
import { click, inPlay, newRoom, openApp, picked, reopenApp, script, until } from './app.ts';

describe('the scores', () => {
  for (const [query, list] of [
    ['mode=solo&ruleset=retro', 'Retro'],
    ['mode=solo&ruleset=modern&goal=sprint', 'Sprint'],
    ['mode=versus&bot=1', 'Recent'],
  ]) {
    it(`open on ${list} after a round of ${query}`, async () => {
      openApp(`/${newRoom()}/alice?${query}`);
      await inPlay();
      reopenApp('/-/scores');
      expect(await picked('List')).to.equal(list);
    });
  }

  it('open on Duels after a duel with a person', async () => {
    const room = newRoom();
    const host = await script(room, 'bob', { mode: 'versus' });
    openApp(`/${room}/alice`);
    await click('Ready');
    await until(() => host.room.players[1]?.isReady);
    host.send('room:start');
    await inPlay();
    reopenApp('/-/scores');
    expect(await picked('List')).to.equal('Duels');
  });

  // prettier-ignore
  const cases = [
    ['what the menu offers a newcomer', {}, '', 'Modern'],
    ['the only rules that have a best', { bests: { 'simple/endless': 40 } }, '', 'Simple'],
    ['the menu’s choice, of those with a best', { bests: { 'classic/endless': 9, 'retro/endless': 40 }, menu: { solo: { ruleset: 'retro' } } }, '', 'Retro'],
    ['a list that exists, whatever is stored', { played: { list: 'gone' } }, '', 'Modern'],
    ['the list that the address names', { played: { list: 'retro' } }, '?board=classic', 'Classic'],
  ] as const;
  for (const [what, stored, query, list] of cases) {
    it(`open on ${what}`, async () => {
      for (const [part, value] of Object.entries(stored)) writeStored(`red-tetris:${part}`, value);
      openApp(`/-/scores${query}`);
      expect(await picked('List')).to.equal(list);
    });
  }
});
