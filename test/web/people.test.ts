import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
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
  script,
  see,
  settings,
  textOf,
  until,
} from './app.ts';

const pageText = () => textOf(document.body);
const tileOf = (handle: string) => find(`[data-member=${handle}]`);
const seeOnTile = (handle: string, text: string) =>
  until(async () => textOf(await tileOf(handle)).includes(text));

/** The page hosts, with a script in each of the other seats. */
async function host(choices: string, ...displayNames: string[]) {
  const roomId = newRoom();
  openApp(`/${roomId}/alice?${choices}`);
  await button('Add bot');
  const guests = [];
  for (const displayName of displayNames)
    guests.push(await script(roomId, `guest${guests.length}`, { displayName }));
  return { roomId, guests };
}

async function play(choices: string, ...displayNames: string[]) {
  const room = await host(choices, ...displayNames);
  for (const guest of room.guests) guest.send('room:start');
  await click('Start');
  await inPlay();
  return room;
}

/** A script hosts, and the page is its guest. */
async function visit(mode: string) {
  const roomId = newRoom();
  const owner = await script(roomId, 'owner', { mode, displayName: 'Zoë' });
  openApp(`/${roomId}/alice`);
  await button('Ready');
  // The script hears of the page on a socket of its own, and may do so later.
  await until(() => owner.room.players.length === 2);
  return { roomId, owner };
}

/** Lets the page's own clock jump, as if a time that the room has announced had passed. */
async function later(ms: number, check: () => Promise<unknown>) {
  const now = performance.now.bind(performance);
  performance.now = () => now() + ms;
  await check().finally(() => Reflect.deleteProperty(performance, 'now'));
}

describe('the people in a lobby', () => {
  it('are shown whole and as text, and a right-to-left name is isolated', async () => {
    await host('mode=party', "O'Brien <b>", 'محمد');
    await seeOnTile('guest0', "O'Brien <b>");
    expect((await tileOf('guest1')).querySelector('bdi').textContent).to.equal('محمد');
  });

  it('change their name, face and colour, but not to a name or colour in use', async () => {
    const { owner } = await visit('party');
    await click('Name and face');
    expect((await find<HTMLButtonElement>('[aria-label=Red]')).disabled).to.equal(true);
    await click('Owl');
    await click('Lime');
    await until(() => owner.room.players[1].colour === 9);
    await fill('[name=display-name]', '  ');
    await click('Done');
    await see('Nobody could see that name');
    await fill('[name=display-name]', 'Zoë');
    await click('Done');
    await until(() => /Zoë/.test(textOf(all('[role=alert]')[0] ?? document.head)));
    await fill('[name=display-name]', '李明');
    await click('Done');
    await until(() => all('dialog').length === 0 && owner.room.players[1].displayName === '李明');
    expect(owner.room.players[1].face).to.equal(6);
  });

  it('stay ready when the room is listed, and can take Ready back', async () => {
    const { owner } = await visit('versus');
    await click('Ready');
    await until(() => owner.room.players[1]?.isReady);
    owner.send('room:configure', { listed: true });
    await until(() => owner.room.listed);
    await click('Not ready');
    await until(() => !owner.room.players[1].isReady);
  });

  it('read why their Ready was cleared, until they give it again', async () => {
    const { owner } = await visit('party');
    await click('Ready');
    await until(() => owner.room.players[1].isReady);
    owner.send('room:configure', { ruleset: 'retro' });
    await see('The rules changed, so Ready was cleared.');
    await click('Ready');
    await button('Not ready');
    expect(pageText()).not.to.contain('was cleared');
  });

  it('have their wins in sight beside the longest name, on a phone’s width', async () => {
    const { guests } = await play('mode=party', 'W'.repeat(16));
    await click('Options');
    await click('Resign');
    await until(() => guests[0].room.phase === 'finished');
    await click('Lobby');
    document.querySelector<HTMLElement>('rt-app').style.width = '390px';
    const tile = await tileOf('guest0');
    const wins = tile.querySelector('[aria-label="1 win"]');
    await until(() => {
      const [outer, inner] = [tile, wins].map((each) => each.getBoundingClientRect());
      const isWithin = inner.width > 0 && inner.left >= outer.left && inner.right <= outer.right;
      return isWithin && outer.right <= 390 && tile.scrollWidth <= tile.clientWidth;
    });
  });

  it('read that a guest is away and what comes next, not that they should press Ready', async () => {
    const { guests } = await host('mode=versus', 'José');
    guests[0].drop();
    await see(/José is away\. Unless they are back in \d+ s, their seat is free\./);
    expect(pageText()).not.to.contain('to press Ready');
  });

  it('read that the host is away, and that someone will stand in', async () => {
    const { owner } = await visit('party');
    owner.drop();
    await see(/Zoë is away\..* Another player stands in as host/);
  });

  it('see a reaction by its sender’s face, unless they have hidden reactions', async () => {
    const { owner } = await visit('party');
    await click('Love');
    await find('li:has([data-member=alice]) [role=img][aria-label=Love]');
    await click('Hide reactions');
    owner.send('room:react', { emote: 'wow' });
    owner.send('room:profile', { displayName: 'Later' });
    await seeOnTile('owner', 'Later');
    expect([all('.bubble').length, settings().showsReactions]).to.deep.equal([0, false]);
  });

  it('are told when they can start without the host, and then get the button', async () => {
    const { owner } = await visit('party');
    owner.send('room:add_bot', { level: 1 });
    await click('Ready');
    await see(/Guests can start without the host in (30|2\d) s/);
    expect(all('[data-action=start-without]')).to.have.length(0);
    await later(30_000, () => button('Start without the host'));
  });
});

