import { expect } from 'chai';
import { settingsFrom } from '../../rules/round/settings.ts';
import { Witness } from '../../web/ui/stage/happenings.ts';
import '../../web/ui/stage/well.ts';
import { after, fieldFrom } from '../support/pictures.ts';
import { nextFrame, textOf } from './app.ts';

const modern = { ruleset: 'modern' } as const;
const beforeQuad = fieldFrom(`${'#########i '.repeat(4)} .#########`, modern, {
  backToBack: true,
  streak: 2,
});

async function wellOf(...fields) {
  const well = document.body.appendChild(document.createElement('rt-well'));
  well.style.cssText = '--cell:10px;--cells:10';
  for (const field of fields) {
    Object.assign(well, {
      seat: {
        id: 'p1',
        name: 'alice',
        field,
        settings: settingsFrom('versus', modern),
        isOwn: true,
        frame: 0,
        epoch: 1,
      },
    });
    await nextFrame();
  }
  return well;
}
afterEach(() => document.querySelector('rt-well')?.remove());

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
      player: 'alice',
      pieces: '0',
      piece: 'O 0 2 15',
      own: '',
    });
  });

  it('calls out a clear, meters pending rows, and pulses near the top', async () => {
    expect(textOf(await wellOf(beforeQuad, after(beforeQuad, 'hard_drop')))).to.equal(
      'B2B Quad Combo ×2',
    );
    document.querySelector('rt-well')!.remove();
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

describe('an effect', () => {
  const cleared = after(beforeQuad, 'hard_drop');

  it('fires once, even if a correction takes the field through it again', () => {
    const witness = new Witness(beforeQuad);
    const kinds = [cleared, beforeQuad, cleared].map((field) =>
      witness.look(field, 1).map(({ kind }) => kind),
    );
    expect([kinds[0], kinds[2].filter((kind) => kind === 'lock' || kind === 'clear')]).to.eql([
      ['lock', 'clear'],
      [],
    ]);
  });

  it('that a hidden tab missed is skipped', () => {
    expect(new Witness(beforeQuad).look(cleared, 600)).to.eql([]);
  });
});
