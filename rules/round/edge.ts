// A handicap in the sense of golf, so that a beginner and an ace can both try their hardest.

import { ROW, type Gravity, type PenaltyRule } from '../field/ruleset.ts';
import type { IdleRule, Setup } from '../field/setup.ts';
import { FRAMES_PER_SECOND } from '../frame.ts';
import { lookUp, type Table } from '../table.ts';

/** From the ace's to the beginner's. 0 is the plain rules. */
export const EDGE = { min: -3, max: 3 } as const;

/** Each step of edge multiplies what a seat's points are worth, and divides the lines of its race. */
export const EDGE_STEP = { points: 1.7, lines: 1.3 } as const;

/** All but `lockDelay` and `perLine` scale the plain rules, in percent. */
interface EdgeRow {
  readonly gravity: number;
  /** In frames. */
  readonly lockDelay: number;
  readonly sends: number;
  readonly takes: number;
  /**
   * A beginner clears single lines, which send nothing. This is added for each, in percent of a row.
   * Solid rows cannot be dug out, so far fewer of them are needed.
   */
  readonly perLine: Readonly<Record<PenaltyRule['kind'], number>>;
}

// prettier-ignore
const ROWS: Table<EdgeRow> = [
  { gravity: 400, lockDelay: 20, sends:  35, takes: 280, perLine: { garbage:   0, solid:  0 } },
  { gravity: 250, lockDelay: 24, sends:  50, takes: 220, perLine: { garbage:   0, solid:  0 } },
  { gravity: 160, lockDelay: 27, sends:  70, takes: 160, perLine: { garbage:   0, solid:  0 } },
  { gravity: 100, lockDelay: 30, sends: 100, takes: 100, perLine: { garbage:   0, solid:  0 } },
  { gravity:  80, lockDelay: 40, sends: 130, takes:  65, perLine: { garbage:  60, solid:  5 } },
  { gravity:  65, lockDelay: 50, sends: 170, takes:  40, perLine: { garbage: 110, solid: 10 } },
  { gravity:  50, lockDelay: 60, sends: 190, takes:  20, perLine: { garbage: 130, solid: 20 } },
];

const LOWEST_EDGE_WITH_SUGGESTIONS = 2;
const TOP_SPEED = 20 * ROW;

export const IDLING: IdleRule = {
  rowsEnterAfter: 5 * FRAMES_PER_SECOND,
  timeoutAfter: 20 * FRAMES_PER_SECOND,
};

export function withEdge(setup: Setup, edge: number): Setup {
  if (edge === 0) return setup;
  const row = lookUp(ROWS, edge - EDGE.min);
  const { ruleset, goal, attacks, handicap } = setup;
  return {
    ...setup,
    edge,
    ruleset: { ...ruleset, gravity: gravityWith(ruleset.gravity, row) },
    goal:
      goal.lines === undefined
        ? goal
        : { ...goal, lines: Math.round(goal.lines / EDGE_STEP.lines ** edge) },
    attacks: attacks && {
      ...attacks,
      strength: row.sends,
      perLine: row.perLine[ruleset.penalty.kind],
    },
    handicap: scale(handicap, row.takes),
    worth: Math.round(100 * EDGE_STEP.points ** edge),
    idle: IDLING,
    suggests: edge >= LOWEST_EDGE_WITH_SUGGESTIONS,
  };
}

function gravityWith(gravity: Gravity, row: EdgeRow): Gravity {
  if (gravity.kind === 'ticks') {
    const slow = (frames: number): number => Math.ceil((frames * 100) / row.gravity);
    return { ...gravity, framesPerRow: mapTable(gravity.framesPerRow, slow) };
  }
  return {
    ...gravity,
    speeds: mapTable(gravity.speeds, (speed) => Math.min(TOP_SPEED, scale(speed, row.gravity))),
    lockDelay: { ...gravity.lockDelay, frames: row.lockDelay },
  };
}

function mapTable(
  [first, ...rest]: Table<number>,
  change: (entry: number) => number,
): Table<number> {
  return [change(first), ...rest.map(change)];
}

function scale(value: number, percent: number): number {
  return Math.round((value * percent) / 100);
}
