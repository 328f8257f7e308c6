import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { codesToTry, randomCode } from '../../web/app/room-code.ts';
import { button, click, fill, find, newRoom, openApp, script, see, until } from './app.ts';

describe('a code', () => {
  const table = {
    c0ffee42: ['c0ffee42'],
    AB12CD34: ['AB12CD34', 'ab12cd34'],
    'ab12cd34.': ['ab12cd34'],
    '09F9-3D2F': ['09F9-3D2F', '09f9-3d2f', '09f93d2f'],
    'Room 09f93d2f': ['Room09f93d2f', 'room09f93d2f', '09f93d2f'],
    'Room code: CDFH 3479': ['cdfh3479'],
    o9f93dlf: ['o9f93dlf', '09f93d1f'],
    'MyRoom!': ['MyRoom', 'myroom'],
    'room-one': ['room-one'],
    '?': [],
  };
  for (const [typed, codes] of Object.entries(table)) {
    it(`typed as "${typed}" is tried as ${codes.join(', ') || 'nothing'}`, () =>
      expect(codesToTry(typed)).to.eql(codes));
  }

  it('that is new has no look-alikes, and no fewer than 32 bits', () => {
    const codes = Array.from({ length: 500 }, () => randomCode());
    const symbols = new Set(codes.join(''));
    expect([...symbols].join('')).not.to.match(/[0o1il5s2z8b6guvmw]/i);
    expect(symbols.size ** codes[0].length).to.be.at.least(2 ** 32);
  });
});

describe('a room is found', () => {
  /** A code with a zero and a letter, so that each slip below changes it. */
  async function openRoom() {
    const roomId = `0a${newRoom().slice(2)}`;
    return { roomId, host: await script(roomId, 'host', { mode: 'party' }) };
  }

  const typings = {
    'with a dash': (code) => `${code.slice(0, 4)}-${code.slice(4)}`.toUpperCase(),
    'after the word Room': (code) => `Room ${code}`,
    'with an O for a zero': (code) => code.replace('0', 'O'),
  };
  for (const [how, type] of Object.entries(typings)) {
    it(`by its code ${how}`, async () => {
      const { roomId } = await openRoom();
      openApp('/');
      await fill('[aria-label^=Room]', type(roomId));
      await click('Join');
      await button('Ready');
      expect(location.pathname).to.contain(`/${roomId}/`);
    });
  }

  it('by an invite link in capitals with a full stop after it', async () => {
    const { roomId, host } = await openRoom();
    openApp(`/${roomId.toUpperCase()}.`);
    await click('Join');
    await click('Ready');
    await until(() => host.room.players[1]?.isReady);
  });

  it('by a link in capitals with a name, which makes no second room', async () => {
    const { roomId, host } = await openRoom();
    openApp(`/${roomId.toUpperCase()}/alice.`);
    await button('Ready');
    expect(location.pathname + location.search).to.equal(`/${roomId}/alice?mode=party`);
    await until(() => host.room.players[1]?.name === 'alice');
  });

  it('by the watch page', async () => {
    const { roomId } = await openRoom();
    openApp(`/-/watch/${roomId.toUpperCase()}.`);
    await see('you, watching');
    expect(location.pathname).to.equal(`/-/watch/${roomId}`);
  });

  it('as typed, though another has the same code in lower case', async () => {
    const { roomId } = await openRoom();
    await script(roomId.toUpperCase(), 'shouter', { mode: 'party' });
    openApp(`/${roomId.toUpperCase()}/alice`);
    await see('shouter');
  });

  it('or else made, under the code as typed', async () => {
    const roomId = `My${newRoom()}`;
    openApp(`/${roomId}/alice?mode=party`);
    await see('15 free seats');
    expect(location.pathname).to.equal(`/${roomId}/alice`);
  });
});

describe('Enter in the menu’s name field', () => {
  async function typeName() {
    (await find('[name=nickname]')).focus();
    await sendKeys({ type: 'alice' });
    await sendKeys({ press: 'Enter' });
  }

  it('starts solo', async () => {
    openApp('/');
    await typeName();
    await find('[data-own][data-player=alice]');
  });

  it('joins the room whose code is typed', async () => {
    const roomId = newRoom();
    const host = await script(roomId, 'host', { mode: 'versus' });
    openApp('/');
    await fill('[aria-label^=Room]', roomId);
    await typeName();
    await until(() => host.room.players[1]?.name === 'alice');
  });
});
