// Preloaded into the built server with `--import`, so that tests need not sit through countdowns.
// The build has one file out for each file in, so this is the very table that the server reads.

import { MODES } from '../../dist/server/rules/round/mode.js';

const QUICK_FRAMES = 12;

for (const mode of Object.values(MODES)) mode.countdownFrames = QUICK_FRAMES;
