// Where each board of a broadcast stands, in whole pixels.

import type { Space } from '../../ui/stage/layout.ts';

/** The cells that a tile takes around its board. */
export const TILE = { plate: 2, above: 1.2, below: 1.1, left: 0.8, right: 0.6, side: 4.4 } as const;
/** A side panel takes up spare width, up to so many cells. */
const WIDEST_SIDE = 6.4;
/** The cells between the last two. */
const VERSUS_CELLS = 4;
/** Everyone gets a side panel, as long as the boards keep this share of their size. */
const WORTH_OF_SIDES = 0.88;
/** In units. */
const RAIL = { width: 9, uprightWidth: 3.4, tallestRow: 6 } as const;

export interface Box extends Space {
  readonly left: number;
  readonly top: number;
}

export interface Place extends Box {
  readonly cell: number;
  readonly shape: 'bare' | 'sided' | 'railed';
}

export interface Entrant {
  readonly id: string;
  /** Whether someone plays by this picture, and so needs their next and hold beside it. */
  readonly isSteered: boolean;
}

export interface Scene {
  readonly places: ReadonlyMap<string, Place>;
  readonly sideCells: number;
  /** Between two boards that stand side by side. */
  readonly versus: Box | null;
}

interface Cast {
  readonly featured: readonly Entrant[];
  /** From the top. */
  readonly railIds: readonly string[];
  /** In cells. */
  readonly board: Space;
}

interface Arrangement {
  readonly cell: number;
  readonly rows: readonly (readonly Tile[])[];
}

interface Tile {
  readonly id: string;
  readonly hasSide: boolean;
  readonly cells: number;
}

/** The measure of all that is no board: 20 px at 1920×1080, and readable on any screen. */
export function unitOf({ width, height }: Space): number {
  return Math.max(10, Math.floor(Math.min(width / 96, height / 54)));
}

export function arrange(space: Space, unit: number, cast: Cast): Scene {
  const { featured, railIds, board } = cast;
  const isUpright = space.height > space.width;
  const railWidth = railIds.length > 0 ? unit * (isUpright ? RAIL.uprightWidth : RAIL.width) : 0;
  const floor = { width: space.width - railWidth, height: space.height };
  const between = featured.length === 2 && !isUpright ? VERSUS_CELLS : 0;
  const tall = TILE.plate + TILE.above + board.height + TILE.below;
  const fit = (hasSide: (entrant: Entrant) => boolean): Arrangement =>
    largest(
      floor,
      tall,
      between,
      featured.map((each) => tileOf(each.id, hasSide(each), board)),
    );
  const [generous, lean] = [fit(() => true), fit(({ isSteered }) => isSteered)];
  const { cell, rows: tight } = generous.cell >= lean.cell * WORTH_OF_SIDES ? generous : lean;

  const growthOf = (row: readonly Tile[]): number =>
    (floor.width / cell - between - cellsOf(row) - row.length * TILE.right) /
    Math.max(1, row.filter(({ hasSide }) => hasSide).length);
  const growth = Math.max(0, Math.min(WIDEST_SIDE - TILE.side, ...tight.map(growthOf)));
  const rows = tight.map((row) =>
    row.map((tile) => (tile.hasSide ? { ...tile, cells: tile.cells + growth } : tile)),
  );
  const sideCells = TILE.side + growth;

  const places = new Map(railPlaces(space, railWidth, unit, cast));
  const height = Math.floor(tall * cell);
  rows.forEach((row, rowIndex) => {
    const top = Math.round(floor.height / 2 + (rowIndex - rows.length / 2) * height);
    const spare = floor.width - (cellsOf(row) + between) * cell;
    const gap = Math.min(cell, spare / (row.length + 1));
    let left = (spare - gap * (row.length - 1)) / 2;
    for (const { id, hasSide, cells } of row) {
      const box = { left: Math.round(left), top, width: Math.floor(cells * cell), height };
      places.set(id, { ...box, cell, shape: hasSide ? 'sided' : 'bare' });
      left += (cells + between) * cell + gap;
    }
  });
  const [first, second] = featured.map(({ id }) => places.get(id));
  const areFacing = between > 0 && first && second?.top === first.top;
  if (!areFacing) return { places, sideCells, versus: null };
  const left = first.left + first.width;
  return { places, sideCells, versus: { left, top: first.top, width: second.left - left, height } };
}

function tileOf(id: string, hasSide: boolean, board: Space): Tile {
  return { id, hasSide, cells: TILE.left + board.width + (hasSide ? TILE.side : TILE.right) };
}

function cellsOf(row: readonly Tile[]): number {
  return row.reduce((sum, { cells }) => sum + cells, 0);
}

/** Of equally large arrangements, the one with the fewest rows. */
function largest(floor: Space, tall: number, between: number, tiles: readonly Tile[]): Arrangement {
  const options = tiles.map((_, index): Arrangement => {
    const columns = Math.ceil(tiles.length / (index + 1));
    const rows = Array.from({ length: Math.ceil(tiles.length / columns) }, (__, row) =>
      tiles.slice(row * columns, (row + 1) * columns),
    );
    const wide = Math.max(...rows.map(cellsOf)) + between;
    const cell = Math.min(floor.width / wide, floor.height / (rows.length * tall));
    return { rows, cell: Math.max(1, Math.floor(cell)) };
  });
  return options.sort((a, b) => b.cell - a.cell)[0] ?? { cell: 1, rows: [] };
}

function railPlaces(space: Space, width: number, unit: number, cast: Cast): [string, Place][] {
  const { railIds, board } = cast;
  const height = Math.floor(Math.min(unit * RAIL.tallestRow, space.height / railIds.length));
  const fitting = Math.min((height - unit / 2) / board.height, (unit * 2.6) / board.width);
  const cell = Math.max(1, Math.floor(fitting));
  const left = Math.round(space.width - width);
  const top = Math.floor((space.height - height * railIds.length) / 2);
  return railIds.map((id, row) => [
    id,
    { left, top: top + row * height, width: Math.floor(width), height, cell, shape: 'railed' },
  ]);
}
