// Figures that only a player's own page knows.

import { framesToMs } from '../../../rules/frame.ts';
import { formatNumber } from '../intl.ts';

export interface Technique {
  readonly keysPerPiece: number;
  /** Pieces that took more presses than they needed. */
  readonly faults: number;
}

/** The moment at which a sprint passed a round number of lines. */
export interface Split {
  readonly lines: number;
  readonly frames: number;
  /** Frames behind the best run at those lines, below 0 if ahead. Null with nothing to compare. */
  readonly gap: number | null;
}

/** `-1.25` is that many seconds ahead. From ten seconds on, it has one decimal less. */
export function gapText(gap: number): string {
  const seconds = framesToMs(Math.abs(gap)) / 1000;
  return `${gap < 0 ? '-' : '+'}${formatNumber(seconds, seconds < 10 ? 2 : 1)}`;
}

export function gapWord(gap: number): 'ahead' | 'behind' | 'level' {
  if (gap === 0) return 'level';
  return gap < 0 ? 'ahead' : 'behind';
}
