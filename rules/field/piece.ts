export const PIECE_TYPES = ['I', 'J', 'L', 'O', 'S', 'T', 'Z'] as const;
export type PieceType = (typeof PIECE_TYPES)[number];

/** Clockwise quarter turns from the spawn state. */
export const ROTATIONS = [0, 1, 2, 3] as const;
export type Rotation = (typeof ROTATIONS)[number];

/** Column 0 is the left one and row 0 the top visible one; y grows downward. */
export type Cell = readonly [x: number, y: number];

/** `x` and `y` are the top left corner of the piece's box. */
export interface Piece {
  readonly type: PieceType;
  readonly rotation: Rotation;
  readonly x: number;
  readonly y: number;
}

interface Shape {
  readonly size: number;
  readonly states: Readonly<Record<Rotation, readonly Cell[]>>;
}

const SHAPES: Readonly<Record<PieceType, Shape>> = {
  I: drawShape('....', '####', '....', '....'),
  J: drawShape('#..', '###', '...'),
  L: drawShape('..#', '###', '...'),
  O: drawShape('##', '##'),
  S: drawShape('.##', '##.', '...'),
  T: drawShape('.#.', '###', '...'),
  Z: drawShape('##.', '.##', '...'),
};

/** The cells that are drawn as `#`, in reading order. */
export function cellsInPicture(rows: readonly string[]): Cell[] {
  return rows.flatMap((row, y) =>
    row.split('').flatMap((mark, x): Cell[] => (mark === '#' ? [[x, y]] : [])),
  );
}

function drawShape(...picture: readonly string[]): Shape {
  const size = picture.length;
  const turn = (cells: readonly Cell[]): Cell[] => cells.map(([x, y]) => [size - 1 - y, x]);
  const spawn = cellsInPicture(picture);
  return { size, states: [spawn, turn(spawn), turn(turn(spawn)), turn(turn(turn(spawn)))] };
}

export function boxSize(type: PieceType): number {
  return SHAPES[type].size;
}

/** The cells of a piece inside its box. */
export function shapeOf(type: PieceType, rotation: Rotation): readonly Cell[] {
  return SHAPES[type].states[rotation];
}

/** The cells of a piece on the board. */
export function cellsOf(piece: Piece): Cell[] {
  return shapeOf(piece.type, piece.rotation).map(([x, y]) => [piece.x + x, piece.y + y]);
}

export function topRowOf(piece: Piece): number {
  return shapeOf(piece.type, piece.rotation).reduce((top, [, y]) => Math.min(top, y), 3) + piece.y;
}

export function bottomRowOf(piece: Piece): number {
  return shapeOf(piece.type, piece.rotation).reduce((low, [, y]) => Math.max(low, y), 0) + piece.y;
}

export function movePiece(piece: Piece, dx: number, dy: number): Piece {
  return { type: piece.type, rotation: piece.rotation, x: piece.x + dx, y: piece.y + dy };
}

export function samePiece(a: Piece | null, b: Piece | null): boolean {
  return a?.type === b?.type && a?.rotation === b?.rotation && a?.x === b?.x && a?.y === b?.y;
}
