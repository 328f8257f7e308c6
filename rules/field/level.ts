import { FRAMES_PER_SECOND } from '../frame.ts';
import type { Setup } from '../round/settings.ts';

const LINES_PER_LEVEL = 10;
const FRAMES_PER_LEVEL = 30 * FRAMES_PER_SECOND;

export function levelAt(setup: Setup, lines: number, frame: number): number {
  switch (setup.levelRisesWith) {
    case 'lines':
      return setup.startLevel + Math.floor(lines / LINES_PER_LEVEL);
    case 'time':
      return setup.startLevel + Math.floor(frame / FRAMES_PER_LEVEL);
    case null:
      return setup.startLevel;
  }
}

/** The next frame that opens on a higher level, where the level goes by time. */
export function nextTimedLevelFrame(setup: Setup, frame: number): number {
  if (setup.levelRisesWith !== 'time') return Infinity;
  return (Math.floor(frame / FRAMES_PER_LEVEL) + 1) * FRAMES_PER_LEVEL;
}
