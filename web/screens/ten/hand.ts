import { pieceIn, type TenGame, type TenMove } from '../../../rules/ten/game.ts';
import { GRID_SIZE, spotsFor } from '../../../rules/ten/grid.ts';
import type { TenPiece } from '../../../rules/ten/pieces.ts';

/** A piece that is picked up, and where it would go. */
export interface Hand extends TenMove {
  readonly piece: TenPiece;
}

/** It starts on the first spot where it fits. */
export function pickUp(game: TenGame, slot: number): Hand | null {
  const piece = pieceIn(game, slot);
  return piece ? { slot, piece, x: 0, y: 0, ...spotsFor(game.grid, piece)[0] } : null;
}

/** Takes the piece to a spot, or as near to it as it stays over the grid. */
export function moveHand(hand: Hand, x: number, y: number): Hand {
  const clamp = (at: number, size: number): number => Math.max(0, Math.min(GRID_SIZE - size, at));
  return { ...hand, x: clamp(x, hand.piece.width), y: clamp(y, hand.piece.height) };
}
