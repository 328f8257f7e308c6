import type { Board } from '../field/board.ts';
import type { Route } from './routes.ts';
import { countBits, footprintOf, fullRow, settle, terrainOf } from './terrain.ts';
import type { Footprint, Terrain } from './terrain.ts';

/** The routes that leave the stack safest come first. */
export function bySurvival(board: Board, routes: readonly Route[]): Route[] {
  const terrain = terrainOf(board);
  const valued = routes.map((route) => {
    const footprint = footprintOf(terrain, route.landing);
    const after = settle(terrain, footprint);
    return { route, value: survivalValue(after.terrain, footprint, after.lines * after.eroded) };
  });
  return valued.sort((a, b) => b.value - a.value).map(({ route }) => route);
}

/** Changes between filled and empty along the rows. Walls count as filled. */
export function rowTransitions({ width, rows }: Terrain): number {
  let transitions = 0;
  for (const row of rows) transitions += countBits(((row << 1) | 1) ^ (row | (1 << width)));
  return transitions;
}

/** Pierre Dellacherie's six features, with his weights: a stack that lasts, and little attack. */
export function survivalValue(after: Terrain, piece: Footprint, erosion: number): number {
  const { rows, width, ceiling } = after;
  const full = fullRow(after);
  const wellDepths = Array<number>(width).fill(0);
  let [columnTransitions, holes, wells, covered, above] = [0, 0, 0, 0, 0];
  for (const row of rows.toReversed()) {
    const walled = ((row << 1) | 1) & ((row >> 1) | (1 << (width - 1))) & ~row & full;
    for (let x = 0; x < width; x++) {
      const depth = (walled >> x) & 1 ? (wellDepths[x] ?? 0) + 1 : 0;
      wellDepths[x] = depth;
      wells += depth;
    }
    columnTransitions += countBits(row ^ above);
    holes += countBits(covered & ~row);
    covered |= row;
    above = row;
  }
  columnTransitions += countBits(above ^ full);
  const landingHeight = piece.bottom + (piece.rows.length - 1) / 2;
  const alongRows = rowTransitions(after) + 2 * (ceiling - rows.length);
  return erosion - landingHeight - alongRows - columnTransitions - 4 * holes - wells;
}
