import { expect } from 'chai';
import { button, click, newRoom, openApp, until } from './app.ts';

describe('the screen', () => {
  let locks: { released: boolean }[];
  const held = () => locks.filter(({ released }) => !released).length;

  beforeEach(() => {
    locks = [];
    // A browser without a window grants no lock.
    const request = async () => {
      const lock = { released: false, release: async () => void (lock.released = true) };
      locks.push(lock);
      return lock;
    };
    Object.defineProperty(navigator, 'wakeLock', { value: { request }, configurable: true });
  });

  it('stays on in a lobby, also after a look at another tab, and may sleep in the menu', async () => {
    openApp(`/${newRoom()}/alice`);
    await button('Add bot');
    expect(held()).to.equal(1);
    locks[0].released = true;
    for (const type of ['visibilitychange', 'pointerup']) document.dispatchEvent(new Event(type));
    await until(() => held() === 1);
    await click('Leave');
    await until(() => held() === 0);
  });
});
