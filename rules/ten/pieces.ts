import { cellsInPicture, type Cell } from '../field/piece.ts';

export interface TenPiece {
  /** From the top left corner of the piece's box. */
  readonly cells: readonly Cell[];
  readonly width: number;
  readonly height: number;
  /** From 1. The orientations of one shape share theirs. */
  readonly colour: number;
  /** How often it is dealt, relative to the others. */
  readonly weight: number;
}

const SHAPES = [
  { weight: 4, pictures: ['#'] },
  { weight: 2, pictures: ['##', '#/#'] },
  { weight: 2, pictures: ['###', '#/#/#'] },
  { weight: 2, pictures: ['####', '#/#/#/#'] },
  { weight: 2, pictures: ['#####', '#/#/#/#/#'] },
  { weight: 4, pictures: ['##/##'] },
  { weight: 4, pictures: ['###/###/###'] },
  { weight: 1, pictures: ['##/#.', '##/.#', '.#/##', '#./##'] },
  { weight: 1, pictures: ['###/#../#..', '###/..#/..#', '..#/..#/###', '#../#../###'] },
] as const;

/** By piece index. The order is public, and stored games depend on it. */
export const TEN_PIECES: readonly TenPiece[] = SHAPES.flatMap(({ weight, pictures }, shape) =>
  pictures.map((picture) => {
    const rows = picture.split('/');
    const cells = cellsInPicture(rows);
    const width = Math.max(...rows.map((row) => row.length));
    return { cells, width, height: rows.length, colour: shape + 1, weight };
  }),
);
