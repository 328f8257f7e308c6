import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import type { ElementHandle, Page } from 'puppeteer-core';
import { TEN_PIECES } from '../../rules/ten/pieces.ts';
import { ROOT } from '../../scripts/sources.mjs';
import {
  attribute,
  clickButton,
  DESKTOP,
  find,
  findButton,
  PHONE,
  waitForText,
  waitUntilGone,
  pick,
  findLaidOut,
} from '../support/browser.ts';
import { scratchFolder } from '../support/in-process.ts';
import { startBuiltServer } from '../support/server.ts';
import { carelessMove } from '../support/ten.ts';
import { until } from '../support/until.ts';
import { dropPieces, piecesOf, sharedStage, topOut, waitForPlay } from './players.ts';

const stage = sharedStage();
const shownGame = async (page: Page) =>
  (await find(page, 'rt-ten-board')).evaluate((board) => Reflect.get(board, 'game'));

async function dragPiece(page: Page, byTouch: boolean): Promise<void> {
  const game = await until(async () => {
    const shown = await shownGame(page);
    return shown.slots.some((slot) => slot !== null) && shown;
  });
  if (game.ended) return;
  const { slot, x, y } = carelessMove({ ...game, m: game.grid });
  const { width, height } = TEN_PIECES[game.slots[slot]];
  const grid = (await (await findLaidOut(page, '.grid')).boundingBox())!;
  const from = await (await find(page, `.slot:nth-of-type(${slot + 1})`)).clickablePoint();
  const to = [
    grid.x + ((x + width / 2) * grid.width) / 10,
    grid.y + ((y + (byTouch ? height + 1.2 : height / 2)) * grid.height) / 10,
  ] as const;
  if (byTouch) {
    const finger = await page.touchscreen.touchStart(from.x, from.y);
    await finger.move(from.x, from.y - 90);
    await finger.move(...to);
    await finger.end();
  } else {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(...to);
    await page.mouse.up();
  }
  await until(async () => (await shownGame(page)).step === game.step + 1);
}

for (const byTouch of [false, true]) {
  it(`finishes Ten by Ten by ${byTouch ? 'touch' : 'mouse'}, enters the score and watches its replay`, async (t) => {
    const page = await stage.open(t, '/', { viewport: byTouch ? PHONE : DESKTOP });
    await clickButton(page, 'Ten by Ten');
    await clickButton(page, 'Puzzle');
    while (!(await shownGame(page)).ended) await dragPiece(page, byTouch);
    const { score } = await shownGame(page);
    await (await find(page, '[name=nickname]')).type(byTouch ? 'thumb' : 'mouse');
    await clickButton(page, 'Enter score');
    await waitForText(page, /Rank \d on this server/);
    await page.reload();
    await clickButton(page, 'Replay');
    await pick(page, 'Speed', '8×');
    await waitForText(page, `Score ${score} Play`);
  });
}

it('keeps a game of Ten by Ten, and a move made meanwhile, through a restart and a reload', async (t) => {
  const dataFolder = scratchFolder();
  const first = await startBuiltServer({ dataFolder });
  const page = await stage.open(t, `${first.url}/-/ten`);
  await dragPiece(page, false);
  await first.kill('SIGKILL');
  await dragPiece(page, false);
  await waitForText(page, 'The server is away');
  const { grid } = await shownGame(page);
  const second = await startBuiltServer({ dataFolder, args: ['--port', `${first.port}`] });
  t.after(() => second.stop());
  await page.reload();
  await until(
    async () =>
      (await (await fetch(`${second.url}/-/api/ten/active-sessions`)).json())[0].step === 2,
  );
  assert.deepEqual((await shownGame(page)).grid, grid);
});

it('ranks a solo round, shows it among the scores, and replays it from the server and from a file', async (t) => {
  const page = await stage.open(t, '/mine/soloist?mode=solo');
  await waitForPlay(page);
  await dropPieces(page, 2);
  await page.keyboard.press('Escape');
  await find(page, 'rt-stage.concealed');
  await findButton(page, 'Resume');
  await page.keyboard.press('Enter');
  await waitForPlay(page);
  // Above ten pieces a second a round is not ranked.
  await waitForText(page, /Time 0:0[3-9]/);
  await topOut(page);
  await waitForText(page, /New best!.*Rank 1 on this server/);
  const pieces = await piecesOf(page);
  const replay = (await attribute(page, 'a[href*=replay]', 'href'))!;
  await clickButton(page, 'Mute');
  await page.keyboard.press('Enter');
  await find(page, '[data-own][data-pieces="0"]');

  await clickButton(page, 'Leave');
  await clickButton(page, 'Scores');
  await clickButton(page, '▶ Replay of soloist');
  await find(page, `[data-pieces="${pieces}"]`);
  await clickButton(page, 'Previous piece');
  await waitUntilGone(page, `[data-pieces="${pieces}"]`);

  const file = join(scratchFolder(), 'replay.json');
  const text = await (
    await fetch(stage.server.url + replay.replace('/replay/', '/api/replays/'))
  ).text();
  for (const [contents, shown] of [
    [text.slice(0, 200), 'cut off'],
    [text, 'soloist scored'],
  ]) {
    writeFileSync(file, contents);
    await ((await find(page, '[type=file]')) as ElementHandle<HTMLInputElement>).uploadFile(file);
    await waitForText(page, shown);
  }
});

it('asks for the password once', async (t) => {
  const server = await startBuiltServer({ args: ['--password', 'sesame'] });
  t.after(() => server.stop());
  const page = await stage.open(t, `${server.url}/room/guest`);
  await (await find(page, '[type=password]')).type('sesam\n');
  await waitForText(page, 'wrong password');
  await page.keyboard.type('e\n');
  await findButton(page, 'Leave');
  await page.reload();
  await findButton(page, 'Leave');
});

it('says that the server is away, and reloads itself when another version comes back', async (t) => {
  const first = await startBuiltServer();
  const page = await stage.open(t, `${first.url}/room/guest`);
  await findButton(page, 'Leave');
  await first.stop();
  await waitForText(page, 'The server has stopped');

  const root = scratchFolder();
  for (const path of ['dist', 'package.json'])
    cpSync(join(ROOT, path), join(root, path), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(root, 'node_modules'));
  const inPage = (name: string) => join(root, 'dist/page', name);
  const main = readdirSync(inPage('')).find((name) => /^main-.*\.js$/.test(name))!;
  for (const suffix of ['', '.br', '.gz'])
    renameSync(inPage(main + suffix), inPage(`main-next.js${suffix}`));
  const index = inPage('index.html');
  writeFileSync(index, readFileSync(index, 'utf8').replaceAll(main, 'main-next.js'));
  const second = await startBuiltServer({ root, args: ['--port', `${first.port}`] });
  t.after(() => second.stop());
  await find(page, 'script[src$="main-next.js"]');
});
