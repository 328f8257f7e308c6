import { DESKTOP } from '../../support/browser.ts';
import { percentile, report } from '../report.ts';
import { withRig, type Rig } from './rig.ts';
import { openBarePage, openSeat, openTv, type Scene } from './scenes.ts';
import { traceFrames, type Frames } from './trace.ts';

const SECONDS = { round: 18, bare: 5 };

export function mainThreadInDuel(): Promise<void> {
  return measure(4, { 'a duel': (rig) => openSeat(rig, 2, DESKTOP) });
}

export function mainThreadInParty(): Promise<void> {
  return measure(8, {
    '16 boards, playing': (rig) => openSeat(rig, 16, DESKTOP),
    '16 boards on a TV': openTv,
  });
}

async function measure(
  targetMs: number,
  scenes: Record<string, (rig: Rig) => Promise<Scene>>,
): Promise<void> {
  const bare = await withRig(async (rig) =>
    traceFrames(await openBarePage(rig, DESKTOP), SECONDS.bare),
  );
  for (const [name, open] of Object.entries(scenes)) {
    const round = await withRig(async (rig) => traceFrames(await open(rig), SECONDS.round));
    report({
      figure: `Main thread a frame, ${name}, p99`,
      measured: describe(round),
      baseline: `${describe(bare)}, bare page`,
      target: `${targetMs} ms`,
      holds: percentile(round.costs, 99) <= targetMs,
    });
  }
}

function describe({ costs }: Frames): string {
  return `${percentile(costs, 99).toFixed(1)} ms (median ${percentile(costs, 50).toFixed(1)})`;
}
