import assert from 'node:assert/strict';
import { it } from 'node:test';
import type { Page, Point } from 'puppeteer-core';
import { placePiece, type TenGame, type TenMove } from '../../rules/ten/game.ts';
import { spotsFor } from '../../rules/ten/grid.ts';
import { TEN_PIECES } from '../../rules/ten/pieces.ts';
import {
  clickButton,
  count,
  find,
  findButton,
  isFirefox,
  PHONE,
  waitForText,
  pick,
} from '../support/browser.ts';
import { carelessMove } from '../support/ten.ts';
import { until } from '../support/until.ts';
import { columnOf, piecesOf, rowOf, sharedStage, topOut, waitForPlay } from './players.ts';

const stage = sharedStage();
const BY_CDP = { skip: isFirefox && 'only Chromium takes input events with times of their own' };
const pointOf = async (page: Page, name: string) => (await findButton(page, name)).clickablePoint();

/** The names of the buttons that a click has reached since this call. */
async function watchClicks(page: Page): Promise<() => Promise<unknown>> {
  await page.evaluate(`window.clicked = [];
    addEventListener('click', (event) => {
      const button = event.composedPath().find((node) => node.matches?.('button, a'));
      if (button) clicked.push(button.ariaLabel ?? button.textContent.trim());
    })`);
  return () => page.evaluate('clicked');
}

/** A tap whose events bear the given times, in seconds, however slow the machine is. */
async function touchAt(page: Page, point: Point, timestamp: number): Promise<() => Promise<void>> {
  const session = await page.createCDPSession();
  await session.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [point],
    timestamp,
  });
  return async () => {
    await session.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: timestamp + 0.2,
    });
  };
}

/** With so many seats, the list keeps its height when one goes. */
async function addSixBots(page: Page): Promise<void> {
  for (const seats of [1, 2, 3, 4, 5, 6]) {
    await clickButton(page, 'Add bot');
    await until(async () => (await count(page, '[aria-label^=Remove]')) === seats);
  }
}

it(
  'removes one player for Enter twice on a seat’s ×, and the next for a later press',
  BY_CDP,
  async (t) => {
    const page = await stage.open(t, '/typed/host?mode=party');
    await addSixBots(page);
    const clicks = await watchClicks(page);
    const session = await page.createCDPSession();
    const pressEnter = async (timestamp: number) => {
      for (const type of ['keyDown', 'keyUp'] as const) {
        await session.send('Input.dispatchKeyEvent', {
          type,
          key: 'Enter',
          code: 'Enter',
          text: '\r',
          timestamp,
        });
      }
    };
    const start = Date.now() / 1000;
    await (await find(page, '[aria-label^=Remove]')).focus();
    await pressEnter(start);
    await until(async () => (await count(page, '[aria-label^=Remove]')) === 5);
    await pressEnter(start + 0.2);
    assert.equal((await clicks()).length, 1);
    await (await find(page, '[aria-label^=Remove]')).focus();
    await pressEnter(start + 1);
    await until(async () => (await count(page, '[aria-label^=Remove]')) === 4);
  },
);

it('removes one player for a double click on a seat’s ×, and the next for a new click', async (t) => {
  const page = await stage.open(t, '/crowd/host?mode=party');
  await addSixBots(page);
  const clicks = await watchClicks(page);
  const { x, y } = await (await find(page, '[aria-label^=Remove]')).clickablePoint();
  await page.mouse.click(x, y);
  await until(async () => (await count(page, '[aria-label^=Remove]')) === 5);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  assert.equal((await clicks()).length, 1);
  await page.mouse.click(x, y);
  await until(async () => (await count(page, '[aria-label^=Remove]')) === 4);
});

it(
  'lets no tap that was meant for the piece press Restart, and the next one does',
  BY_CDP,
  async (t) => {
    const page = await stage.open(t, '/taps/thumb?mode=solo', { viewport: PHONE });
    await waitForPlay(page);
    await topOut(page);
    const restart = await pointOf(page, 'Restart');
    await page.touchscreen.tap(restart.x, restart.y);
    await waitForPlay(page);

    // The page's clock stands still, so the result has only just appeared when the second tap comes.
    await page.evaluate('performance.now = ((now) => () => now)(performance.now())');
    const clicks = await watchClicks(page);
    const start = Date.now() / 1000;
    const lift = await touchAt(page, restart, start);
    await topOut(page);
    await findButton(page, 'Restart');
    await lift();
    await (
      await touchAt(page, restart, start + 1)
    )();
    assert.deepEqual(await clicks(), []);

    await page.evaluate('delete performance.now');
    await (
      await touchAt(page, restart, start + 4)
    )();
    await until(async () => (await piecesOf(page)) === 0);
  },
);

it('lets go of a touch button that was held through a top-out', async (t) => {
  const page = await stage.open(t, '/', { viewport: PHONE });
  await clickButton(page, 'Settings');
  await pick(page, 'Touch', 'Buttons');
  for (const name of ['Done', 'Play']) await clickButton(page, name);
  await waitForPlay(page);
  const { x, y } = await pointOf(page, 'Move left');
  const finger = await page.touchscreen.touchStart(x, y);
  await until(async () => (await columnOf(page)) <= 0);
  await topOut(page);
  await findButton(page, 'Restart');
  await finger.end();
  await page.keyboard.press('Enter');
  await waitForPlay(page);
  // Two rows take over a second, in which a held button would reach the wall.
  const firstRow = await rowOf(page);
  await until(async () => (await rowOf(page)) >= firstRow + 2);
  assert.ok((await columnOf(page)) >= 3);
});

