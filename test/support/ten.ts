import type { TenMove } from '../../rules/ten/game.ts';
import { spotsFor, type Grid } from '../../rules/ten/grid.ts';
import { TEN_PIECES } from '../../rules/ten/pieces.ts';

/** A legal move that wastes room, so that a game is soon over. */
export function carelessMove({
  m,
  slots,
  step,
}: {
  m: Grid;
  slots: readonly (number | null)[];
  step: number;
}): TenMove {
  const moves = slots.flatMap((piece, slot) =>
    piece === null ? [] : spotsFor(m, TEN_PIECES[piece]).map((spot) => ({ slot, ...spot })),
  );
  return moves[(step * 37 + 11) % moves.length];
}