describe('a host', () => {
  it('sets a bot’s level, locks the room and hands the role on', async () => {
    const { guests } = await host('mode=party', 'Jo');
    const [jo] = guests;
    await click('Add bot');
    (await tileOf((await until(() => jo.room.players[2])).name)).click();
    await pick('Level', '5 · Ruthless');
    await click('Done');
    all('label')
      .find((label) => textOf(label) === 'Lock the room')
      .click();
    await see('nobody new can join');
    (await tileOf('guest0')).click();
    await click('Make host');
    await until(() => jo.room.hostPlayerId === jo.id);
    expect([jo.room.players[2].botLevel, jo.room.locked]).to.deep.equal([5, true]);
    await button('Ready');
    expect(all('rt-host-controls')).to.have.length(0);
  });

  it('keeps the controls as a watcher, and sees who waits for a seat', async () => {
    const { roomId, guests } = await host('mode=versus', 'Jo');
    const late = await script(roomId, 'late', { watch: true, wantsSeat: true });
    await seeOnTile('late', 'number 1 for a seat');
    await click('Name and face');
    await click('Give up my seat');
    await seeOnTile('alice', 'you, host, watching');
    await find('rt-host-controls');
    for (const player of [guests[0], late]) player.send('room:start');
    await click('Start');
    await until(() => late.room.phase === 'running');
  });

  it('gets a free seat by removing a duel’s guest after a round', async () => {
    const { guests } = await play('mode=versus', 'Jo');
    guests[0].send('game:resign');
    await see('You win Jo resigned.');
    await click('Lobby');
    (await tileOf('guest0')).click();
    await click('Remove');
    await see(/One free seat.* Invite a friend/);
  });

  it('pauses a party by key, resumes it, and ends it once only bots play', async () => {
    const { guests } = await host('mode=party', 'Jo');
    for (const _ of [1, 2]) await click('Add bot');
    guests[0].send('room:start');
    await click('Start');
    await inPlay();
    await sendKeys({ press: 'p' });
    await see('You paused the round');
    await sendKeys({ press: 'Enter' });
    await inPlay();
    await click('Options');
    await click('Resign');
    await see('You are out');
    expect(all('[data-action=end-round]')).to.have.length(0);
    guests[0].send('game:resign');
    guests[0].send('room:react', { emote: 'sad' });
    await until(async () => textOf(await find('rt-reaction-feed')) === 'Jo');
    await click('End the round');
    await see('The round was ended early');
  });

  it('is named as the one who paused, and is said to be away if they then drop', async () => {
    const { owner } = await visit('party');
    await click('Ready');
    await until(() => owner.room.players[1].isReady);
    owner.send('room:start');
    await inPlay();
    owner.send('game:pause');
    await see('Zoë paused the round.');
    expect(all('[data-action=resume]')).to.have.length(0);
    owner.drop();
    await see('Another player stands in as host');
  });
});

describe('a watcher', () => {
  it('of a full duel is promised no seat, but can join the queue and leave it', async () => {
    const roomId = newRoom();
    await script(roomId, 'one', { mode: 'versus' });
    const two = await script(roomId, 'two');
    await script(roomId, 'first', { watch: true, wantsSeat: true });
    openApp(`/-/watch/${roomId}`);
    await click('Ask for a seat');
    await see('Both seats are taken. You are number 2 in the queue');
    two.send('room:leave');
    await see('You are number 1 in the queue');
    await click('Just watch');
    await until(() => !pageText().includes('in the queue'));
  });

  it('of a running party asks for a free seat, and has it after the round', async () => {
    const roomId = newRoom();
    const owner = await script(roomId, 'owner', { mode: 'party' });
    const guest = await script(roomId, 'guest');
    guest.send('room:start');
    await until(() => owner.room.players[1]?.isReady);
    owner.send('room:start');
    openApp(`/-/watch/${roomId}`);
    await find('[data-player=owner]');
    await click('Options');
    await click('Ask for a seat');
    await see('You get a seat when this round ends');
    owner.drop();
    await see(/owner is away\. Unless they are back in \d+ s, they are out/);
    guest.send('game:resign');
    await button('Ready');
  });
});

describe('a certain winner', () => {
  it('is told so, and wins by stopping', async () => {
    const { guests } = await play('mode=versus&rule=score&ruleset=modern', 'Jo');
    await sendKeys({ press: ' ' });
    guests[0].send('game:resign');
    await see('You have won!');
    await click('Options');
    await click('Stop, and take the win');
    await see(/You win .*You had the best score/);
  });
});

describe('a duel that a rival leaves', () => {
  it('says so with the goals, and is reopened with one press under the same link', async () => {
    const { roomId, guests } = await play('mode=pontrix', 'José');
    guests[0].send('room:leave');
    await see(/You win José left\. Goals alice \d:\d José/);
    await click('Reopen');
    await see('One free seat');
    await script(roomId, 'next');
    await tileOf('next');
  });
});
