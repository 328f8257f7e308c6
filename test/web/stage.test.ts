// How the stage lays out a round, and what it puts first.

import { expect } from 'chai';
import { html, render } from 'lit';
import type { Field } from '../../rules/field/field.ts';
import { fieldFrom } from '../support/pictures.ts';
import { all, find, see, textOf, until } from './app.ts';
import { StagedRound } from './staged-round.ts';

const modern = { ruleset: 'modern' } as const;
/** Under the room's bar on a screen of 360×640. */
const PHONE = 'width:360px;height:602px';
const DESK = 'width:1280px;height:682px';
const box = document.createElement('div');
afterEach(() => (render('', box), box.remove()));

async function draw({ view }: StagedRound, size: string, { best = null, wins = null } = {}) {
  document.body.append(box);
  render(html`<rt-stage style=${size} .view=${view} .best=${best} .wins=${wins}></rt-stage>`, box);
  await until(
    () => all('[data-player]').filter((well) => well.offsetWidth > 15).length === view.seats.length,
  );
}
const fresh = (count: number): Field[] =>
  Array.from({ length: count }, () => fieldFrom('', modern));
const heightOf = (name: string) => all(`[data-player=${name}]`)[0].offsetHeight;

describe('a phone', () => {
  it('shows the level and the best', async () => {
    await draw(new StagedRound(fresh(1), { mode: 'solo' }), PHONE, { best: 4200 });
    await see('Level 1 Best 4200');
  });

  it('gives 70 % of its height to the own board, and then its room to the living', async () => {
    const round = new StagedRound(fresh(3), { mode: 'party' });
    await draw(round, PHONE);
    expect(heightOf('Ann')).to.be.at.least(0.7 * 640);
    round.play(0, (field) => ({
      ...field,
      active: null,
      ending: { reason: 'topout', frame: 600 },
    }));
    round.frame = 720;
    await draw(round, PHONE);
    await until(() => all('[data-player=Ben]')[0]?.offsetHeight >= 280);
    expect(heightOf('Ann')).to.be.below(80);
    expect((await find('[data-own]')).dataset.piece).to.equal('');
  });
});

describe('the big figure', () => {
  const cases = [
    [{ mode: 'solo', goal: 'sprint' }, 1, ['Time 0:10', 'To go 33']],
    [{ mode: 'solo', goal: 'ultra' }, 1, ['Score 900']],
    [{ mode: 'party' }, 3, ['Alive 3/3']],
    [{ mode: 'party', rule: 'race' }, 3, ['To go 13']],
    [{ mode: 'versus' }, 2, ['2 1']],
  ] as const;
  for (const [choices, seats, figures] of cases) {
    it(`of ${Object.values(choices).join(' ')} is ${figures.join(' and ')}`, async () => {
      const field = fieldFrom('', { ...modern, ...choices }, { lines: 7, score: 900 });
      const wins = new Map(Object.entries({ Ann: 2, Ben: 1 }));
      await draw(new StagedRound(Array(seats).fill(field), choices), DESK, { wins });
      expect(all('.big, .wins').map(textOf)).to.eql(figures);
    });
  }
});

describe('the lead', () => {
  // Ann has three times Ben's score, and a third of his free rows.
  const fields = [
    fieldFrom('#......... '.repeat(12), modern, {
      score: 2999,
      pending: [{ rows: 2, due: 900, sender: 1, hole: 0 }],
    }),
    fieldFrom('#......... '.repeat(2), modern, { score: 999 }),
  ];
  for (const [rule, percent, crowns] of [
    ['survival', 25, 0],
    ['score', 75, 1],
  ] as const) {
    it(`under ${rule} follows what decides the round`, async () => {
      await draw(new StagedRound(fields, { rule }), DESK);
      expect([all('.lead i')[0].style.transform, all('.crown').length]).to.eql([
        `translateX(${percent}%)`,
        crowns,
      ]);
    });
  }
});

it('breaks no word of a long name with a crown above a board that is four wide', async () => {
  const choices = { ...modern, rule: 'score', custom: { width: 4 } } as const;
  const fields = [9, 0].map((score) => fieldFrom('', choices, { score }));
  const round = new StagedRound(fields, choices);
  round.names[0] = 'WolfgangAmadeusM';
  await draw(round, 'width:820px;height:682px');
  await find('.crown');
  const word = document.createRange();
  word.selectNodeContents(await find('.name bdi'));
  expect(new Set([...word.getClientRects()].map(({ top }) => top)).size).to.equal(1);
});
