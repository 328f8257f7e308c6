import { PIECE_TYPES, ROTATIONS, shapeOf, type PieceType } from '../field/piece.ts';
import type { Footprint, Terrain } from './terrain.ts';

interface Outline {
  /** From the bottom up, with the leftmost cell in bit 0. */
  readonly rows: readonly number[];
  /** For each column, how far its lowest cell is above the piece's bottom. */
  readonly underside: readonly number[];
}

function outlinesOf(type: PieceType): Outline[] {
  const outlines = ROTATIONS.map((rotation) => {
    const cells = shapeOf(type, rotation);
    const left = Math.min(...cells.map(([x]) => x));
    const bottom = Math.max(...cells.map(([, y]) => y));
    const rows: number[] = [];
    const underside: number[] = [];
    for (const [x, y] of cells) {
      rows[bottom - y] = (rows[bottom - y] ?? 0) | (1 << (x - left));
      underside[x - left] = Math.min(underside[x - left] ?? Infinity, bottom - y);
    }
    return { rows, underside };
  });
  return [...new Map(outlines.map((outline) => [outline.rows.join(), outline])).values()];
}

const OUTLINES = new Map(PIECE_TYPES.map((type) => [type, outlinesOf(type)]));

/** Wherever a piece lands when it falls straight down: enough for pieces that are still to come. */
export function dropsOf(type: PieceType, heights: readonly number[]): Footprint[] {
  const drops: Footprint[] = [];
  for (const { rows, underside } of OUTLINES.get(type) ?? []) {
    for (let left = 0; left + underside.length <= heights.length; left++) {
      let bottom = 0;
      underside.forEach((gap, x) => (bottom = Math.max(bottom, (heights[left + x] ?? 0) - gap)));
      drops.push({ bottom, rows: rows.map((bits) => bits << left) });
    }
  }
  return drops;
}

/** A T-shaped hollow under an overhang, into which a T can be spun pointing down. */
export function spinSlotOf({ rows }: Terrain, heights: readonly number[]): Footprint | null {
  for (let x = 1; x < heights.length - 1; x++) {
    const bottom = heights[x] ?? 0;
    const across = (row: number): number => ((rows[bottom + row] ?? 0) >> (x - 1)) & 0b111;
    if (across(0) !== 0b101 || across(1) !== 0) continue;
    const openSide = across(2) === 0b001 ? x + 1 : x - 1;
    const isRoofed = across(2) === 0b001 || across(2) === 0b100;
    if (isRoofed && heights[openSide] === bottom + 1) {
      return { bottom, rows: [1 << x, 0b111 << (x - 1)] };
    }
  }
  return null;
}
