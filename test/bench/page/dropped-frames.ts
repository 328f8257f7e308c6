import type { Viewport } from 'puppeteer-core';
import { PHONE } from '../../support/browser.ts';
import { report } from '../report.ts';
import { withRig, type Rig } from './rig.ts';
import { FULL_HD, openBarePage, openSeat, openTv, type Scene } from './scenes.ts';
import { FRAME_MS, traceFrames, type Frames } from './trace.ts';

const SECONDS = { round: 25, bare: 10 };

interface Trial {
  readonly name: string;
  readonly viewport: Viewport;
  readonly slowdown: number;
  readonly targetPercent: number;
  open(rig: Rig): Promise<Scene>;
}

export function droppedOnPhone(): Promise<void> {
  return measure({
    name: 'a duel on a phone',
    viewport: PHONE,
    slowdown: 4,
    targetPercent: 1,
    open: (rig) => openSeat(rig, 2, PHONE),
  });
}

export function droppedOnTv(): Promise<void> {
  return measure({
    name: '16 boards on a TV',
    viewport: FULL_HD,
    slowdown: 2,
    targetPercent: 2,
    open: openTv,
  });
}

function measure({ name, viewport, slowdown, targetPercent, open }: Trial): Promise<void> {
  return withRig(async (rig) => {
    const bare = await traceFrames(await openBarePage(rig, viewport), SECONDS.bare, slowdown);
    const round = await traceFrames(await open(rig), SECONDS.round, slowdown);
    const describe = (frames: Frames) =>
      `${percentDropped(frames).toFixed(1)} % (main thread overran ${percentOverrun(frames).toFixed(1)} %)`;
    report({
      figure: `Frames dropped, ${name}, slowed ${slowdown}×`,
      measured: describe(round),
      baseline: `${describe(bare)}, bare page`,
      target: `Under ${targetPercent} %`,
      holds: percentDropped(round) < targetPercent,
    });
  });
}

function percentDropped({ dropped, due }: Frames): number {
  return (100 * dropped) / due;
}

/** The refreshes that came while the main thread was still at its own work for the frame before. */
function percentOverrun({ costs, due }: Frames): number {
  return (100 * costs.reduce((sum, ms) => sum + Math.floor(ms / FRAME_MS), 0)) / due;
}
