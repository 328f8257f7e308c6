import { expect } from 'chai';
import { sendKeys } from '@web/test-runner-commands';
import { focusedElement } from '../../web/ui/focus.ts';
import { all, click, find, newRoom, openApp, pick, script, see, textOf, until } from './app.ts';
import { newPad, pressOn } from './pad.ts';

const [A, B, START, UP, DOWN, RIGHT] = [0, 1, 9, 12, 13, 15];
const pads = [0, 1, 2].map(newPad);

function plugIn(...plugged: typeof pads): void {
  navigator.getGamepads = () => plugged as unknown as Gamepad[];
  dispatchEvent(new Event('gamepadconnected'));
}

const piecesPlayed = () => all('[data-own]').map(({ dataset }) => Number(dataset.pieces));
const namesOf = (people) => people.map(({ displayName }) => displayName);

/** Alice's page, and a script that watches her room. */
async function openRoom(mode: string) {
  const roomId = newRoom();
  openApp(`/${roomId}/alice?mode=${mode}`);
  await find('rt-lobby');
  return script(roomId, 'watcher', { watch: true });
}

async function start(ownFields: number): Promise<void> {
  await click('Start');
  await until(() => all('[data-own]').length === ownFields && all('.over').length === 0);
}

describe('a sofa', () => {
  afterEach(() => plugIn());

  it('splits the keyboard for a duel, each half with its own handling', async () => {
    await openRoom('versus');
    await sendKeys({ press: 'f' });
    await find('[data-sofa="left keys"]');
    await sendKeys({ press: 'f' });
    await pick('Delay (DAS)', '50 ms');
    await pick('Repeat (ARR)', 'Instant');
    await click('Done');
    await start(2);
    const columns = () =>
      all('[data-own]').map(({ dataset }) => Number(dataset.piece.split(' ')[2]));
    const seen = new Set([columns()[1]]);
    await sendKeys({ down: 'a' });
    await until(() => seen.add(columns()[1]) && columns()[1] <= 0);
    await sendKeys({ up: 'a' });
    expect(seen.size).to.be.at.most(3);
    await sendKeys({ press: 'Space' });
    expect(piecesPlayed()).to.eql([0, 1]);
    await sendKeys({ press: 'Slash' });
    expect(piecesPlayed()).to.eql([1, 1]);
  });

  it('shows the keyboard’s player their keys, though a pad was pressed last', async () => {
    await openRoom('party');
    plugIn(pads[0]);
    await pressOn(pads[0], START);
    await find('[data-sofa]');
    await start(2);
    const help = await until(() => all('rt-key-help')[1] && all('rt-key-help'));
    expect(help.map((each) => textOf(each).split(' move')[0])).to.eql(['← →', 'Pad ← Pad →']);
  });

  it('invites one more to the screen only while the room has a seat', async () => {
    const watcher = await openRoom('versus');
    await see('One more at this screen?');
    watcher.send('room:seat', { wanted: true });
    await until(() => !textOf(document.body).includes('One more at this screen?'));
  });

  it('seats no pad that works the menus, and lets one that asks spell its name and leave', async () => {
    const watcher = await openRoom('party');
    const [idle, pad] = pads;
    plugIn(idle, pad);
    for (const button of [DOWN, RIGHT, UP, B]) await pressOn(idle, button);
    await find('dialog');
    await pressOn(idle, B);
    await pressOn(pad, START);
    await find('[data-sofa="pad 1"]');
    expect(all('[data-sofa]')).to.have.length(1);
    await pressOn(pad, START);
    (await find('[aria-label=Letters] [aria-label=A]')).focus();
    for (const button of [A, DOWN, A]) await pressOn(pad, button);
    await click('Done');
    await until(() => namesOf(watcher.room.players).join() === 'alice,Ak');
    await until(() => all('dialog').length === 0);
    await pressOn(pad, START);
    await click('Leave this seat');
    await until(() => namesOf(watcher.room.players).join() === 'alice');
  });

  it('pauses for a lost pad, gives its seat to a spare, and queues a latecomer', async () => {
    await openRoom('party');
    const [lost, spare, late] = pads;
    plugIn(lost);
    await pressOn(lost, START);
    await find('[data-sofa]');
    await start(2);
    plugIn(spare, late);
    await see('No pad for Player 2');
    await see(/Player 2 lost their pad/);
    await pressOn(spare, START);
    await pressOn(late, START);
    await see('Player 3 will join after this round');
    await pressOn(spare, START);
    await until(() => all('.over').length === 0);
    await pressOn(spare, UP);
    expect(piecesPlayed()).to.eql([0, 1]);
  });
});

describe('a TV', () => {
  afterEach(() => plugIn());

  it('pauses a pairing for a lost pad, and can pause it again', async () => {
    openApp('/-/tv');
    const { roomId } = await find<HTMLElement & { roomId: string }>('rt-invite');
    const guest = await script(roomId, 'guest');
    plugIn(pads[0]);
    await pressOn(pads[0], START);
    (await find('[data-action=tournament]')).click();
    await until(() => guest.room.match && guest.room.players.length === 2);
    guest.send('room:start');
    await start(1);
    plugIn();
    await until(() => guest.room.lostPadPlayerId === guest.room.players[1].id);
    await click('Resume');
    await until(() => guest.room.pausedByPlayerId === null);
    plugIn(pads[0]);
    await pressOn(pads[0], START);
    await until(() => guest.room.pausedByPlayerId && guest.room.lostPadPlayerId === null);
  });

  it('lets a guest host until its remote takes the role back', async () => {
    openApp('/-/tv');
    const { roomId } = await find<HTMLElement & { roomId: string }>('rt-invite');
    const guest = await script(roomId, 'guest');
    guest.send('room:host', { playerId: guest.id });
    const takeBack = await find('[data-action=take-host]');
    await until(async () => (await sendKeys({ press: 'ArrowUp' }), focusedElement() === takeBack));
    await sendKeys({ press: 'Enter' });
    await until(() => guest.room.tv.isTouched);
    expect(guest.room.hostPlayerId).to.equal(guest.room.tv.playerId);
  });
});
