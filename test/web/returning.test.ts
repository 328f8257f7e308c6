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
  playSolo,
  reopenApp,
  script,
  see,
  textOf,
  until,
} from './app.ts';
import { goOffline, hearFromServer } from './sockets.ts';

/** A room that a script hosts, with the page in it as alice. */
async function visit(mode: string) {
  const roomId = newRoom();
  const host = await script(roomId, 'host', { mode });
  openApp(`/${roomId}/alice`);
  await until(() => host.room.players[1]);
  await find('rt-room');
  return { roomId, host };
}

async function startRound(host): Promise<void> {
  await click('Ready');
  await until(() => host.room.players.slice(1).every(({ isReady }) => isReady));
  host.send('room:start');
  await inPlay();
}

async function leave(host): Promise<void> {
  await click('Leave');
  await until(() => host.room.players.length === 1);
}

const keptTokens = () => JSON.parse(localStorage.getItem('red-tetris:seats')!);

describe('whoever comes back has their standing', () => {
  const ways = {
    'by their link': (roomId) => reopenApp(`/${roomId}/alice`),
    'by a link with another name': (roomId) => reopenApp(`/${roomId}/alicia`),
    async 'by the invite'(roomId) {
      reopenApp(`/${roomId}`);
      await see('You were here as alice');
      await fill('[name=nickname]', 'alice');
      await click('Join');
    },
    async 'by the code, under another name'(roomId) {
      await fill('[name=nickname]', 'Alice B.');
      await fill('[aria-label^=Room]', roomId);
      await click('Join');
    },
  };
  for (const [how, comeBack] of Object.entries(ways)) {
    it(how, async () => {
      const { roomId, host } = await visit('party');
      host.send('room:configure', { handicaps: { p2: 150 } });
      await until(() => host.room.players[1].handicap === 150);
      await leave(host);
      await comeBack(roomId);
      expect((await until(() => host.room.players[1])).handicap).to.equal(150);
    });
  }

  it('but a second tab under another name is a second player', async () => {
    const { roomId, host } = await visit('party');
    openApp(`/${roomId}/bob`);
    await until(() => host.room.players[2]);
    expect(host.room.players.map(({ name }) => name)).to.eql(['host', 'alice', 'bob']);
  });

  it('and a second tab under the same name takes the seat over', async () => {
    const { roomId } = await visit('party');
    openApp(`/${roomId}/alice`);
    await see('Seat taken over');
  });

  it('also a TV, whose reload gets through a locked door', async () => {
    const roomId = newRoom();
    const host = await script(roomId, 'host', { mode: 'party' });
    openApp(`/-/watch/${roomId}`);
    await find('rt-room');
    host.send('room:configure', { locked: true });
    await until(() => host.room.locked);
    await click('Leave');
    await until(() => host.room.watchers.length === 0);
    reopenApp(`/-/watch/${roomId}`);
    expect((await until(() => host.room.watchers[0])).id).to.equal('p2');
  });

  it('and waits for a seat without being asked, if theirs has been taken', async () => {
    const { roomId, host } = await visit('versus');
    await leave(host);
    await script(roomId, 'other');
    reopenApp(`/${roomId}/alice`);
    expect(await until(() => host.room.watchers[0])).to.include({ id: 'p2', wantsSeat: true });
  });

  it('without a touch, if their seat was given up while they were offline', async () => {
    const { roomId, host } = await visit('party');
    const goOnline = goOffline();
    await see('This page will go back in by itself');
    expect(textOf(document.body)).not.to.contain('seat is held');
    // Leaving in their name frees the seat as running out of time does, without the wait.
    const standIn = await script(roomId, 'alice', { token: keptTokens()[`${roomId}/alice`] });
    standIn.send('room:leave');
    await until(() => host.room.players.length === 1);
    goOnline();
    expect((await until(() => host.room.players[1])).id).to.equal('p2');
  });
});

describe('the host’s door', () => {
  it('stays shut to a removed guest who reloads', async () => {
    const { host } = await visit('party');
    host.send('room:remove', { playerId: 'p2' });
    await see('The host has removed you');
    reopenApp();
    await see('The host has removed you');
    expect(host.room.players.length).to.equal(1);
  });

  it('says that it is locked, and lets in once it is not', async () => {
    const roomId = newRoom();
    const host = await script(roomId, 'host', { mode: 'party' });
    host.send('room:configure', { locked: true });
    await until(() => host.room.locked);
    openApp(`/${roomId}/alice`);
    await see('The host has locked this room');
    host.send('room:configure', { locked: false });
    await until(() => !host.room.locked);
    await click('Try again');
    await button('Ready');
  });
});

