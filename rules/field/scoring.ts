import type { Clear } from './field.ts';
import type { Scoring, Spin } from './ruleset.ts';
import { lookUp, type Table } from '../table.ts';

const BACK_TO_BACK = { factor: 1.5, rows: 1 };
const COMBO_POINTS = 50;
const COMBO_ROWS: Table<number> = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const PERFECT_POINTS: Table<number> = [0, 800, 1200, 1800, 2000];
const PERFECT_ROWS = 10;

export interface Reward {
  /** Before they are multiplied by the level. */
  readonly points: number;
  readonly rows: number;
}

/** Whether a clear starts or continues a back-to-back chain. */
export function isDifficult(lines: number, spin: Spin): boolean {
  return lines === 4 || (lines > 0 && spin !== 'none');
}

export function rewardFor(scoring: Scoring, clear: Omit<Clear, 'number'>): Reward {
  const lines = clear.rows.length;
  const points = lookUp(scoring.points[clear.spin], lines);
  const rows = lookUp(scoring.rowsSent[clear.spin], lines);
  return {
    points:
      points * (clear.backToBack ? BACK_TO_BACK.factor : 1) +
      COMBO_POINTS * clear.combo +
      (clear.perfect ? lookUp(PERFECT_POINTS, lines) : 0),
    rows:
      rows +
      (clear.backToBack ? BACK_TO_BACK.rows : 0) +
      lookUp(COMBO_ROWS, clear.combo) +
      (clear.perfect ? PERFECT_ROWS : 0),
  };
}
