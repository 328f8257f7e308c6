import type { RoundView } from '../../../signalling/netcode/round-view.ts';
import type { Split } from '../../ui/stage/own-figures.ts';
import { bestKey, type Saved } from '../store/saved.ts';

const LINES_PER_SPLIT = 10;

/** The split that a race for lines has passed with its latest `cleared` ones, if any. */
export function splitPassed(
  cleared: number,
  { own, settings }: RoundView,
  saved: Saved,
): Split | null {
  if (!own?.lastLock) return null;
  const { rankedBy, lines: goal } = own.setup.goal;
  if (rankedBy !== 'time' || !goal) return null;
  const lines = own.lines - (own.lines % LINES_PER_SPLIT);
  if (lines <= own.lines - cleared) return null;
  const frames = own.ending?.frame ?? own.lastLock.frame;
  const best = saved.bests[bestKey(settings)];
  const splits = saved.splits[bestKey(settings)] ?? [];
  // A best that an older page has set has no splits, or those of the run that it beat.
  const earlier = splits.at(-1) === best ? splits[lines / LINES_PER_SPLIT - 1] : undefined;
  const toBeat = lines >= goal ? best : earlier;
  return { lines, frames, gap: toBeat === undefined ? null : frames - toBeat };
}

/** Whether none is missing, as one is if the page stood still while a piece fell and cleared it. */
export function areUnbroken(splits: readonly Split[]): boolean {
  return splits.at(-1)?.lines === splits.length * LINES_PER_SPLIT;
}
