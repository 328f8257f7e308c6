// A seat's rules as they come from outside. The bounds keep the engine's work small and finite.

import * as v from 'valibot';
import { PIECE_TYPES } from '../../rules/field/piece.ts';
import { UNIT_FACTOR } from '../../rules/field/ramp.ts';
import { RULESET_NAMES, TOP_SPEED, type Ruleset } from '../../rules/field/ruleset.ts';
import type { Setup } from '../../rules/field/setup.ts';
import { FRAMES_PER_SECOND } from '../../rules/frame.ts';
import type { Goal } from '../../rules/round/goal.ts';
import { MAX_START_LEVEL } from '../../rules/round/settings.ts';
import type { Table } from '../../rules/table.ts';
import { EDGE_SCHEMA, listOfAtMost, TEAM_SCHEMA } from './schemas.ts';
import { wholeNumber } from './number-schemas.ts';

type Schema<Value> = v.GenericSchema<unknown, Value>;

const LONGEST_TABLE = 40;
const MOST_ROWS = 40;
const LONGEST_FRAMES = 10 * 60 * FRAMES_PER_SECOND;

const points = wholeNumber(0, 100_000);
const rows = wholeNumber(0, MOST_ROWS);
const percent = wholeNumber(0, 1000);
const frames = wholeNumber(1, LONGEST_FRAMES);
const ramp = v.object({ from: frames, perSecond: wholeNumber(0, UNIT_FACTOR) });

function tableOf(entry: Schema<number>): Schema<Table<number>> {
  return v.pipe(listOfAtMost(LONGEST_TABLE, entry), v.tupleWithRest([v.number()], v.number()));
}

function bySpin(entry: Schema<number>): Schema<Ruleset['scoring']['points']> {
  return v.object({ none: tableOf(entry), mini: tableOf(entry), full: tableOf(entry) });
}

const RULESET: Schema<Ruleset> = v.object({
  width: wholeNumber(4, 16),
  height: wholeNumber(4, MOST_ROWS),
  hidden: rows,
  dealing: v.picklist(['bag', 'uniform']),
  previews: wholeNumber(0, 7),
  hold: v.boolean(),
  kicks: v.boolean(),
  iKicks: v.picklist(['srs', 'symmetric']),
  twoStatePieces: listOfAtMost(PIECE_TYPES.length, v.picklist(PIECE_TYPES)),
  spawn: v.picklist(['inside', 'above']),
  gravity: v.variant('kind', [
    v.object({ kind: v.literal('ticks'), framesPerRow: tableOf(frames) }),
    v.object({
      kind: v.literal('flow'),
      speeds: tableOf(wholeNumber(1, TOP_SPEED)),
      lockDelay: v.object({ frames, restarts: wholeNumber(0, 100) }),
    }),
  ]),
  levels: v.boolean(),
  ramps: v.nullable(v.object({ gravity: ramp, attack: ramp })),
  scoring: v.object({
    points: bySpin(points),
    rowsSent: bySpin(rows),
    perPiece: points,
    perSoftRow: points,
    perHardRow: points,
    bonuses: v.nullable(
      v.object({
        allSpins: v.boolean(),
        backToBack: v.object({ percent, rows, surgeFrom: v.nullable(wholeNumber(1, MOST_ROWS)) }),
        combo: v.object({ points, growth: percent, leastRows: tableOf(rows), rows: tableOf(rows) }),
        perfect: v.object({ points: tableOf(points), rows, isDifficult: v.boolean() }),
        garbageRows: rows,
      }),
    ),
  }),
  penalty: v.variant('kind', [
    v.object({ kind: v.literal('solid') }),
    v.object({ kind: v.literal('garbage'), rowsPerPiece: wholeNumber(1, MOST_ROWS) }),
  ]),
  warning: frames,
});

const GOAL: Schema<Goal> = v.object({
  rulesets: listOfAtMost(RULESET_NAMES.length, v.picklist(RULESET_NAMES)),
  rankedBy: v.picklist(['score', 'time']),
  levels: v.boolean(),
  lines: v.optional(wholeNumber(1, 10_000)),
  frames: v.optional(frames),
  dig: v.optional(v.object({ rows: wholeNumber(1, 1000), shown: rows })),
});

export const SETUP_SCHEMA: Schema<Setup> = v.pipe(
  v.object({
    ruleset: RULESET,
    goal: GOAL,
    startLevel: wholeNumber(1, MAX_START_LEVEL),
    levelRise: v.nullable(
      v.variant('by', [
        v.object({ by: v.literal('lines'), every: wholeNumber(1, 1000) }),
        v.object({
          by: v.literal('frames'),
          every: wholeNumber(FRAMES_PER_SECOND, LONGEST_FRAMES),
        }),
      ]),
    ),
    paddle: v.boolean(),
    attacks: v.nullable(
      v.object({ strength: percent, perLine: percent, doubleFrom: v.nullable(frames) }),
    ),
    handicap: percent,
    worth: percent,
    falls: v.nullable(
      v.object({
        away: wholeNumber(FRAMES_PER_SECOND, LONGEST_FRAMES),
        shield: frames,
        credit: frames,
      }),
    ),
    timeLimit: v.nullable(frames),
    idle: v.nullable(v.object({ rowsEnterAfter: frames, timeoutAfter: frames })),
    suggests: v.boolean(),
    edge: EDGE_SCHEMA,
    team: v.nullable(TEAM_SCHEMA),
  }),
  v.check(({ falls, timeLimit }) => !falls || timeLimit !== null, 'Falls need a time limit'),
);
