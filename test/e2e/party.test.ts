import assert from 'node:assert/strict';
import { it } from 'node:test';
import { clickButton, count, find, findButton, waitForText } from '../support/browser.ts';
import { connect } from '../support/plain-client.ts';
import { until } from '../support/until.ts';
import { CHEAP_PAGE, dropPieces, sharedStage, topOut, waitForPlay } from './players.ts';

const stage = sharedStage();

it('runs 16 seats to a winner and a rematch, through a late join, a reload and the host leaving', async (t) => {
  const { socketUrl } = stage.server;
  // With so little gravity, no idle board fills by itself however slow the machine is.
  const host = await stage.open(t, '/night/host?mode=party&ruleset=modern&gravity=10', CHEAP_PAGE);
  await clickButton(host, 'Add bot');
  await clickButton(host, 'Add bot');
  await (await find(host, '[type=checkbox]')).click();
  const guest = await stage.open(t, '/', CHEAP_PAGE);
  await (await find(guest, '[name=nickname]')).type('guest');
  await (await find(guest, '[aria-label="Listed rooms"] button')).click();
  await clickButton(guest, 'Ready');
  const scripts = [];
  for (let seat = 0; seat < 12; seat++)
    scripts.push(await (await connect(socketUrl)).join('night', `script${seat}`));
  t.after(() => scripts.forEach((script) => script.close()));
  const tv = await stage.open(t, '/-/watch/night', CHEAP_PAGE);
  await waitForText(tv, 'Scan to play');
  for (const script of scripts) script.send('room:start');
  await clickButton(host, 'Start');
  await until(async () => (await count(tv, '[data-player]')) === 16);

  await waitForPlay(guest);
  await dropPieces(guest, 2);
  await (await find(guest, '[data-player="script3"]')).click();
  await until(() =>
    scripts[0].room.players.some(({ targetPlayerId }) => targetPlayerId === scripts[3].id),
  );
  await guest.reload();
  await find(guest, '[data-own][data-pieces="2"]');
  await clickButton(host, 'Leave');
  await clickButton(host, 'Leave anyway');
  await find(tv, '[data-player="host"][data-piece=""]');
  // With its token, this browser would get its seat back instead of being a latecomer.
  await host.evaluate(() => localStorage.clear());
  await host.goto(`${stage.server.url}/night/late`);
  await clickButton(host, 'Watch');
  await waitForText(host, 'You get a seat when this round ends');

  const [winner, ...others] = scripts;
  await topOut(guest);
  await Promise.all(others.map((script) => script.topOut()));
  // The guest is the host now, but its page has no button that removes a bot in mid-round.
  const token = await guest.evaluate(
    () => JSON.parse(localStorage['red-tetris:seats'])['night/guest'],
  );
  const standIn = await (await connect(socketUrl)).join('night', 'guest', { token });
  for (const { id, isBot } of winner.room.players)
    if (isBot) standIn.send('room:remove', { playerId: id });
  await waitForText(guest, 'Seat taken over');
  await clickButton(guest, 'Play here');
  standIn.close();
  await Promise.all([tv, guest, host].map((page) => waitForText(page, 'script0 wins')));
  await waitForText(tv, '1 win');

  await clickButton(host, 'Ready');
  for (const script of scripts) script.send('room:restart');
  await findButton(guest, 'Restart');
  await clickButton(guest, 'Restart');
  await waitForPlay(host);
  assert.equal(await count(host, '[data-player]'), 14);
});
