import { waitForPlay } from '../../e2e/players.ts';
import { openPage } from '../../support/browser.ts';
import { startDelayProxy } from '../../support/delay-proxy.ts';
import { measureKeyToDraw } from '../../support/key-to-draw.ts';
import { percentile, report } from '../report.ts';
import { withRig, type Rig } from './rig.ts';

const PRESSES = 100;

/** From a key to its moved piece. The baseline is the first figure: no delay, and full speed. */
export function keys(): Promise<void> {
  return withRig(async (rig) => {
    let baseline: string | undefined;
    for (const slowdown of [1, 4]) {
      for (const roundTripMs of [0, 100, 300]) {
        const samples = await sample(rig, roundTripMs, slowdown);
        const times = samples.map(({ ms }) => ms);
        const frames = 1 + Math.max(...samples.map((each) => each.frames));
        const measured = `${frames} frame (median ${percentile(times, 50).toFixed(1)} ms)`;
        report({
          figure: `Key to moved piece at ${roundTripMs} ms${slowdown > 1 ? `, slowed ${slowdown}×` : ''}`,
          measured,
          baseline: (baseline ??= measured),
          target: '1 frame',
          holds: frames === 1 && samples.length === PRESSES,
        });
      }
    }
  });
}

async function sample({ server, browser }: Rig, roundTripMs: number, slowdown: number) {
  const proxy = await startDelayProxy(server.port, roundTripMs / 2);
  const address = `${proxy.url}/far${roundTripMs}x${slowdown}/player?mode=solo`;
  const page = await openPage(browser, address, { webrtc: false });
  await waitForPlay(page);
  await page.emulateCPUThrottling(slowdown);
  const samples = await measureKeyToDraw(page, PRESSES);
  await page.browserContext().close();
  await proxy.close();
  return samples;
}
