import { expect } from 'chai';
import { html, render } from 'lit';
import { openMatch } from '../../rules/round/match/play.ts';
import { announcementFor } from '../../web/app/store/announcements.ts';
import { RoundFeed } from '../../web/app/store/round-source.ts';
import '../../web/screens/room/match/awards.ts';
import '../../web/screens/room/match/match-score.ts';
import { tableOf } from '../../web/screens/room/match/table.ts';
import {
  all,
  button,
  click,
  find,
  inPlay,
  newRoom,
  openApp,
  pick,
  script,
  see,
  textOf,
  until,
} from './app.ts';

async function host(choices: string, guestCount: number) {
  const roomId = newRoom();
  openApp(`/${roomId}/alice?${choices}`);
  await button('Add bot');
  const guests = [];
  for (const name of ['bob', 'cat', 'dan'].slice(0, guestCount))
    guests.push(await script(roomId, name));
  return guests;
}

describe('a host', () => {
  it('picks an evening in one press, and its details in a dialog', async () => {
    const [bob] = await host('mode=party', 3);
    const players = (key: string) => bob.room.players.map((player) => player[key]);
    await click('Family night');
    await click('Beginner');
    await find('[aria-label="Edge +2"]');
    expect(bob.room.match).to.include({ kind: 'cup', rounds: 6, mix: true });

    await click('Together');
    await see('All against the boss, now at level 3.');
    await click('Details');
    await pick('Teams', '2');
    await until(() => players('team').join() === '0,1,1,0');
    await pick('Format', 'Winner stays');
    // The formats on the way there have wins of their own.
    await see('back of the line');
    await pick('Wins', '3');
    await see('Two play at a time, to 3 wins. The loser joins the back of the line.');
    expect([bob.room.together, bob.room.autoEdge]).to.eql([false, false]);
  });

  it('plays a pairing as a duel, holds the match, ends it, and finds it in the records', async () => {
    const guests = await host('mode=party', 2);
    await click('Details');
    await pick('Format', 'Winner stays');
    await see('back of the line');
    await click('Done');
    for (const guest of guests) guest.send('room:start');
    await click('Start');
    await inPlay();
    await see('Winner stays alice 0:0 bob');
    expect(all('[data-action=pause]')).to.eql([]);

    guests[0].send('game:resign');
    await see(/1 ?\. alice up next 1 2 ?\. cat up next 0 3 ?\. bob 0/);
    await click('Leave');
    await see('you concede the match');
    await click('Stay');
    await click('Hold');
    await see(/Wait Next: alice v cat.*You are holding it/);
    await click('End match');
    await click('End it');
    await see(/You are champion.*alice 1 win 1st bob 0 wins cat 0 wins 2nd/);
    await see(/1 ?\. alice .* 2 ?\. cat In the wings 0 rounds played/);
    guests[0].send('room:leave');
    await see(/bob 0 wins left cat 0 wins 2nd/);
    await click('Last round');
    await find('[data-action=replay]');
    await click('Leave');
    await click('Scores');
    await pick('List', 'Matches');
    await see(/alice 1 · bob 0 · cat 0 ▶ 1 Replay of round 1/);
  });
});

describe('a match', () => {
  const ids = ['Ann', 'Ben', 'Cy', 'Di', 'Ed'];
  const plan = { kind: 'bracket', wins: 1 } as const;
  const bracket = {
    ...plan,
    ...openMatch(plan, ids),
    stage: 'playing',
    round: 0,
    contestants: ids.map((id, colour) => ({ id, displayName: id, face: 0, colour })),
    championIds: [],
    next: {
      playerIds: ['Di', 'Ed'],
      mode: 'pontrix',
      startsInMs: null,
      heldById: null,
      isStalled: true,
      awayIds: ['Ed'],
    },
  };
  const stage = document.createElement('div');
  afterEach(() => (render('', stage), stage.remove()));

  it('shows its bracket after a void round, and whom it waits for', async () => {
    await host('mode=party', 0);
    const screen = await find('rt-room');
    const membership = Reflect.get(screen, 'membership');
    const players = bracket.contestants.map((each) => ({
      ...each,
      team: null,
      isConnected: each.id !== 'Ed',
    }));
    const room = { ...membership.room, wasVoided: true, match: bracket, players };
    screen.parentElement.append(stage);
    render(
      html`<rt-room .membership=${{ ...membership, room, source: new RoundFeed([]) }}></rt-room>`,
      stage,
    );

    expect(textOf(await find('[aria-current=true]'))).to.equal('Di Ed');
    await see('so it is played again');
    await see('Next: Di v Ed Quarter-finals: Pon-Trix. Ed is away. The match waits for them.');
  });

  it('deals the awards without reaching below them, which would make their card scroll', async () => {
    const match = { ...bracket, stage: 'finished', championIds: ['Ann'], totals: [] };
    document.body.append(stage);
    render(html`<div style="overflow:auto"><rt-awards .match=${match}></rt-awards></div>`, stage);
    expect((await find('[aria-label=Awards] li')).getAnimations()).to.have.length(1);
    const card = stage.firstElementChild;
    expect(card.scrollHeight).to.equal(card.clientHeight);
  });

  it('cuts the name of its stage before those of the pairing, in a narrow bar', async () => {
    document.body.append(stage);
    render(html`<rt-match-score style="width:150px" .match=${bracket}></rt-match-score>`, stage);
    await see('Di 0:0 Ed');
    const isCut = (text: HTMLElement) => text.scrollWidth > text.clientWidth;
    expect(isCut(await find('small.cut'))).to.equal(true);
    expect(all('b.cut').map(isCut)).to.eql([false, false]);
  });

  it('announces a round by its number in the match, and not in the room', () => {
    const atStartOf = (match: object | null) =>
      announcementFor(
        { event: 'game:stream' } as never,
        { room: { phase: 'running', round: 7, match } } as never,
      );
    expect(atStartOf({ ...bracket, round: 1 })).to.equal('Round 1.');
    expect(atStartOf(null)).to.equal('Round 7.');
  });

  it('places a bracket by how far each has come, so a bye costs nothing', () => {
    const places = tableOf(bracket as never).map(({ id, place }) => `${place} ${id}`);
    expect(places).to.eql(['1 Ann', '1 Ben', '1 Cy', '2 Di', '2 Ed']);
  });

  it('puts every champion of a bracket that was ended early on the top step', () => {
    const ended = { ...bracket, stage: 'finished', championIds: ['Ann', 'Di'] };
    const places = tableOf(ended as never).map(({ id, place }) => `${place} ${id}`);
    expect(places).to.eql(['1 Ann', '1 Di', '2 Ben', '2 Cy', '3 Ed']);
  });
});
