import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { codesToTry } from '../../web/app/room-code.ts';
import { roomCodeIn } from '../../web/screens/menu/typed-code.ts';
import {
  all,
  button,
  click,
  fill,
  find,
  inPlay,
  newRoom,
  openApp,
  pick,
  picked,
  script,
  see,
  until,
  skipHelp,
} from './app.ts';

describe('join by code', () => {
  const table = {
    ' C0FFEE42 ': 'c0ffee42',
    'c0ff ee42': 'c0ffee42',
    MyRoom: 'MyRoom',
    'http://192.0.2.1:4242/c0ffee42': 'c0ffee42',
    'https://home.test/c0ffee42/alice?mode=party': 'c0ffee42',
    '192.0.2.1:4242/-/watch/c0ffee42/': 'c0ffee42',
    'Come and play: http://home.test/c0ffee42.': 'c0ffee42',
    'http://home.test/': null,
    '?!': null,
  };
  for (const [typed, code] of Object.entries(table)) {
    it(`finds ${code} in "${typed}"`, () => {
      const found = roomCodeIn(typed);
      if (code === null) expect(found).to.equal(null);
      else expect(codesToTry(found)).to.include(code);
    });
  }

  it('says why under its field when it is refused, and then offers to watch', async () => {
    const roomId = newRoom();
    openApp('/');
    for (const [code, reason] of [
      ['?', 'no room code'],
      [roomId, 'No room has that code'],
    ]) {
      await fill('[aria-label^=Room]', code);
      await click('Join');
      await see(reason);
    }
    await script(roomId, 'first', { mode: 'versus' });
    await script(roomId, 'second');
    await click('Join');
    await click('Watch');
    await see('you, number 1 for a seat');
    expect(location.pathname).to.match(new RegExp(`^/${roomId}/guest-`));
  });
});

describe('the menu', () => {
  it('offers Knockouts first for a party, and not for a duel', async () => {
    openApp('/');
    for (const [mode, rule] of [
      ['Versus', 'Last standing'],
      ['Party', 'Knockouts'],
    ]) {
      await click(mode);
      expect(await picked('Winner')).to.equal(rule);
    }
  });

  it('has Modern chosen at first, but for Pon-Trix, whose Classic is the original', async () => {
    openApp('/');
    const rules = [];
    for (const mode of ['Solo', 'Versus', 'Party', 'Pon-Trix']) {
      await click(mode);
      rules.push(await picked('Rules'));
    }
    expect(rules).to.eql(['Modern', 'Modern', 'Modern', 'Classic']);
    await see('The original Red Tetris rules');
  });

  it('keeps Classic for someone who had chosen it', async () => {
    const solo = { mode: 'solo', rule: 'survival', ruleset: 'classic', goal: 'endless', level: 1 };
    localStorage.setItem('red-tetris:menu', JSON.stringify({ version: 1, solo }));
    openApp('/');
    expect(await picked('Rules')).to.equal('Classic');
  });

  it('starts solo on Enter with the chosen goal, and remembers name and choices', async () => {
    skipHelp();
    openApp('/');
    await fill('[name=nickname]', 'alice');
    await pick('Goal', 'Marathon');
    await pick('Level', '7');
    await sendKeys({ press: 'Enter' });
    await see(/Level 7 .*Lines 0\/150/);
    await click('Leave');
    expect([(await find<HTMLInputElement>('[name=nickname]')).value, await picked('Rules')]).to.eql(
      ['alice', 'Modern'],
    );
  });

  it('starts a round against a bot in one press', async () => {
    openApp('/');
    await click('Pon-Trix');
    await click('Play a bot');
    await inPlay();
    await find('[data-player=Bot2]');
    await find('.ball.flying');
  });

  it('shows listed rooms as they come, and joins one', async () => {
    openApp('/');
    const host = await script(newRoom(), 'lister', { mode: 'party' });
    host.send('room:configure', { listed: true });
    (await find('[aria-label="Listed rooms"] button')).click();
    await button('Ready');
    host.send('room:leave');
    await button('Add bot');
  });
});

describe('an invite', () => {
  it('asks for a name, and says when it is taken', async () => {
    const roomId = newRoom();
    await script(roomId, 'taken', { mode: 'versus' });
    openApp(`/${roomId}`);
    await fill('[name=nickname]', 'taken');
    await click('Join');
    await see('The name taken is taken');
    await fill('[name=nickname]', 'free me');
    await click('Join');
    await until(
      () => location.pathname.startsWith(`/${roomId}/freeme-`) && all('rt-qr').length === 1,
    );
  });
});

describe('a refusal has a screen', () => {
  const table = {
    '/-/nothing': 'No such page',
    '/-/watch/absent': 'No such room',
    '/room/a': 'Another name?',
    '/room/abc?mode=chess': 'a mode, rule or level that the game doesn’t have',
    '/room/abc?mode=solo&level=99': 'a mode, rule or level that the game doesn’t have',
    '/room/abc?mode=pontrix&ruleset=simple': 'Those choices don’t go together',
    '/room/abc?mode=solo&previews=9': '"previews" must be a whole number from 0 to 7',
    '/a/abc': 'That is no room code',
  };
  for (const [path, words] of Object.entries(table)) {
    it(`at ${path}`, async () => {
      openApp(path);
      await see(words);
      await click('Menu');
      await find('rt-menu');
    });
  }
});
