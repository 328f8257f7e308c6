import assert from 'node:assert/strict';
import { it } from 'node:test';
import { correctionsOf, dropPieces, piecesOf, startDuel, topOut } from '../e2e/players.ts';
import { allOf, atSize, faultsOfLayout } from '../e2e/screen-checks.ts';
import { LEGS } from '../e2e/tour.ts';
import { walk } from '../e2e/tourist.ts';
import { DESKTOP, findButton, openPage, pageErrors, waitForText } from '../support/browser.ts';
import { startBuiltServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import { webKit } from './webkit.ts';

it('two players in WebKit play a duel to its end', async (t) => {
  const server = await startBuiltServer({ quickCountdowns: true });
  t.after(() => server.stop());
  const pages = [];
  for (const name of ['host', 'guest']) {
    const page = await openPage(webKit, `${server.url}/duel/${name}?ruleset=modern`);
    t.after(() => page.close());
    await findButton(page, 'Leave');
    pages.push(page);
  }
  const [host, guest] = pages;
  await startDuel(host, guest);
  await dropPieces(host, 3);
  await until(async () => (await piecesOf(guest, '[data-player=host]')) === 3);
  assert.equal(await correctionsOf(host), 0);
  await topOut(guest);
  await waitForText(host, 'You win');
  assert.deepEqual(pages.flatMap(pageErrors), []);
});

const SIZES = [{ width: 360, height: 640 }, { width: 844, height: 390 }, DESKTOP];
const fits = allOf(...SIZES.map((size) => atSize(size, faultsOfLayout)));

for (const name of process.env.WEBKIT_LEGS?.split(',') ?? Object.keys(LEGS)) {
  it(`every screen of the ${name} leg fits a phone and a desktop in WebKit`, async () => {
    assert.deepEqual(await walk(webKit, {}, LEGS[name], fits), []);
  });
}
