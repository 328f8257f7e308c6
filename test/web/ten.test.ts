import { expect } from 'chai';
import { openingGame, placePiece } from '../../rules/ten/game.ts';
import { EMPTY_GRID } from '../../rules/ten/grid.ts';
import { TEN_PIECES } from '../../rules/ten/pieces.ts';
import '../../web/screens/ten/ten-board.ts';
import { carelessMove } from '../support/ten.ts';
import { all, find, openApp, see, until, textOf } from './app.ts';
import { plugInPad, press } from './pad.ts';

const post = async (route: string) =>
  (await fetch(`/-/api/ten/${route}`, { method: 'POST' })).json();

async function playToTheEnd() {
  let game = await post('new-game');
  while (!game.ended) {
    const { slot, x, y } = carelessMove(game);
    game = await post(`play/${game.id}/${game.step}/${slot}/${x}/${y}`);
  }
  return game;
}

describe('the end card of Ten by Ten', () => {
  const realSetInterval = setInterval;
  afterEach(() => (window.setInterval = realSetInterval));

  it('follows its rank down when a rival enters a better score', async () => {
    const games = [await playToTheEnd()];
    while (games.at(-1).score === games[0].score) games.push(await playToTheEnd());
    const [worse, better] = [games[0], games.at(-1)].sort((a, b) => a.score - b.score);
    const { rank } = await post(`highscore/${worse.id}/earlier`);
    localStorage['red-tetris:ten'] = JSON.stringify({ version: 1, ...worse, enteredAs: 'earlier' });
    window.setInterval = (task, ms) => realSetInterval(task, ms / 50);
    openApp('/-/ten');
    await see(`Rank ${rank} on this server`);
    await post(`highscore/${better.id}/later`);
    await see(`Rank ${rank + 1} on this server`);
  });
});

describe('a kept game of Ten by Ten', () => {
  const realFetch = fetch;
  const keptId = () => JSON.parse(localStorage['red-tetris:ten']).id;
  beforeEach(() => (localStorage['red-tetris:ten'] = JSON.stringify({ version: 1, id: 'kept' })));
  afterEach(() => (window.fetch = realFetch));

  it('is replaced once the server no longer has it', async () => {
    openApp('/-/ten');
    await see('Your last game has expired');
    await until(() => keptId() !== 'kept');
  });

  it('is not given up when the server merely fails', async () => {
    window.fetch = async (url: string, init) =>
      url.includes('/ten/get/')
        ? Response.json({ reason: 'internal_error' }, { status: 500 })
        : realFetch(url, init);
    openApp('/-/ten');
    await find('.status.error');
    expect(keptId()).to.equal('kept');
  });
});

describe('Ten by Ten with a gamepad', () => {
  const [A, B, DOWN, RIGHT] = [0, 1, 13, 15];
  const game = () => Reflect.get(all('rt-ten-board')[0], 'game');
  const held = () => all('.slot').findIndex((slot) => slot.ariaPressed === 'true');

  beforeEach(async () => {
    plugInPad();
    openApp('/-/ten');
    await find('.slot');
  });

  it('picks a piece, steers it and places it, and then offers the next', async () => {
    for (const button of [A, RIGHT, RIGHT, DOWN, A]) await press(button);
    await until(() => game().step === 1);
    const { placed } = game().last;
    expect([0, 1].map((axis) => Math.min(...placed.map((cell) => cell[axis])))).to.eql([2, 1]);
    await press(A);
    expect(held()).to.equal(1);
  });

  it('goes on from a placed piece to the others, and not to the menu', async () => {
    for (const button of [A, A]) await press(button);
    await until(() => game().step === 1);
    for (const button of [RIGHT, RIGHT, A]) await press(button);
    expect(held()).to.equal(2);
  });

  it('puts a piece back with B, and picks another', async () => {
    for (const button of [A, B]) await press(button);
    expect([held(), location.pathname]).to.eql([-1, '/-/ten']);
    for (const button of [RIGHT, A]) await press(button);
    expect(held()).to.equal(1);
  });
});

it('shows the whole title of Ten by Ten at 320 px', async () => {
  openApp('/-/ten');
  const screen = await find('rt-ten');
  screen.style.width = '320px';
  const { right } = (await find('h1 rt-text'))
    .shadowRoot!.querySelector('.glyphs')!
    .getBoundingClientRect();
  const header = await find('header');
  expect(right).to.be.at.most(header.getBoundingClientRect().right);
  expect(header.scrollWidth).to.be.at.most(header.clientWidth);
});

afterEach(() => document.querySelector('body > rt-ten-board')?.remove());

it('keeps every cell of Ten by Ten in its place while a cleared line spins away', async () => {
  const board = document.body.appendChild(document.createElement('rt-ten-board'));
  const grid = EMPTY_GRID.with(0, [0, ...Array(9).fill(1)]);
  const dot = TEN_PIECES.findIndex(({ cells }) => cells.length === 1);
  const game = { ...openingGame([1, 2, 3, 4]), grid, slots: [dot, dot, dot] };
  const count = (selector: string) => board.shadowRoot.querySelectorAll(selector).length;
  await Object.assign(board, { game }).updateComplete;
  await Object.assign(board, { game: placePiece(game, { slot: 0, x: 0, y: 0 }) }).updateComplete;
  expect([count('.grid > i'), count('.gone'), textOf(await find('.gain'))]).to.eql([
    100,
    10,
    '+11',
  ]);
  await until(() => count('.grid > div') === 0);
  expect(count('.grid > .vacant')).to.equal(100);
});
