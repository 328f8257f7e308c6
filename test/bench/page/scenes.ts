// What is on the screen while frames are measured. Seats play 8 actions a second, on average.

import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import type { KeyInput, Page, Viewport } from 'puppeteer-core';
import type { Action } from '../../../rules/field/action.ts';
import type { Field } from '../../../rules/field/field.ts';
import { waitForPlay } from '../../e2e/players.ts';
import { count, find, findButton, openPage } from '../../support/browser.ts';
import { nodePlatform } from '../../support/node-link.ts';
import { PackedClient, quickRoute } from '../../support/packed-client.ts';
import { until } from '../../support/until.ts';
import type { Rig } from './rig.ts';

export const FULL_HD: Viewport = { width: 1920, height: 1080 };

const ACTION_MS = 125;
const KEYS: Partial<Record<Action, KeyInput>> = {
  move_left: 'ArrowLeft',
  move_right: 'ArrowRight',
  rotate: 'ArrowUp',
  rotate_ccw: 'z',
  hard_drop: ' ',
};

export interface Scene {
  readonly page: Page;
  play(seconds: number): Promise<void>;
  close(): Promise<void>;
}

/** The page has one of the seats, and is played by real key presses. */
export async function openSeat(rig: Rig, seats: number, viewport: Viewport): Promise<Scene> {
  const choices = { mode: seats === 2 ? 'versus' : 'party', ruleset: 'modern', rule: 'score' };
  const crowd = seatCrowd(rig, seats - 1, seats, choices);
  await until(() => crowd.first.all('room:joined').length > 0);
  const address = `${rig.server.url}/${choices.mode}/player?${new URLSearchParams(choices).toString()}`;
  const page = await openPage(rig.browser, address, { viewport });
  const ready = await findButton(page, 'Ready');
  await (viewport.hasTouch ? ready.tap() : ready.click());
  await waitForPlay(page);
  // A rival's view of the field costs the page nothing.
  const field = () => crowd.first.round!.view()!.seats.find(({ name }) => name === 'player')!.field;
  const nextKey = keysFor(field as () => Field);
  return {
    page,
    async play(seconds) {
      await pressKeys(page, seconds, nextKey);
      assert.equal(field().ending, null, 'The player is out, so this was no round in play.');
    },
    close: () => page.browserContext().close().finally(crowd.leave),
  };
}

/** The page watches sixteen play Knockouts, in which no board stands still for long. */
export async function openTv(rig: Rig): Promise<Scene> {
  const crowd = seatCrowd(rig, 16, 16, { mode: 'party', ruleset: 'modern', rule: 'knockouts' });
  await until(() => crowd.first.all('room:joined').length > 0);
  const page = await openPage(rig.browser, `${rig.server.url}/-/watch/party`, {
    viewport: FULL_HD,
  });
  await find(page, 'rt-tv-tile');
  // The press that a browser wants before it plays sound.
  await page.keyboard.press('Shift');
  await until(async () => (await count(page, '.over')) === 0);
  return {
    page,
    play: (seconds) => delay(seconds * 1000),
    close: () => page.browserContext().close().finally(crowd.leave),
  };
}

const BARE_PAGE = `<body style="background:#140c0d">
  <div id="box" style="width:60px;height:60px;background:red;will-change:transform"></div>
  <script>
    let presses = 0;
    onkeydown = () => (box.style.transform = 'translateX(' + (++presses % 8) * 30 + 'px)');
    (function tick() { requestAnimationFrame(tick) })();
  </script>`;

/** The baseline: a page that asks for every frame, as a round does, and moves one box at each key. */
export async function openBarePage({ browser }: Rig, viewport: Viewport): Promise<Scene> {
  const page = await openPage(browser, `data:text/html,${encodeURIComponent(BARE_PAGE)}`, {
    viewport,
  });
  return {
    page,
    play: (seconds) => pressKeys(page, seconds, () => 'ArrowLeft'),
    close: () => page.browserContext().close(),
  };
}

/** Clients that start a round once the room has `seats` players. The room is named for its mode. */
function seatCrowd(
  { server }: Rig,
  size: number,
  seats: number,
  choices: Record<'mode' | 'ruleset' | 'rule', string>,
) {
  const clients = Array.from(
    { length: size },
    (_, seat) =>
      new PackedClient(server.socketUrl, nodePlatform({ webrtc: false }), choices.mode, {
        ...choices,
        playerName: `rival${seat}`,
      }),
  );
  // All are dealt the same pieces, so at one pace they would clear each line in the same frame.
  const paceOf = (seat: number) => 8 + (seat - (size - 1) / 2) / 4;
  const play = () =>
    clients.forEach((client, seat) => client.play(performance.now(), paceOf(seat)));
  const timers = [
    setInterval(play, 16),
    setInterval(() => clients.forEach((client) => client.keepRoomGoing(seats)), 300),
  ];
  return {
    first: clients[0],
    leave() {
      timers.forEach(clearInterval);
      for (const client of clients) client.link.close();
    },
  };
}

/** Gives the keys that take each piece to a good place, and none until the next piece is seen. */
function keysFor(fieldNow: () => Field): () => KeyInput | undefined {
  let route: Action[] = [];
  let piece = -1;
  return () => {
    const field = fieldNow();
    if (field.active && field.pieces !== piece) [route, piece] = [quickRoute(field), field.pieces];
    const action = route.shift();
    return action && KEYS[action];
  };
}

async function pressKeys(
  page: Page,
  seconds: number,
  nextKey: () => KeyInput | undefined,
): Promise<void> {
  const end = performance.now() + seconds * 1000;
  while (performance.now() < end) {
    const key = nextKey();
    if (!key) await delay(10);
    else await Promise.all([page.keyboard.press(key, { delay: 40 }), delay(ACTION_MS)]);
  }
}
