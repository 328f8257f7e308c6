import type { Setup } from './setup.ts';

export function levelAt({ startLevel, levelRise }: Setup, lines: number, frame: number): number {
  if (!levelRise) return startLevel;
  return startLevel + Math.floor((levelRise.by === 'lines' ? lines : frame) / levelRise.every);
}

/** The next frame that opens on a higher level, where the level goes by time. */
export function nextTimedLevelFrame({ levelRise }: Setup, frame: number): number {
  if (levelRise?.by !== 'frames') return Infinity;
  return (Math.floor(frame / levelRise.every) + 1) * levelRise.every;
}
