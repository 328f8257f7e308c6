import { expect } from 'chai';
import { EventLog } from '../../signalling/netcode/event-log.ts';
import { settingsFrom } from '../../rules/round/settings.ts';
import '../../web/ui/stage/stage.ts';
import { after, eventsOf, fieldFrom } from '../support/pictures.ts';
import { nextFrame, textOf } from './app.ts';

const modern = { ruleset: 'modern' } as const;
const beforeQuad = fieldFrom(`${'#########i '.repeat(4)} .#########`, modern, {
  difficultClears: 3,
  streak: 2,
});

async function wellOf(...fields) {
  const well = document.body.appendChild(document.createElement('rt-well'));
  well.style.cssText = '--cell:10px;--cells:10';
  const log = new EventLog();
  for (const field of fields) {
    log.add(0, eventsOf(field));
    Object.assign(well, {
      seat: {
        id: 'p1',
        name: 'alice',
        field,
        setup: field.setup,
        events: log.recent,
        isOwn: true,
        frame: 0,
        epoch: 1,
      },
    });
    await nextFrame();
  }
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
      player: 'alice',
      pieces: '0',
      piece: 'O 0 2 15',
      own: '',
    });
  });

  it('calls out a clear, meters pending rows, and pulses near the top', async () => {
    expect(textOf(await wellOf(beforeQuad, after(beforeQuad, 'hard_drop')))).to.equal(
      'B2B ×3 Quad Combo ×2',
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

it('takes the crown from a leader who has left a round for the best score', async () => {
  const fields = [
    fieldFrom('', modern, { score: 900, ending: { reason: 'left', frame: 5 } }),
    fieldFrom('', modern, { score: 200 }),
    fieldFrom('', modern, { score: 100 }),
  ];
  const stage = document.body.appendChild(document.createElement('rt-stage'));
  stage.style.cssText = 'width:800px;height:600px';
  const view = {
    number: 1,
    settings: settingsFrom('party', { ...modern, rule: 'score' }),
    seats: fields.map((field, seat) => ({
      id: `p${seat}`,
      name: `p${seat}`,
      displayName: `p${seat}`,
      field,
      setup: field.setup,
    })),
    ownSeat: null,
    own: null,
    clock: { state: 'running' },
    frame: 9,
    pong: null,
    events: [],
  };
  Object.assign(stage, { view });
  await nextFrame();
  const labels = stage
    .shadowRoot!.querySelector('rt-board-grid')!
    .shadowRoot!.querySelectorAll('.label');
  expect([...labels].map((label) => label.querySelector('rt-text') !== null)).to.eql([
    false,
    true,
    false,
  ]);
});
