import { expect } from 'chai';
import { visibleRows } from '../../rules/field/board.ts';
import type { Field } from '../../rules/field/field.ts';
import type { BoardElement } from '../../web/ui/board/board.ts';
import { cellStyle } from '../../web/ui/stage/layout.ts';
import { claimFrame, drawFirst, drawSoon } from '../../web/ui/frame-queue.ts';
import { seatsOf } from '../../web/ui/stage/seat.ts';
import '../../web/ui/stage/stage.ts';
import { Well } from '../../web/ui/stage/well.ts';
import { after, fieldFrom, withPenalty } from '../support/pictures.ts';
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
afterEach(() => document.querySelector('rt-well, rt-stage, rt-board')?.remove());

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

  it('shows the right blocks after each lock, clear and penalty, and after a seek back', async () => {
    const start = fieldFrom('#########i #########i .#.######i ##.......i', modern);
    const steps: ((field: Field) => Field)[] = [
      (field) => after(field, 'hard_drop'),
      (field) => after(withPenalty(field, { rows: 2, due: 0, sender: 1, hole: 3 }), 'hard_drop'),
      (field) => after(field, 'hard_drop'),
      () => start,
    ];
    const board = document.body.appendChild(document.createElement('rt-board')) as BoardElement;
    board.style.cssText = cellStyle(10);
    let field = start;
    for (const step of [() => start, ...steps]) {
      board.board = (field = step(field)).board;
      await board.updateComplete;
      const origin = board.getBoundingClientRect();
      const rows = Array.from({ length: 20 }, () => Array<string>(10).fill('.'));
      for (const cell of board.shadowRoot!.querySelectorAll('#stack .cell')) {
        const { left, top } = cell.getBoundingClientRect();
        rows[(top - origin.top) / 10][(left - origin.left) / 10] = cell.classList[1];
      }
      expect(rows.map((row) => row.join(''))).to.eql(visibleRows(field.board));
    }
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

describe('the frame queue', () => {
  /** What has been drawn by the end of each of the next frames. */
  async function drawnIn(frames: number, beforeEach = () => {}): Promise<string[]> {
    let drawn = '';
    const [a, b, own] = ['a', 'b', 'O'].map((name) => () => (drawn += name));
    [a, b, a].forEach(drawSoon);
    drawFirst(own);
    const seen = [];
    while (seen.length < frames) {
      beforeEach();
      await new Promise(requestAnimationFrame);
      seen.push(drawn);
    }
    return seen;
  }
  beforeEach(() => new Promise<void>(drawSoon));

  it('draws one thing a frame, each once, and the player’s own first', async () => {
    expect(await drawnIn(4)).to.eql(['O', 'Oa', 'Oab', 'Oab']);
  });

  it('gives way to a piece that moves, but for no more than two frames', async () => {
    expect((await drawnIn(9, claimFrame)).join()).to.equal(',,O,O,O,Oa,Oa,Oa,Oab');
  });
});
