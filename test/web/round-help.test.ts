import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { all, click, find, playSolo, textOf, until } from './app.ts';
import { plugInPad, press } from './pad.ts';

it('keeps help beside the board into the round, for the device in hand and with its pause key', async () => {
  await playSolo('ruleset=modern');
  const help = await find('rt-key-help');
  await sendKeys({ press: 'ArrowLeft' });
  await until(() => /← → move .* Space drop .* P pause/.test(textOf(help)));
  const board = all('[data-own]')[0].getBoundingClientRect();
  expect(help.getBoundingClientRect().right).to.be.below(board.left);
  plugInPad();
  await press(14);
  await until(() => /Pad ← Pad → move .* Start pause/.test(textOf(help)));
  navigator.getGamepads = () => [];
  dispatchEvent(new PointerEvent('pointerdown', { pointerType: 'touch' }));
  await until(() => /Drag move Tap turn .* ≡ pause/.test(textOf(help)));
  dispatchEvent(new PointerEvent('pointerdown', { pointerType: 'mouse' }));
});

it('shows a sound connection only when asked, and keeps its hooks meanwhile', async () => {
  await playSolo();
  const badge = all('rt-room-bar')[0]
    .shadowRoot.querySelector('rt-link-badge')
    .shadowRoot.querySelector<HTMLElement>('[data-transport=websocket][data-corrections]');
  await until(() => badge.hidden);
  await click('Pause');
  (await find('rt-link-switch')).shadowRoot.querySelector('input').click();
  await until(() => /^WebSocket \d+ ms$/.test(textOf(badge)));
});
