import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { trackPersonalBests } from '../../web/app/effects/personal-bests.ts';
import { RoundFeed } from '../../web/app/store/round-source.ts';
import { Store } from '../../web/app/store/store.ts';
import { describeRanking } from '../../web/screens/room/result/ranking-words.ts';
import { after, fieldFrom } from '../support/pictures.ts';
import {
  button,
  click,
  inPlay,
  openApp,
  picked,
  own,
  playSolo,
  see,
  textOf,
  until,
  skipHelp,
} from './app.ts';
import { StagedRound } from './staged-round.ts';

const keep = (name: string, entries: object) =>
  localStorage.setItem(`red-tetris:${name}`, JSON.stringify({ ...entries, version: 1 }));
const keptBest = (key: string) => JSON.parse(localStorage.getItem('red-tetris:bests') ?? '{}')[key];

/** Drops one piece at a person's pace, and gives the score. */
async function dropOne(): Promise<number> {
  const { y } = own();
  await until(() => own().y > y);
  await sendKeys({ press: ' ' });
  const [, score] = await until(() => /Score ([1-9]\d*)/.exec(textOf(document.body)));
  return Number(score);
}

describe('a personal best', () => {
  it('is raised by a run that is restarted', async () => {
    skipHelp();
    keep('bests', { 'modern/endless': 5 });
    await playSolo('ruleset=modern');
    await see('Best 5 ');
    const score = await dropOne();
    await sendKeys({ press: 'r' });
    await see(`Best ${score} `);
  });

  for (const [before, isRaised] of [
    [5, true],
    [9000, false],
  ] as const) {
    it(`of ${before} is ${isRaised ? 'raised' : 'not lowered'} by a run that is left`, async () => {
      keep('bests', { 'modern/endless': before });
      await playSolo('ruleset=modern');
      const score = await dropOne();
      await click('Leave');
      expect(keptBest('modern/endless')).to.equal(isRaised ? score : before);
    });
  }

  it('is not raised by a run against the clock that was paused and restarted', async () => {
    await playSolo('goal=ultra');
    await dropOne();
    await sendKeys({ press: 'Escape' });
    await button('Resume');
    await sendKeys({ press: 'r' });
    await until(() => own().pieces === 0);
    await inPlay();
    expect(keptBest('modern/ultra')).to.equal(undefined);
  });
});

it('notes a sprint’s split at the clear that passes it, and only once', () => {
  const settings = { mode: 'solo', ruleset: 'modern', goal: 'sprint' } as const;
  const field = fieldFrom('oo........ oo########', settings, { lines: 9, frame: 500 });
  const [round, feed, store] = [new StagedRound([field], settings), new RoundFeed(), new Store()];
  const visit = new AbortController();
  trackPersonalBests(store, feed, visit.signal);
  feed.show(round.view);
  round.play(0, (own) => after(own, 'hard_drop'));
  feed.show(round.view);
  round.play(0, (own) => after({ ...own, frame: 600 }, 'hard_drop'));
  feed.show(round.view);
  expect(store.state.splits).to.eql([{ lines: 10, frames: 500, gap: null }]);
  visit.abort();
});

describe('a solo result', () => {
  it('that was paused against the clock says so, and is no best', async () => {
    await playSolo('goal=ultra');
    await sendKeys({ press: 'Escape' });
    await click('Resume');
    await inPlay();
    await until(async () => (await sendKeys({ press: ' ' }), !own().type));
    await see('Not ranked: the clock was stopped by a pause');
    expect(textOf(document.body)).not.to.contain('New best!');
    expect(keptBest('modern/ultra')).to.equal(undefined);
  });

  it('below the first says what its rank is counted among', () => {
    expect(describeRanking({ rank: 3, unranked: null })).to.equal(
      'Rank 3 on this server, among everyone’s bests, yours included.',
    );
  });
});

describe('what the browser has stored', () => {
  it('gives the menu its choices, and a damaged one costs no other', async () => {
    keep('menu', {
      solo: { mode: 'solo', ruleset: 'modern', goal: 'marathon', level: 'high', bot: 2 },
      versus: 7,
    });
    openApp('/');
    expect([await picked('Goal'), await picked('Level')]).to.eql(['Marathon', '1']);
  });
});
