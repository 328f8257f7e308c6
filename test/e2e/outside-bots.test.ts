import assert from 'node:assert/strict';
import { it } from 'node:test';
import { clickButton, pageText, pick, waitForText } from '../support/browser.ts';
import { sharedStage } from './players.ts';

const stage = sharedStage(['--bot', 'ghost=./no-such-program']);

it('offers an outside bot in the lobby, and says why it lost its seat until another takes it', async (t) => {
  const [page] = await stage.gather(t, '/arena?mode=versus&ruleset=modern', ['alice']);
  await pick(page, 'Which bot', 'ghost');
  await clickButton(page, 'Add bot');
  await waitForText(page, 'Outside bot');
  await clickButton(page, 'Start');
  await waitForText(page, /You win/i);
  await waitForText(page, /ghost.? has lost its seat\. Its program could not be started\./);
  await clickButton(page, 'Lobby');
  await clickButton(page, 'Add bot');
  await waitForText(page, 'Bolt Bot');
  assert.doesNotMatch(await pageText(page), /lost its seat/);
});
