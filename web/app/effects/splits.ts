import type { Field } from '../../../rules/field/field.ts';
import type { RoundView } from '../../../signalling/netcode/round-view.ts';
import type { Split } from '../../ui/stage/own-figures.ts';
import { bestKey, type Saved } from '../store/saved.ts';

const LINES_PER_SPLIT = 10;

/** The split that a race for lines has passed between two views of it, if any. */
export function splitPassed(
  before: Field,
  { own, settings }: RoundView,
  saved: Saved,
): Split | null {
  const { rankedBy, lines: goal } = before.setup.goal;
  if (!own?.lastLock || rankedBy !== 'time' || !goal) return null;
  const lines = own.lines - (own.lines % LINES_PER_SPLIT);
  if (lines <= before.lines) return null;
  const frames = own.ending?.frame ?? own.lastLock.frame;
  const best = saved.bests[bestKey(settings)];
  const splits = saved.splits[bestKey(settings)] ?? [];
  // A best that an older page has set has no splits, or those of the run that it beat.
  const earlier = splits.at(-1) === best ? splits[lines / LINES_PER_SPLIT - 1] : undefined;
  const toBeat = lines >= goal ? best : earlier;
  return { lines, frames, gap: toBeat === undefined ? null : frames - toBeat };
}