describe('a room that has gone', () => {
  it('is not made again by a guest’s link, until they ask for one of its kind', async () => {
    const { roomId, host } = await visit('party');
    await leave(host);
    host.send('room:leave');
    await script(newRoom(), 'host', { mode: 'party' });
    reopenApp(`/${roomId}/alice`);
    await see('This room has gone');
    await click('Open a new room');
    await button('Add bot');
    expect(location.search).to.equal('?mode=party');
  });

  it('is made again by a link that was last used on another day', async () => {
    const key = `${newRoom()}/alice`;
    const past = { displayName: 'alice', mode: 'versus', joinedAt: Date.now() - 86_400_000 };
    localStorage.setItem('red-tetris:seats', JSON.stringify({ [key]: 'old', version: 1 }));
    localStorage.setItem('red-tetris:visits', JSON.stringify({ [key]: past, version: 1 }));
    openApp(`/${key}`);
    await button('Add bot');
  });

  it('says so if it was a solo round, whose link still starts another', async () => {
    const roomId = newRoom();
    openApp(`/${roomId}/alice?mode=solo`);
    await inPlay();
    const goOnline = goOffline();
    const standIn = await script(roomId, 'alice', { token: keptTokens()[`${roomId}/alice`] });
    standIn.send('room:leave');
    await script(newRoom(), 'host', { mode: 'party' });
    goOnline();
    await see('Your round has gone');
    await button('New round');
    reopenApp();
    await inPlay();
  });
});

describe('a closed duel', () => {
  it('tells whoever was away too long, shows the result, and lets them in once it is reopened', async () => {
    const { host } = await visit('versus');
    await startRound(host);
    // A fourth drop ends the duel as a long absence does, without the wait.
    for (let drops = 0; drops < 4; drops++) {
      await until(() => host.room.players[1].isConnected && all('.badge.away').length === 0);
      const goOnline = goOffline();
      await until(() => !host.room.players[1]?.isConnected && all('.badge.away').length > 0);
      goOnline();
    }
    await see('You were away too long, so the room closed');
    await see('host wins');
    reopenApp();
    await see('host wins');
    host.send('room:reopen');
    await button('Ready');
  });
});

it('keeps a solo pause that was made without a connection, until the player resumes', async () => {
  await playSolo();
  const room = await find('rt-room');
  const goOnline = goOffline();
  await find('.badge.away');
  await sendKeys({ press: 'Escape' });
  goOnline();
  await until(() => Reflect.get(room, 'membership').room.pausedByPlayerId);
  await click('Resume');
  await inPlay();
});

it('shows a notice for as long as the server is not storing', async () => {
  openApp('/');
  await see(/Red Tetris \d/);
  await click('Play');
  await inPlay();
  hearFromServer('server:storing', { storing: false });
  await see('can’t save results');
  hearFromServer('server:storing', { storing: true });
  await until(() => all('aside[aria-label=Server]').length === 0);
});

it('reads out a result that came while the page was cut off', async () => {
  const { host } = await visit('versus');
  await startRound(host);
  const announcement = await until(() => all('[role=status]').at(-1));
  expect(textOf(announcement)).to.equal('Round 1.');
  const goOnline = goOffline();
  await until(() => !host.room.players[1].isConnected);
  host.send('game:resign');
  await until(() => host.room.result);
  goOnline();
  await until(() => textOf(announcement) === 'You win.');
});

it('reads out the champion of a match that ended while the page was cut off', async () => {
  const { host } = await visit('versus');
  host.send('room:configure', { match: { kind: 'firstTo', wins: 2 } });
  await until(() => host.room.match);
  await see('First to 2');
  await startRound(host);
  const goOnline = goOffline();
  await until(() => !host.room.players[1].isConnected);
  host.send('room:leave');
  goOnline();
  await until(() => textOf(all('[data-announcement]')[0]) === 'The match goes to alice.');
});

it('reads out no round and no old result to someone who comes between two rounds', async () => {
  const roomId = newRoom();
  const [host, guest] = [
    await script(roomId, 'host', { mode: 'party' }),
    await script(roomId, 'guest'),
  ];
  guest.send('room:start');
  await until(() => host.room.players[1]?.isReady);
  host.send('room:start');
  await until(() => guest.room.phase === 'running');
  guest.send('game:resign');
  await until(() => host.room.result);
  openApp(`/${roomId}/alice`);
  await find('rt-board');
  expect(textOf(all('[data-announcement]')[0])).to.equal('');
});
