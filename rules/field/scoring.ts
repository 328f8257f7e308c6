import type { Clear } from './events.ts';
import { UNIT_FACTOR } from './ramp.ts';
import type { Bonuses, Scoring, Spin } from './ruleset.ts';
import { lookUp } from '../table.ts';

/** What a reward depends on beside the clear itself. */
export interface Circumstances {
  /** The round's factor, in thousandths. */
  readonly factor: number;
  readonly clearsGarbage: boolean;
}

export interface Reward {
  /** Before they are multiplied by the level. */
  readonly points: number;
  /** The rows of each attack, in the order in which they go out. */
  readonly attacks: readonly number[];
}

/** A quad or a spin that clears lines. It starts or continues a back-to-back chain. */
export function isDifficult(lines: number, spin: Spin): boolean {
  return lines === 4 || (lines > 0 && spin !== 'none');
}

export function rewardFor(scoring: Scoring, clear: Clear, circumstances: Circumstances): Reward {
  const { bonuses } = scoring;
  const points = lookUp(scoring.points[clear.spin], clear.rows.length);
  const rows = lookUp(scoring.rowsSent[clear.spin], clear.rows.length);
  if (!bonuses) return { points, attacks: [rows] };
  const surge = inThirds(multiply(clear.surge, circumstances.factor));
  return {
    points: pointsWith(bonuses, points, clear),
    attacks: [...surge, rowsWith(bonuses, rows, clear, circumstances)],
  };
}

function pointsWith({ backToBack, combo, perfect }: Bonuses, base: number, clear: Clear): number {
  return (
    (clear.chain > 0 ? Math.floor((base * backToBack.percent) / 100) : base) +
    combo.points * clear.combo +
    (clear.perfect ? lookUp(perfect.points, clear.rows.length) : 0)
  );
}

function rowsWith(
  { backToBack, combo, perfect, garbageRows }: Bonuses,
  base: number,
  clear: Clear,
  { factor, clearsGarbage }: Circumstances,
): number {
  const chained = base + (clear.chain > 0 ? backToBack.rows : 0);
  // Nothing is rounded before the factor, so these are hundredths of a row.
  const grown = chained * (100 + combo.growth * clear.combo);
  const combined = Math.max(grown, 100 * lookUp(combo.leastRows, clear.combo));
  return (
    Math.floor(multiply(combined, factor) / 100) +
    lookUp(combo.rows, clear.combo) +
    (clearsGarbage && isDifficult(clear.rows.length, clear.spin) ? garbageRows : 0) +
    (clear.perfect ? multiply(perfect.rows, factor) : 0)
  );
}

function multiply(rows: number, factor: number): number {
  return Math.floor((rows * factor) / UNIT_FACTOR);
}

function inThirds(rows: number): number[] {
  const third = Math.round(rows / 3);
  return rows === 0 ? [] : [third, third, rows - 2 * third];
}
