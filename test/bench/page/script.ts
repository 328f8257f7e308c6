import { readdirSync, readFileSync } from 'node:fs';
import { DESKTOP } from '../../support/browser.ts';
import { report } from '../report.ts';
import { withRig } from './rig.ts';
import { openSeat } from './scenes.ts';

const BUDGET_KB = 90;
const FOLDER = 'dist/page';

/** All the script that a guest has fetched by the time that a duel can be played. */
export function script(): Promise<void> {
  return withRig(async (rig) => {
    const scene = await openSeat(rig, 2, DESKTOP);
    const urls = await scene.page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    await scene.close();
    const kilobytes = kilobytesOf(urls.map((url) => url.split('/').at(-1)!));
    report({
      figure: 'Gzipped script up to a playing round, through the lobby',
      measured: `${kilobytes.toFixed(1)} kB`,
      baseline: `${kilobytesOf(readdirSync(FOLDER)).toFixed(1)} kB, every screen and language`,
      target: `${BUDGET_KB} kB`,
      holds: kilobytes <= BUDGET_KB,
    });
  });
}

function kilobytesOf(files: readonly string[]): number {
  return [...new Set(files)]
    .filter((name) => name.endsWith('.js') && !name.includes('simplepeer'))
    .reduce((sum, name) => sum + readFileSync(`${FOLDER}/${name}.gz`).length / 1000, 0);
}
