import { expect } from 'chai';
import type { Field } from '../../rules/field/field.ts';
import { cellStyle } from '../../web/ui/stage/layout.ts';
import { seatsOf } from '../../web/ui/stage/seat.ts';
import '../../web/ui/stage/stage.ts';
import { Well } from '../../web/ui/stage/well.ts';
import { fieldFrom } from '../support/pictures.ts';
import { all, find, nextFrame, textOf } from './app.ts';
import { StagedRound } from './staged-round.ts';

const modern = { ruleset: 'modern' } as const;

async function wellOf(field: Field) {
  const well = document.body.appendChild(document.createElement('rt-well'));
  well.style.cssText = cellStyle(10);
  Object.assign(well, { seat: seatsOf(new StagedRound([field]).view, [])[0] });
  await nextFrame();
  return well;
}
afterEach(() => document.querySelector('rt-well, rt-stage')?.remove());

describe('a board', () => {
  it('draws its blocks, and the ghost where the piece will land', async () => {
    const well = await wellOf(
      fieldFrom('..oo...... ..oo...... .......... .......... X.#.......', modern),
    );
    const board = well.shadowRoot!.querySelector('rt-board')!;
    const cellAt = (selector: string) => {
      const [{ left, top }, origin] = [
        board.shadowRoot!.querySelector(selector)!.getBoundingClientRect(),
        board.getBoundingClientRect(),
      ];
      return [(left - origin.left) / 10, (top - origin.top) / 10];
    };
    expect(['#piece i', '#ghost i', '.X', '.J'].map(cellAt)).to.eql([
      [2, 15],
      [2, 17],
      [0, 19],
      [2, 19],
    ]);
    expect(Object.assign({}, well.dataset)).to.eql({
      player: 'Ann',
      pieces: '0',
      piece: 'O 0 2 15',
      own: '',
    });
  });

  it('meters pending rows, and pulses near the top', async () => {
    const { shadowRoot } = await wellOf(
      fieldFrom('#......... '.repeat(17), modern, {
        pending: [{ rows: 3, due: 9, sender: 1, hole: 0 }],
      }),
    );
    expect([
      shadowRoot!.querySelector('.meter')!.clientHeight,
      shadowRoot!.querySelector<HTMLElement>('.danger')!.hidden,
    ]).to.eql([30, false]);
  });
});

for (const [choices, words] of [
  [{ mode: 'party', rule: 'score' }, ['Done', 'Out']],
  [{ mode: 'pontrix' }, ['Done', 'Out']],
  [{ mode: 'party', rule: 'survival' }, ['Out', 'Out']],
] as const) {
  it(`signs two full boards ${words.join(' and ')} in ${Object.values(choices).join(' ')}`, async () => {
    const ending = { reason: 'topout', frame: 5 } as const;
    const fields = [900, 200].map((score) => fieldFrom('', modern, { score, ending }));
    const signs = [];
    for (const seat of seatsOf(new StagedRound(fields, choices).view, [])) {
      const well = document.body.appendChild(Object.assign(new Well(), { seat }));
      signs.push(textOf(await find('.sign')));
      well.remove();
    }
    expect(signs).to.eql(words);
  });
}

it('takes the crown from a leader who has left a round for the best score', async () => {
  const fields = [
    fieldFrom('', modern, { score: 900, ending: { reason: 'left', frame: 5 } }),
    fieldFrom('', modern, { score: 200 }),
    fieldFrom('', modern, { score: 100 }),
  ];
  const stage = document.body.appendChild(document.createElement('rt-stage'));
  stage.style.cssText = 'width:800px;height:600px';
  const { view } = new StagedRound(fields, { mode: 'party', rule: 'score' }, null);
  Object.assign(stage, { view: { ...view, frame: 9 } });
  await find('.label');
  const labels = all('.label');
  expect(labels.map((label) => label.querySelector('rt-text') !== null)).to.eql([
    false,
    true,
    false,
  ]);
});
