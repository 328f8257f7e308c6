// Knockouts, Race, teams and edges, drawn from fields that are made by hand.

import { expect } from 'chai';
import { html, render } from 'lit';
import { MODES } from '../../rules/round/mode.ts';
import { settingsFrom, setupFor, resolveRules } from '../../rules/round/settings.ts';
import '../../web/screens/room/result/result-summary.ts';
import { describeRound } from '../../web/screens/room/round-words.ts';
import { fieldFrom } from '../support/pictures.ts';
import { all, find, see, textOf, until } from './app.ts';

const roundMode = MODES.party;
const box = document.createElement('div');
afterEach(() => (render('', box), box.remove()));

/** Each seat is its choices, and what differs from a fresh field. */
function viewOf(rule, frame: number, ownSeat: number | null, ...given: [object, object][]) {
  const settings = settingsFrom('party', { ruleset: 'modern', rule });
  const seats = given.map(([choices, changes], index) => {
    const setup = setupFor(settings, choices);
    const field = {
      ...fieldFrom('', { ruleset: 'modern' }),
      setup,
      deadline: setup.timeLimit,
      ...changes,
    };
    const name = ['Ann', 'Ben', 'Cy'][index];
    return { id: name, name, displayName: name, face: 0, colour: index, setup, field };
  });
  const own = seats[ownSeat]?.field ?? null;
  return {
    number: 1,
    settings,
    rules: resolveRules(settings),
    seats,
    ownSeat,
    own,
    clock: { state: 'running' },
    frame,
    pong: null,
    events: [],
  };
}

function show(content) {
  document.body.append(box);
  render(content, box);
}
const draw = (view, sights = null) =>
  show(
    html`<rt-stage style="width:800px;height:600px" .view=${view} .sights=${sights}></rt-stage>`,
  );

describe('the boards of a party', () => {
  const falls = [{ frame: 6000, by: 1 }];

  it('count a fallen player down, say who did it, and then show the shield', async () => {
    draw(viewOf('knockouts', 6060, 0, [{}, { falls, active: null }], [{}, { lines: 2 }], [{}, {}]));
    await see('2 Knocked out by Ben Attacks count double');
    await see('Points 0 Place 3rd Left 0:19');
    draw(viewOf('knockouts', 6300, 0, [{}, { falls }], [{}, {}], [{}, {}]));
    await see('Safe from attacks');
  });

  it('give watchers the teams’ points, the clock and the latest knockout', async () => {
    draw(
      viewOf(
        'knockouts',
        6060,
        null,
        [{ team: 0 }, { falls }],
        [{ team: 1 }, { lines: 2 }],
        [{ team: 0 }, { lines: 1 }],
      ),
    );
    await see('▲ Orange 14 ● Blue 1 0:19 Ben knocked out Ann');
  });

  it('show a beginner their shorter race, and a place for the piece', async () => {
    draw(viewOf('race', 0, 0, [{ edge: 2 }, { lines: 5 }], [{}, { lines: 3 }], [{}, {}]));
    await see(/Ann \+2.*To go 7 Place 1st Left 3:00.*Ben 3\/20/);
    await until(() => all('#suggestion i').length === 4);
  });

  it('make buttons of only those who can be targeted', async () => {
    const view = viewOf('survival', 0, 0, [{ team: 0 }, {}], [{ team: 0 }, {}], [{ team: 1 }, {}]);
    draw(view, { rivalIds: ['Cy'], targetId: null, attackerIds: [] });
    await find('button.seat');
    expect(all('button.seat b').map(textOf)).to.eql(['Cy']);
  });
});

it('warns a player with an edge for the last 10 s before an idle timeout', () => {
  const membership = { room: { players: [], watchers: [] }, roundMode, sofa: [] };
  const wordsAt = (seconds: number) =>
    describeRound(
      membership as never,
      viewOf('survival', seconds * 60, 0, [{ edge: 1 }, {}]) as never,
    );
  expect([9, 13].map(wordsAt)).to.eql([[], ['Make a move, or you are out in 7 s.']]);
});

it('warns each idle player at a shared screen by name', () => {
  const seats: [object, object][] = [0, 600, 120].map((idleSince) => [{ edge: 1 }, { idleSince }]);
  const views = seats.map((_, seat) => viewOf('survival', 780, seat, ...seats));
  const source = { players: views.map((view) => ({ view: () => view })) };
  const room = { players: [], watchers: [] };
  const shared = { ...views[1], sharedSeats: [0, 1, 2] };
  show(describeRound({ room, roundMode, source, sofa: [] } as never, shared as never));
  expect(box.textContent).to.equal(
    'Ann: move, or you are out in 7 s.Cy: move, or you are out in 9 s.',
  );
});

describe('under Best score, someone who has topped out', () => {
  const ending = { reason: 'topout', frame: 60 };
  const room = { players: [{ id: 'Ann' }], watchers: [] };
  // prettier-ignore
  const cases: [string, [object, object][], object, string][] = [
    ['ahead', [[{}, { ending, score: 900 }], [{}, { score: 100 }]], {}, 'You are done, and lead with 900. You win unless someone catches up.'],
    ['behind', [[{}, { ending, score: 900 }], [{}, { score: 901 }]], {}, 'You are out.'],
    ['in the team that leads', [[{ team: 0 }, { ending, score: 900 }], [{ team: 1 }, {}]], {}, 'You are done. Blue leads with 900, and wins unless it is caught.'],
    ['beside the leader', [[{}, { ending }], [{}, { ending, score: 900 }], [{}, {}]], { sharedSeats: [0, 1] }, 'Ben leads with 900, and wins unless someone catches up.'],
  ];
  for (const [where, seats, shared, words] of cases) {
    it(`${where} reads “${words}”`, () => {
      const membership = { room, roundMode, playerId: 'Ann', source: { players: [] }, sofa: [] };
      const view = { ...viewOf('score', 120, 0, ...seats), ...shared };
      show(describeRound(membership as never, view as never));
      expect(box.textContent).to.equal(`${words}Still playing: 1.`);
    });
  }
});

describe('a result', () => {
  const standing = (playerId: string, place: number, changes = {}) => ({
    playerId,
    displayName: playerId,
    face: 0,
    colour: 0,
    place,
    team: null,
    edge: 0,
    ending: null,
    score: 0,
    lines: 0,
    pieces: 0,
    attack: 0,
    timeMs: 0,
    points: 0,
    knockouts: 0,
    falls: 0,
    ...changes,
  });
  // prettier-ignore
  const cases = [
    [{ rule: 'knockouts', reason: 'score', stopped: 'time' }, [{ points: 31, knockouts: 2, falls: 1 }, {}], /Time was up\. Ann had the most points\. Player Points KOs Falls.* Ann 31 2 1/],
    [{ rule: 'race', reason: 'goal', stopped: 'time' }, [{ ending: 'goal' }, {}], /Ann finished first\./],
    [{ rule: 'survival', reason: 'timeout' }, [{}, { ending: 'timeout', wasIdle: true }], /Ben made no move for too long\./],
    [{ rule: 'score', reason: 'score' }, [{ team: 1, sidePoints: 9 }, { team: 0, sidePoints: 4 }], /Orange wins.*Orange 9 ● Blue 4/],
  ] as const;
  for (const [ending, [ann, ben], words] of cases) {
    it(`under ${ending.rule} says ${words}`, async () => {
      const standings = [standing('Ann', 1, ann), standing('Ben', 2, ben)];
      const result = { ...ending, winnerPlayerId: 'Ann', standings };
      show(html`<rt-result-summary .result=${result}></rt-result-summary>`);
      await see(words);
    });
  }
});
