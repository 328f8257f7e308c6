import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import { TEN_PIECES } from '../../rules/ten/pieces.ts';
import { carelessMove } from '../support/ten.ts';
import { all, button, click, fill, find, openApp, pick, see, until } from './app.ts';

async function openFixture(name: string) {
  await openFile(await (await fetch(`/test/fixtures/v1/${name}`)).blob());
}

async function openFile(contents: BlobPart) {
  openApp('/-/replay');
  const files = new DataTransfer();
  files.items.add(new File([contents], 'replay.json'));
  await see('Open file');
  const input = (await find('rt-replay')).shadowRoot!.querySelector('input')!;
  input.files = files.files;
  input.dispatchEvent(new Event('change'));
}

describe('the replay viewer', () => {
  it('plays, pauses, steps by piece and seeks', async () => {
    await openFixture('sprint.json');
    await click('Pause');
    await fill('[type=range]', '0');
    const pieces = async () => Number((await find('[data-player]')).dataset.pieces);
    for (const name of ['Next piece', 'Next piece', 'Next piece', 'Previous piece'])
      await click(name);
    expect(await pieces()).to.equal(2);
    (await find('[type=range]')).focus();
    await sendKeys({ press: 'ArrowRight' });
    expect(await pieces()).to.equal(3);
    await fill('[type=range]', '1160');
    await click('Play');
    await see(/To go 0 Score 10394/);
  });

  it('opens a board that has ended in practice with its last piece still to play', async () => {
    await openFixture('sprint.json');
    await fill('[type=range]', '9999');
    const boardNow = () => Reflect.get(all('rt-well')[0], 'seat').field.board;
    await click('Previous piece');
    const beforeLastPiece = boardNow();
    await fill('[type=range]', '9999');
    expect(boardNow()).not.to.eql(beforeLastPiece);
    await click('Practise');
    await find('[data-own]');
    expect(boardNow()).to.eql(beforeLastPiece);
  });

  it('keeps the longest name within its picker', async () => {
    const replay = await (await fetch('/test/fixtures/v2/league-four-wide.json')).json();
    replay.seats[0].displayName = 'W'.repeat(16);
    await openFile(JSON.stringify(replay));
    const slider = await find('[aria-label="Whose board"]');
    const { host } = slider.getRootNode() as ShadowRoot;
    expect(slider.offsetWidth).to.equal((host as HTMLElement).offsetWidth);
  });

  it('shows the ball of a Pon-Trix round', async () => {
    await openFixture('short-pontrix.json');
    await pick('Speed', '2×');
    await find('.ball.flying');
  });

  it('calls a file with a wrong field damaged, in words of its own', async () => {
    const replay = await (await fetch('/test/fixtures/v1/short-pontrix.json')).json();
    await openFile(JSON.stringify({ ...replay, seed: 'none' }));
    await see(
      'Cannot open That replay is damaged, or has been changed. Download it again. Open file',
    );
  });

  it('says why a file or a link does not open', async () => {
    await openFixture('records.sqlite');
    await see('not a Red Tetris replay');
    history.pushState(null, '', '/-/replay/unknown');
    dispatchEvent(new Event('popstate'));
    await see('No such replay');
  });
});

describe('Ten by Ten', () => {
  const game = async () => Reflect.get(await find('rt-ten-board'), 'game');

  it('places a dragged piece, with a preview on the way', async () => {
    openApp('/-/ten');
    const { slots } = await game();
    const centreOf = async (selector: string) => {
      const { x, y, width, height } = (await find(selector)).getBoundingClientRect();
      return [Math.round(x + width / 2), Math.round(y + height / 2)] as [number, number];
    };
    await until(() => all('.grid')[0].clientWidth > 100);
    await sendMouse({ type: 'move', position: await centreOf('.slot') });
    await sendMouse({ type: 'down' });
    await sendMouse({ type: 'move', position: await centreOf('.grid') });
    const { length } = TEN_PIECES[slots[0]].cells;
    await until(() => all('.hint').length === length);
    await sendMouse({ type: 'up' });
    await see(`Score ${length} `);
    await click('New game');
    await click('Give up?');
    await see('Score 0 ');
  });

  it('is played to its end by keyboard, and leads to the scores and the replay', async function () {
    this.timeout(120_000);
    openApp('/-/ten');
    const key = (name: string) =>
      dispatchEvent(new KeyboardEvent('keydown', { key: name, code: name }));
    for (
      let now = await game();
      !now.ended;
      now = await until(async () => (await game()).slots.some((slot) => slot !== null) && game())
    ) {
      const { slot, x, y } = carelessMove({ ...now, m: now.grid });
      const arrows = [
        ...Array(9).fill('ArrowLeft'),
        ...Array(9).fill('ArrowUp'),
        ...Array(x).fill('ArrowRight'),
        ...Array(y).fill('ArrowDown'),
      ];
      for (const name of [`Digit${slot + 1}`, ...arrows]) key(name);
      await sendKeys({ press: 'Enter' });
      await until(async () => (await game()).step === now.step + 1);
    }
    await fill('[name=nickname]', 'keyboarder');
    await click('Enter score');
    await click('Scores');
    await click('▶ Replay of keyboarder');
    await see(/keyboarder scored \d+/);
    await click('Next piece');
    await button('Download');
  });
});

describe('the records', () => {
  it('list the boards, the duels and the recent rounds', async () => {
    openApp('/-/scores?board=sprint');
    await see('1 seat0');
    await see('0:19.45');
    for (const [list, row] of [
      ['Duels', 'seat0 4 won 1 lost'],
      ['Dig', 'Nothing here yet'],
      ['Recent', /scored|beat/],
    ] as const) {
      await (all('rt-picker').length > 0 ? pick('List', list) : click(list));
      await see(row);
    }
  });

  it('have a page of figures with charts', async () => {
    openApp('/-/stats');
    await see(/Uptime \d+h \d+m/);
    expect(all('.chart').length).to.equal(5);
  });
});
