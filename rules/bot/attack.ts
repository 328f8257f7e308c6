import type { Spin } from '../field/ruleset.ts';
import { lookUp, type Table } from '../table.ts';
import { spinSlotOf } from './drops.ts';
import { rowTransitions } from './survival.ts';
import { columnHeights, countBits, fullRow, settle, type Terrain } from './terrain.ts';

/** What each feature of a stack is worth to a player who builds for quads and T-spins. */
const WORTH = {
  height: -22,
  upperHalf: -130,
  topQuarter: -500,
  step: -22,
  stepSquared: -7,
  transition: -8,
  hole: -260,
  cover: -22,
  readyRow: 55,
  backToBack: 120,
};
const MAX_READY_ROWS = 6;
const MAX_COVER = 5;

/** By the lines that a T would clear in it. */
const SLOT_WORTH: Table<number> = [10, 140, 300];

/** By lines cleared. Small clears are a waste of a stack that could have sent rows. */
const CLEAR_WORTH: Readonly<Record<Spin, Table<number>>> = {
  none: [0, -190, -170, -120, 420],
  mini: [0, -120, -60, 60, 420],
  full: [0, 120, 520, 700],
};
const WASTED_T = -130;

/** A narrower board has no room for a well or a slot, so there every line is welcome. */
const NARROWEST_TO_BUILD_ON = 5;
const NARROW_LINE_WORTH = 150;

function hasRoomToBuild(width: number): boolean {
  return width >= NARROWEST_TO_BUILD_ON;
}

export interface Move {
  readonly lines: number;
  readonly spin: Spin;
  readonly continuesBackToBack: boolean;
  /** A T that was not spun, where spins count. */
  readonly wastesT: boolean;
}

export function moveValue(
  { lines, spin, continuesBackToBack, wastesT }: Move,
  width: number,
): number {
  if (!hasRoomToBuild(width)) return NARROW_LINE_WORTH * lines;
  const bonus = continuesBackToBack ? WORTH.backToBack : 0;
  return lookUp(CLEAR_WORTH[spin], lines) + bonus + (wastesT ? WASTED_T : 0);
}

export interface Outlook {
  readonly spins: boolean;
  readonly backToBack: boolean;
  /** Penalty rows on their way. */
  readonly threat: number;
}

export function stackValue(stack: Terrain, { spins, backToBack, threat }: Outlook): number {
  const heights = columnHeights(stack);
  const peak = stack.rows.length + threat;
  const standing =
    WORTH.upperHalf * Math.max(0, peak - stack.ceiling / 2) +
    WORTH.topQuarter * Math.max(0, peak - (stack.ceiling * 3) / 4) +
    (backToBack ? WORTH.backToBack : 0);
  const slot = spins && hasRoomToBuild(stack.width) ? spinSlotOf(stack, heights) : null;
  if (!slot) return standing + shapeValue(stack, heights);

  // A slot's overhang is no hole: judge the stack as the spin will leave it.
  const { terrain, lines } = settle(stack, slot);
  const rest =
    lines === 2 ? shapeValue(terrain, columnHeights(terrain)) : shapeValue(stack, heights);
  return standing + lookUp(SLOT_WORTH, lines) + rest;
}

function shapeValue(stack: Terrain, heights: readonly number[]): number {
  const { rows } = stack;
  const floor = Math.min(...heights);
  const well = heights.lastIndexOf(floor);
  const readyRow = fullRow(stack) ^ (1 << well);
  let readyRows = 0;
  while (readyRows < MAX_READY_ROWS && rows[floor + readyRows] === readyRow) readyRows++;

  let value = WORTH.height * rows.length + WORTH.readyRow * readyRows;
  value += WORTH.transition * rowTransitions(stack);
  let previous: number | null = null;
  heights.forEach((height, x) => {
    if (x === well) return;
    const step = Math.abs(height - (previous ?? height));
    value += WORTH.step * step + WORTH.stepSquared * step * step;
    previous = height;
  });

  let covered = 0;
  for (let row = rows.length - 1; row >= 0; row--) {
    const holes = covered & ~(rows[row] ?? 0);
    covered |= rows[row] ?? 0;
    if (holes === 0) continue;
    const cover = (heights[31 - Math.clz32(holes)] ?? 0) - row - 1;
    value += WORTH.hole * countBits(holes) + WORTH.cover * Math.min(cover, MAX_COVER);
  }
  return value;
}
