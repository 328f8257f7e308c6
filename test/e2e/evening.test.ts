import assert from 'node:assert/strict';
import { it } from 'node:test';
import type { Page } from 'puppeteer-core';
import { clickButton, find, findButton, waitForText, waitUntilGone } from '../support/browser.ts';
import { scratchFolder } from '../support/in-process.ts';
import { connect } from '../support/plain-client.ts';
import { startBuiltServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import { installUpgrade, UPGRADED_ENDING } from '../support/upgrade.ts';
import { sharedStage, startDuel, topOut, waitForPlay } from './players.ts';

const stage = sharedStage();
const CHEAP_PAGE = { webrtc: false, motion: false };

/** Waits until each name is the whole text of an isolated element, and none is cut short. */
async function findWhole(page: Page, names: string[], within = 'rt-app'): Promise<void> {
  await find(page, 'bdi');
  const shown = () =>
    page.$$eval(`${within} >>> bdi`, (elements) =>
      elements
        .filter((name) => {
          const box = name.parentElement!;
          return name.checkVisibility() && box.scrollWidth <= box.clientWidth;
        })
        .map((name) => name.textContent),
    );
  await until(async () => {
    const texts = await shown();
    return names.every((name) => texts.includes(name));
  }).catch(async () => assert.deepEqual(await shown(), names));
}

it('shows guests’ names whole on the TV, in the result and in the replay', async (t) => {
  const names = ['Jo', 'Mary Jane', 'José', '李明', 'محمد', "O'Brien <b>"];
  // With so little gravity, no board fills by itself however slow the machine is.
  const host = await (
    await connect(stage.server.socketUrl)
  ).join('names', 'host', { mode: 'party', custom: { gravity: 10 } });
  t.after(() => host.close());
  const guests: Page[] = [];
  for (const name of names) {
    const guest = await stage.open(t, '/names', CHEAP_PAGE);
    await (await find(guest, '[name=nickname]')).type(`${name}\n`);
    await clickButton(guest, 'Ready');
    guests.push(guest);
  }
  const tv = await stage.open(t, '/-/watch/names', CHEAP_PAGE);
  await findWhole(tv, names);

  await until(() => host.room.players.slice(1).every(({ isReady }) => isReady));
  host.send('room:start');
  await find(tv, '[data-player]');
  await findWhole(tv, names);
  await Promise.all(guests.map((guest) => waitForPlay(guest).then(() => topOut(guest))));
  const { replayId } = await host.next('game:finished');
  await find(guests[0], 'rt-result-summary');
  await findWhole(guests[0], names, 'rt-app >>> rt-result-summary');

  await tv.goto(`${stage.server.url}/-/replay/${replayId}`);
  await findWhole(tv, names);
});

it('brings two pages and a TV back to their tally after a stop, a kill and an upgrade in mid-round', async (t) => {
  const options = { dataFolder: scratchFolder(), quickCountdowns: true };
  let server = await startBuiltServer({ ...options, args: ['--no-webrtc'] });
  t.after(() => server.stop());
  const [host, guest] = await stage.gather(t, `${server.url}/evening`, ['alice', 'bob']);
  const tv = await stage.open(t, `${server.url}/-/watch/evening`, CHEAP_PAGE);
  const pages = [host, guest, tv];
  await startDuel(host, guest);
  await topOut(guest);
  await waitForText(tv, 'alice wins');

  const upgrade = { root: installUpgrade(scratchFolder()), quickCountdowns: false };
  let questions = 0;
  for (const page of pages) page.on('dialog', () => questions++);

  for (const [signal, verb, words, version] of [
    ['SIGTERM', 'Restart', 'The server has stopped', {}],
    ['SIGKILL', 'Start', 'The server is away', {}],
    ['SIGTERM', 'Start', 'The server has stopped', upgrade],
  ] as const) {
    await startDuel(host, guest, verb);
    await server.kill(signal);
    await Promise.all(pages.map((page) => waitForText(page, words)));
    server = await startBuiltServer({
      ...options,
      ...version,
      args: ['--no-webrtc', '--port', `${server.port}`],
    });
    for (const page of pages) {
      if (version === upgrade) await find(page, `script[src$="${UPGRADED_ENDING}"]`);
      await waitUntilGone(page, 'rt-away');
      await find(page, 'rt-lobby');
      await find(page, '[data-member=alice] [aria-label="1 win"]');
    }
    await findButton(guest, 'Ready');
  }
  assert.equal(questions, 0);
});
