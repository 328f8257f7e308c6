// Finesse: bringing a piece to its place with no more presses than it takes.

import { emptyBoard, isFilled, slide, type Board } from './field/board.ts';
import { cellsOf, topRowOf, type Piece, type PieceType } from './field/piece.ts';
import type { Ruleset } from './field/ruleset.ts';
import { spawnPosition } from './field/spawn.ts';
import { turnPiece } from './field/turn.ts';

/** A row from which no kick reaches the top or the floor of the open board. */
const MID_AIR = 4;

/** By `footprintOf`. */
type Costs = ReadonlyMap<string, number>;

const knownCosts = new WeakMap<Ruleset, Map<PieceType, Costs>>();

/** Whether a piece that locked on `board` took too many presses. One under an overhang never did. */
export function isFinesseFault(
  ruleset: Ruleset,
  board: Board,
  piece: Piece,
  presses: number,
): boolean {
  return presses > fewestPresses(ruleset, piece) && !isCovered(board, piece);
}

/** Taps, holds to a wall and quarter turns, from the spawn to a piece's columns on an open board. */
export function fewestPresses(ruleset: Ruleset, piece: Piece): number {
  const byType = knownCosts.get(ruleset) ?? new Map<PieceType, Costs>();
  const costs = byType.get(piece.type) ?? searchCosts(ruleset, piece.type);
  knownCosts.set(ruleset, byType.set(piece.type, costs));
  return costs.get(footprintOf(piece)) ?? Infinity;
}

function searchCosts(ruleset: Ruleset, type: PieceType): Costs {
  const board = emptyBoard({ width: ruleset.width, height: 3 * MID_AIR, hidden: 0 });
  const queue = [{ piece: spawnPosition(ruleset, type), presses: 0 }];
  const seen = new Set<string>();
  const costs = new Map<string, number>();
  for (const { piece: reached, presses } of queue) {
    const piece = { ...reached, y: MID_AIR };
    const position = `${piece.rotation} ${piece.x}`;
    if (seen.has(position)) continue;
    seen.add(position);
    if (!costs.has(footprintOf(piece))) costs.set(footprintOf(piece), presses);
    const moves = [
      ...[-1, 1].flatMap((dx) => [slide(board, piece, dx, 0, 1), slide(board, piece, dx, 0)]),
      ...([1, 3] as const).map((turn) => turnPiece(ruleset, board, piece, turn)?.piece ?? piece),
    ];
    queue.push(...moves.map((next) => ({ piece: next, presses: presses + 1 })));
  }
  return costs;
}

/** The same for rotations that fill the same cells, such as an S and its half turn. */
function footprintOf(piece: Piece): string {
  const top = topRowOf(piece);
  const cells = cellsOf(piece).map(([x, y]) => `${x},${y - top}`);
  return cells.sort().join(' ');
}

function isCovered(board: Board, piece: Piece): boolean {
  return cellsOf(piece).some(([x, y]) => {
    for (let above = -board.hidden; above < y; above++) if (isFilled(board, x, above)) return true;
    return false;
  });
}
