import { pieceIn, type TenGame, type TenMove } from '../../../rules/ten/game.ts';
import { GRID_SIZE, spotsFor } from '../../../rules/ten/grid.ts';
import type { TenPiece } from '../../../rules/ten/pieces.ts';

/** A piece that is picked up, and where it would go. */
export type Hand = TenMove;

/** It starts on the first spot where it fits. */
export function pickUp(game: TenGame, slot: number): Hand | null {
  const piece = pieceIn(game, slot);
  return piece ? { slot, x: 0, y: 0, ...spotsFor(game.grid, piece)[0] } : null;
}

/** Moves by an arrow key, and keeps the piece over the grid. */
export function moveHand({ width, height }: TenPiece, { slot, x, y }: Hand, key: string): Hand {
  const along = (at: number, size: number, back: string, forth: string): number =>
    Math.max(0, Math.min(GRID_SIZE - size, at + Number(key === forth) - Number(key === back)));
  return {
    slot,
    x: along(x, width, 'ArrowLeft', 'ArrowRight'),
    y: along(y, height, 'ArrowUp', 'ArrowDown'),
  };
}
