import { readFileSync } from 'node:fs';
import type { Page } from 'puppeteer-core';
import { waitForPlay } from '../e2e/players.ts';
import { clickButton, launchBrowser, openPage } from '../support/browser.ts';
import { startDelayProxy } from '../support/delay-proxy.ts';
import { measureKeyToDraw } from '../support/key-to-draw.ts';
import { nodePlatform } from '../support/node-link.ts';
import { PackedClient } from '../support/packed-client.ts';
import { startBuiltServer } from '../support/server.ts';
import { percentile, report } from './report.ts';

const SCRIPT_BUDGET_KB = 90;

const KEYS = [
  'ArrowUp',
  'ArrowLeft',
  'ArrowLeft',
  'ArrowRight',
  'ArrowRight',
  'ArrowRight',
  'ArrowLeft',
  'z',
] as const;

/** The main thread's CPU time from one frame's beginning to the next, while the player presses 8 keys a second. */
async function frameCosts(page: Page): Promise<number[]> {
  await page.tracing.start({
    categories: ['toplevel', 'disabled-by-default-devtools.timeline.frame'],
  });
  for (let press = 0; press < 160; press++)
    await page.keyboard.press(press % 24 === 23 ? ' ' : KEYS[press % 8], { delay: 110 });
  const { traceEvents } = JSON.parse(Buffer.from((await page.tracing.stop())!).toString());
  const begins = traceEvents.filter(({ name }) => name === 'BeginMainThreadFrame');
  const [{ pid, tid }] = begins.slice(begins.length >> 1);
  const starts = begins
    .filter((event) => event.tid === tid)
    .map(({ ts }) => ts)
    .sort((a, b) => a - b);
  const costs = starts.map(() => 0);
  for (const task of traceEvents.filter(
    (event) =>
      event.name === 'ThreadControllerImpl::RunTask' && event.pid === pid && event.tid === tid,
  )) {
    const frame = starts.findLastIndex((start) => start <= task.ts + (task.dur ?? 0));
    if (frame > 0) costs[frame] += (task.tdur ?? 0) / 1000;
  }
  return costs;
}

export async function page(): Promise<void> {
  const [server, browser] = await Promise.all([startBuiltServer(), launchBrowser()]);
  let baseline: string | undefined;
  for (const roundTripMs of [0, 100, 300]) {
    const proxy = await startDelayProxy(server.port, roundTripMs / 2);
    const player = await openPage(browser, `${proxy.url}/far${roundTripMs}/player?mode=solo`, {
      webrtc: false,
    });
    await waitForPlay(player);
    const samples = await measureKeyToDraw(player, 100);
    const measured = `${percentile(
      samples.map(({ ms }) => ms),
      50,
    ).toFixed(1)} ms`;
    const frames = 1 + Math.max(...samples.map((sample) => sample.frames));
    report({
      figure: `Key to moved piece at ${roundTripMs} ms, median`,
      measured: `${measured}, ${frames} frame`,
      baseline: (baseline ??= measured),
      target: '1 frame',
      holds: frames === 1,
    });
    await player.browserContext().close();
    await proxy.close();
  }

  for (const [mode, seats, target] of [
    ['versus', 2, 4],
    ['party', 16, 8],
  ] as const) {
    const choices = { mode, ruleset: 'modern', rule: 'score' };
    const rivals = Array.from(
      { length: seats - 1 },
      (_, seat) =>
        new PackedClient(server.socketUrl, nodePlatform({ webrtc: false }), mode, {
          ...choices,
          playerName: `rival${seat}`,
        }),
    );
    const timers = [
      setInterval(() => rivals.forEach((rival) => rival.play(performance.now())), 16),
      setInterval(() => rivals.forEach((rival) => rival.keepRoomGoing(seats)), 300),
    ];
    const player = await openPage(
      browser,
      `${server.url}/${mode}/player?${new URLSearchParams(choices).toString()}`,
    );
    await clickButton(player, 'Ready');
    await waitForPlay(player);
    if (mode === 'versus') await reportScripts(player);
    const costs = await frameCosts(player);
    const cost = percentile(costs, 99);
    report({
      figure: `Main thread a frame with ${seats} boards, p99`,
      measured: `${cost.toFixed(1)} ms (median ${percentile(costs, 50).toFixed(1)})`,
      target: `${target} ms`,
      holds: cost <= target,
    });
    await player.browserContext().close();
    timers.forEach(clearInterval);
    for (const rival of rivals) rival.link.close();
  }
  await Promise.all([browser.close(), server.stop()]);
}

async function reportScripts(player: Page): Promise<void> {
  const urls = await player.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  const names = new Set(urls.map((url) => url.split('/').at(-1)!));
  const scripts = [...names].filter((name) => name.endsWith('.js') && !name.includes('simplepeer'));
  const kilobytesOf = (files: string[]) =>
    files.reduce((sum, name) => sum + readFileSync(`dist/page/${name}.gz`).length, 0) / 1000;
  const kilobytes = kilobytesOf(scripts);
  const sound = kilobytesOf(scripts.filter((name) => name.startsWith('soundtrack')));
  report({
    figure: 'Gzipped script up to a playing round, through the lobby',
    measured: `${kilobytes.toFixed(1)} kB, of which ${sound.toFixed(1)} is sound`,
    target: `${SCRIPT_BUDGET_KB} kB`,
    holds: kilobytes <= SCRIPT_BUDGET_KB,
  });
}