it(
  'drops one piece for two presses 50 ms apart, and another for a later one',
  BY_CDP,
  async (t) => {
    const page = await stage.open(t, '/bounce/typist?mode=solo');
    await waitForPlay(page);
    const session = await page.createCDPSession();
    const start = Date.now() / 1000;
    for (const timestamp of [start, start + 0.05, start + 0.15]) {
      for (const type of ['keyDown', 'keyUp'] as const) {
        await session.send('Input.dispatchKeyEvent', { type, key: ' ', code: 'Space', timestamp });
      }
    }
    assert.equal(await piecesOf(page), 2);
  },
);

const tenGame = async (page: Page) =>
  (await find(page, 'rt-ten-board')).evaluate((board) => Reflect.get(board, 'game'));

/** For each piece that fits, the first spot, which is where it starts when it is picked by keys. */
const firstSpots = ({ grid, slots }: TenGame): TenMove[] =>
  slots.flatMap((piece, slot) =>
    piece === null
      ? []
      : spotsFor(grid, TEN_PIECES[piece])
          .slice(0, 1)
          .map((spot) => ({ slot, ...spot })),
  );

async function placeByKeys(page: Page, move?: TenMove): Promise<void> {
  const game = await tenGame(page);
  await page.keyboard.press(`Digit${(move ?? firstSpots(game)[0]).slot + 1}` as 'Digit1');
  await page.keyboard.press('Enter');
  await until(async () => (await tenGame(page)).step > game.step);
}

const postTen = async (route: string) =>
  (await fetch(`${stage.server.url}/-/api/ten/${route}`, { method: 'POST' })).json();

/** Gives the page a game that one move will end, and returns that move. */
async function openLastMove(page: Page): Promise<TenMove> {
  for (let state = await postTen('new-game'); ;) {
    const game = { ...state, grid: state.m, last: null };
    const last = firstSpots(game).find((move) => (placePiece(game, move) as TenGame).ended);
    if (last) {
      const stored = JSON.stringify({ version: 1, id: state.id, step: state.step, unsent: [] });
      await page.evaluate(`localStorage['red-tetris:ten'] = '${stored}'`);
      await page.goto(`${stage.server.url}/-/ten`);
      return last;
    }
    const { slot, x, y } = carelessMove(state);
    state = await postTen(`play/${state.id}/${state.step}/${slot}/${x}/${y}`);
    if (state.ended) state = await postTen('new-game');
  }
}

it('ends Ten by Ten by keys with the name ready for typing, which a held Enter does not send', async (t) => {
  const page = await stage.open(t, '/');
  const { slot } = await openLastMove(page);
  await tenGame(page);
  await page.keyboard.press(`Digit${slot + 1}` as 'Digit1');
  await page.keyboard.down('Enter');
  await find(page, '[name=nickname]:focus');
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await page.keyboard.type('typist\n');
  await waitForText(page, /Rank \d on this server/);
  assert.match(await (await fetch(`${stage.server.url}/-/api/ten/highscores`)).text(), /typist/);
});

it('keeps the end of Ten by Ten from a finger that was down before it', BY_CDP, async (t) => {
  const page = await stage.open(t, '/', { viewport: PHONE });
  await placeByKeys(page, await openLastMove(page));
  const playAgain = await pointOf(page, 'Play again');
  const last = await openLastMove(page);
  await tenGame(page);
  const clicks = await watchClicks(page);
  const start = Date.now() / 1000;
  const lift = await touchAt(page, playAgain, start);
  await placeByKeys(page, last);
  await findButton(page, 'Play again');
  await lift();
  await clickButton(page, 'Enter score');
  assert.deepEqual(await clicks(), ['Enter score']);
});

it('gives up a game of Ten by Ten on a second click, unless a move came between', async (t) => {
  const page = await stage.open(t, '/-/ten');
  await placeByKeys(page);
  await (await findButton(page, 'New game')).focus();
  await page.keyboard.press('Enter');
  await findButton(page, 'Give up?');
  await placeByKeys(page);
  for (const name of ['New game', 'Give up?']) await clickButton(page, name);
  await until(async () => (await tenGame(page)).step === 0);
});

it(
  'keeps a game of Ten by Ten through a double tap, and gives it up on a later tap',
  BY_CDP,
  async (t) => {
    const page = await stage.open(t, '/-/ten', { viewport: PHONE });
    await placeByKeys(page);
    const clicks = await watchClicks(page);
    const point = await pointOf(page, 'New game');
    const tapAt = async (timestamp: number) => (await touchAt(page, point, timestamp))();
    const start = Date.now() / 1000;
    await tapAt(start);
    await findButton(page, 'Give up?');
    await tapAt(start + 0.3);
    await tapAt(start + 2);
    await until(async () => (await tenGame(page)).step === 0);
    assert.equal((await clicks()).length, 2);
  },
);
