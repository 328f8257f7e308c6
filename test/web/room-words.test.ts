// States that a real server takes a quarter of a minute or a restart to reach.

import { expect } from 'chai';
import { html, render } from 'lit';
import { resolveRules, settingsFrom } from '../../rules/round/settings.ts';
import { RoundFeed } from '../../web/app/store/round-source.ts';
import '../../web/screens/room/result/result-summary.ts';
import { describeRound } from '../../web/screens/room/round-words.ts';
import { paragraph } from '../../web/screens/room/room-words.ts';
import { renderSkillQuestion } from '../../web/screens/room/skill-question.ts';
import { button, find, newRoom, openApp, script, see, textOf } from './app.ts';

const stage = document.createElement('div');
afterEach(() => (render('', stage), stage.remove()));

function standing(displayName: string, place: number, ending: string | null, timeMs = 0) {
  const figures = { score: 0, lines: 0, pieces: 0, attack: 0, timeMs, team: null };
  return { playerId: displayName, displayName, face: 0, colour: 0, place, ending, ...figures };
}

function resultOf(reason: string, ...seats: Parameters<typeof standing>[]) {
  const firsts = seats.filter(([, place]) => place === 1);
  const winnerPlayerId = seats.length > 1 && firsts.length === 1 ? firsts[0][0] : null;
  const rule = reason === 'score' ? 'score' : 'survival';
  return {
    rule,
    reason,
    winnerPlayerId,
    goals: null,
    standings: seats.map((seat) => standing(...seat)),
  };
}

describe('a result', () => {
  // prettier-ignore
  const cases = [
    [resultOf('topout', ['me', 1, null], ['Jo', 2, 'topout']), 'Jo topped out.'],
    [resultOf('topout', ['me', 2, 'resigned'], ['Jo', 1, null]), 'You resigned.'],
    [resultOf('timeout', ['me', 2, 'timeout'], ['Jo', 1, null]), 'You stayed away too long.'],
    [resultOf('left', ['me', 1, null], ['Jo', 2, 'topout']), 'Jo left.'],
    [resultOf('timeout', ['me', 1, 'timeout'], ['Jo', 1, 'timeout']), 'Both stayed away too long.'],
    [resultOf('score', ['me', 2, 'topout'], ['Jo', 1, 'left']), 'Jo had the best score.'],
    [resultOf('score', ['me', 1, 'topout'], ['Jo', 2, 'resigned']), 'Jo resigned. You had the best score.'],
    [resultOf('score', ['me', 1, 'topout'], ['Jo', 1, 'topout']), 'The best scores are equal.'],
    [resultOf('topout', ['me', 3, 'left'], ['Jo', 2, 'topout'], ['Al', 1, null]), 'Jo topped out. Al lasted longest.'],
    [resultOf('timeout', ['me', 2, 'topout', 3], ['Jo', 2, 'timeout', 9], ['Al', 1, null]), 'Jo stayed away too long. Al lasted longest.'],
    [resultOf('topout', ['me', 1, 'topout']), 'You topped out.'],
  ] as const;
  for (const [result, why] of cases) {
    it(`says “${why}”`, async () => {
      document.body.append(stage);
      render(
        html`<rt-result-summary .result=${result} .playerId=${'me'}></rt-result-summary>`,
        stage,
      );
      expect(textOf(await find('.why'))).to.equal(why);
    });
  }
});

describe('a room', () => {
  /** The page's real membership of a duel, in which the owner is a script. */
  async function join() {
    const roomId = newRoom();
    await script(roomId, 'owner', { mode: 'versus' });
    openApp(`/${roomId}/alice`);
    await button('Ready');
    return Reflect.get(await find('rt-room'), 'membership');
  }

  /** Draws the room as it would be after these changes, with no round to show. */
  async function showWith(membership, changes: object) {
    const changed = {
      ...membership,
      source: new RoundFeed([]),
      room: { ...membership.room, ...changes },
    };
    const screen = await find('rt-room');
    screen.parentElement.append(stage);
    render(html`<rt-room .membership=${changed}></rt-room>`, stage);
  }

  it('shows a result that has outlived its boards', async () => {
    const membership = await join();
    const result = resultOf('topout', ['Al', 1, null], ['Jo', 2, 'resigned']);
    await showWith(membership, { phase: 'finished', result });
    await see('Al wins Jo resigned.');
  });

  it('says that the server stopped during the last round', async () => {
    await showWith(await join(), { wasVoided: true });
    await see('The server stopped during the last round');
  });

  it('asks how well someone plays until it has seen them play, whoever played last', async () => {
    const membership = await join();
    const isAsked = (isRated: boolean) => {
      const players = membership.room.players.map((player) => ({ ...player, isRated }));
      const room = { ...membership.room, autoEdge: true, wasVoided: !isRated, players };
      return renderSkillQuestion({ ...membership, room }) !== '';
    };
    expect([false, true].map(isAsked)).to.eql([true, false]);
  });

  it('shows a handicap that a script has set', async () => {
    const roomId = newRoom();
    const owner = await script(roomId, 'owner', { mode: 'versus' });
    owner.send('room:configure', { handicaps: { [owner.id]: 50 } });
    openApp(`/${roomId}/alice`);
    await find('[data-member=owner] [aria-label="Takes 50% of the rows sent"]');
  });

  it('tells a stand-in host so', async () => {
    const membership = await join();
    await showWith(membership, { hostPlayerId: membership.playerId });
    await see('You stand in as host until owner is back');
  });

  it('tells the first to finish a race that they win, and not that they are out', async () => {
    const membership = await join();
    const fields = ['goal', null].map((reason) => ({ ending: reason && { reason }, setup: {} }));
    const wordsFor = (certainWinnerId: string) => {
      const view = {
        own: fields[0],
        seats: fields.map((field) => ({ field })),
        rules: resolveRules(settingsFrom('versus', { rule: 'race' })),
      };
      const room = { ...membership.room, certainWinnerId };
      render(paragraph(describeRound({ ...membership, room }, view as never)), stage);
      return stage.textContent.replaceAll(/\p{Cf}/gu, '');
    };
    expect([membership.playerId, membership.room.hostPlayerId].map(wordsFor)).to.eql([
      'You reached the goal. Still playing: 1. You win.',
      'You reached the goal. Still playing: 1. owner wins.',
    ]);
  });

  it('draws an empty seat with a face that no player has', async () => {
    const roomId = newRoom();
    await script(roomId, 'owner', { mode: 'party', face: 2 });
    openApp(`/${roomId}/alice`);
    await find('[data-member=alice]');
    const { shadowRoot } = await find('rt-line-up');
    const faces = [...shadowRoot.querySelectorAll('rt-face')].map((face) =>
      Reflect.get(face, 'index'),
    );
    expect(new Set(faces).size).to.equal(3);
  });

  it('warns a duellist of the last drop, and no sooner', async () => {
    const membership = await join();
    const wordsAt = (dropsLeft: number) => {
      const players = membership.room.players.map((player) => ({ ...player, dropsLeft }));
      const view = { own: { ending: null }, seats: [] };
      render(
        paragraph(
          describeRound({ ...membership, room: { ...membership.room, players } }, view as never),
        ),
        stage,
      );
      return stage.textContent;
    };
    expect([1, 0].map(wordsAt)).to.deep.equal([
      '',
      'If your connection drops again, you lose this round.',
    ]);
  });
});
