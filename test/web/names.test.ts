import { expect } from 'chai';
import { NAME_PATTERN } from '../../signalling/protocol/names.ts';
import { handleFor } from '../../web/app/handle.ts';
import { raise } from '../../web/app/store/intent.ts';
import {
  all,
  button,
  click,
  fill,
  find,
  newRoom,
  openApp,
  reopenApp,
  script,
  see,
  textOf,
  until,
  updateSettings,
} from './app.ts';

async function joinAs(name: string): Promise<void> {
  await fill('[name=nickname]', name);
  await click('Join');
}

async function openParty() {
  const roomId = newRoom();
  return { roomId, host: await script(roomId, 'host', { mode: 'party' }) };
}

describe('a handle', () => {
  const names = [
    'Jo',
    'Mary Jane',
    'José',
    'Jose!',
    '李明',
    '李',
    'محمد',
    "O'Brien <b>",
    '🎉',
    'Wolfgang Amadeus',
  ];

  it('is the name itself, where that can be one', () =>
    expect(handleFor('Bob_99')).to.equal('Bob_99'));

  it('is otherwise a valid one of its own, for each name and each clash', () => {
    const handles = names.flatMap((name) => [handleFor(name), handleFor(name, 1)]);
    expect(new Set(handles.filter((handle) => NAME_PATTERN.test(handle))).size).to.equal(20);
  });
});

describe('a name', () => {
  const faults = {
    'Seventeen letters': 'Keep it to 16 characters',
    '\u2800': 'Nobody could see that name',
    'a\u202Eb': 'hidden characters',
    'e\u0301\u0302\u0303\u0304\u0305\u0306': 'too many accents',
  };
  for (const [name, words] of Object.entries(faults)) {
    it(`that cannot be used gets the line "${words}", and joins nothing`, async () => {
      openApp('/absent');
      await joinAs(name);
      await see(words);
      expect(localStorage.getItem('red-tetris:settings') ?? '').not.to.contain(name);
    });
  }

  it('is typed once, and outlasts a reload and another name in the menu', async () => {
    const { roomId, host } = await openParty();
    openApp(`/${roomId}`);
    await joinAs('  Søren 李 ');
    await button('Ready');
    const link = location.pathname;
    await click('Leave');
    expect((await find<HTMLInputElement>('[name=nickname]')).value).to.equal('Søren 李');
    await until(() => host.room.players.length === 1);

    updateSettings({ name: 'Another' });
    reopenApp(link);
    const { id, displayName } = await until(() => host.room.players[1]);
    expect([id, displayName]).to.eql(['p2', 'Søren 李']);
  });

  it('whose handle someone else has gets another, without a word', async () => {
    const { roomId, host } = await openParty();
    await script(roomId, handleFor('José'));
    openApp(`/${roomId}`);
    await joinAs('José');
    await button('Ready');
    const { name, displayName } = await until(() => host.room.players[2]);
    expect([displayName, location.pathname]).to.eql(['José', `/${roomId}/${name}`]);
  });

  it('goes to the next room with the colour and face that were picked', async () => {
    const [first, second] = [await openParty(), await openParty()];
    openApp(`/${first.roomId}/alice`);
    const command = { event: 'room:profile', displayName: 'Alicé', colour: 9, face: 11 } as const;
    raise(await find('rt-room'), { type: 'command', command });
    await until(() => first.host.room.players[1]?.face === 11);

    reopenApp(`/${second.roomId}`);
    await click('Join');
    const { displayName, colour, face } = await until(() => second.host.room.players[1]);
    expect([displayName, colour, face]).to.eql(['Alicé', 9, 11]);
  });

  it('stays text in the list of rooms', async () => {
    const displayName = "O'Brien <b>";
    const host = await script(newRoom(), 'lister', { mode: 'party', displayName });
    host.send('room:configure', { listed: true });
    openApp('/');
    await until(() => all('li bdi').some((name) => textOf(name) === displayName));
    host.send('room:leave');
  });

  it('that runs right to left is announced in isolation', async () => {
    const roomId = newRoom();
    openApp(`/${roomId}/alice?mode=party`);
    await button('Add bot');
    await script(roomId, 'guest', { displayName: 'محمد' });
    await see('\u2068محمد\u2069 joined.');
  });

  it('is whole in the recent rounds and in a replay', async () => {
    const displayName = 'محمد <i>';
    const player = await script(newRoom(), 'soloist', { mode: 'solo', displayName });
    player.send('game:input', { action: 'hard_drop', sequence: 1 });
    player.send('game:resign');
    await until(() => player.room.result);
    openApp('/-/scores?board=rounds');
    expect(textOf(await find('li bdi'))).to.equal(displayName);
    (await find('li a.button')).click();
    expect(textOf(await find('h1 bdi'))).to.equal(displayName);
  });
});
