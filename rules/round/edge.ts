// A handicap in the sense of golf, so that a beginner and an ace can both try their hardest.

import type { Gravity, PenaltyRule } from '../field/ruleset.ts';
import { scale, scaleGravity } from '../field/scaling.ts';
import type { AttackRule, IdleRule, Setup } from '../field/setup.ts';
import { FRAMES_PER_SECOND } from '../frame.ts';
import { lookUp, type Table } from '../table.ts';

/** From the ace's to the beginner's. 0 is the plain rules. */
export const EDGE = { min: -3, max: 3 } as const;

/** Each step of edge multiplies what a seat's points are worth, and divides the lines of its race. */
export const EDGE_STEP = { points: 1.7, lines: 1.3 } as const;

/** A beginner clears single lines, which send nothing under the plain rules. Hence `perLine`. */
type Sending = Pick<AttackRule, 'strength' | 'perLine'>;

/** What is sent goes by the kind of penalty: solid rows cannot be dug out, so far fewer will do. */
interface EdgeRow extends Readonly<Record<PenaltyRule['kind'], Sending>> {
  /** In percent of the plain rules'. */
  readonly gravity: number;
  /** The share of the rows sent to the seat that it receives, in percent. */
  readonly takes: number;
  /** In frames. */
  readonly lockDelay: number;
}

function sends(strength: number, perLine = 0): Sending {
  return { strength, perLine };
}

// prettier-ignore
const ROWS: Table<EdgeRow> = [
  { gravity: 400, lockDelay: 20, takes: 280, garbage: sends(35),       solid: sends(35) },
  { gravity: 250, lockDelay: 24, takes: 220, garbage: sends(50),       solid: sends(50) },
  { gravity: 160, lockDelay: 27, takes: 160, garbage: sends(70),       solid: sends(70) },
  { gravity: 100, lockDelay: 30, takes: 100, garbage: sends(100),      solid: sends(100) },
  { gravity:  80, lockDelay: 40, takes:  65, garbage: sends(130, 60),  solid: sends(110, 10) },
  { gravity:  65, lockDelay: 50, takes:  40, garbage: sends(170, 110), solid: sends(120, 12) },
  { gravity:  50, lockDelay: 60, takes:  20, garbage: sends(190, 130), solid: sends(140, 20) },
];

const LOWEST_EDGE_WITH_SUGGESTIONS = 2;

export const IDLING: IdleRule = {
  rowsEnterAfter: 5 * FRAMES_PER_SECOND,
  timeoutAfter: 20 * FRAMES_PER_SECOND,
};

export function withEdge(setup: Setup, edge: number): Setup {
  if (edge === 0) return setup;
  const row = lookUp(ROWS, edge - EDGE.min);
  const { ruleset, goal, attacks, handicap } = setup;
  const { strength, perLine } = row[ruleset.penalty.kind];
  return {
    ...setup,
    edge,
    ruleset: { ...ruleset, gravity: gravityWith(ruleset.gravity, row) },
    goal:
      goal.lines === undefined
        ? goal
        : { ...goal, lines: Math.round(goal.lines / EDGE_STEP.lines ** edge) },
    attacks: attacks && { ...attacks, perLine, strength: scale(attacks.strength, strength) },
    handicap: scale(handicap, row.takes),
    worth: Math.round(100 * EDGE_STEP.points ** edge),
    idle: IDLING,
    suggests: edge >= LOWEST_EDGE_WITH_SUGGESTIONS,
  };
}

function gravityWith(gravity: Gravity, row: EdgeRow): Gravity {
  const scaled = scaleGravity(gravity, row.gravity);
  if (scaled.kind === 'ticks') return scaled;
  return { ...scaled, lockDelay: { ...scaled.lockDelay, frames: row.lockDelay } };
}
