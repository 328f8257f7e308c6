import type { Clear } from './events.ts';
import type { Scoring, Spin } from './ruleset.ts';
import { lookUp } from '../table.ts';

export interface Reward {
  /** Before they are multiplied by the level. */
  readonly points: number;
  readonly rows: number;
}

/** Whether a clear starts or continues a back-to-back chain. */
export function isDifficult(lines: number, spin: Spin): boolean {
  return lines === 4 || (lines > 0 && spin !== 'none');
}

export function rewardFor(scoring: Scoring, clear: Clear): Reward {
  const lines = clear.rows.length;
  const points = lookUp(scoring.points[clear.spin], lines);
  const rows = lookUp(scoring.rowsSent[clear.spin], lines);
  if (!scoring.bonuses) return { points, rows };
  const { backToBack, combo, perfect } = scoring.bonuses;
  return {
    points:
      points * (clear.backToBack ? backToBack.factor : 1) +
      combo.points * clear.combo +
      (clear.perfect ? lookUp(perfect.points, lines) : 0),
    rows:
      rows +
      (clear.backToBack ? backToBack.rows : 0) +
      lookUp(combo.rows, clear.combo) +
      (clear.perfect ? perfect.rows : 0),
  };
}
