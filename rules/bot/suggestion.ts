import { fits } from '../field/board.ts';
import type { FieldView } from '../field/field.ts';
import type { Piece } from '../field/piece.ts';
import type { Setup } from '../field/setup.ts';
import { spawnPosition } from '../field/spawn.ts';
import { routesOf } from './routes.ts';
import { bySurvival } from './survival.ts';

/**
 * Where a beginner could put the falling piece, or null if their setup suggests nothing. It is a
 * place that a plain drop reaches, and it changes only with the board or the piece's type.
 */
export function suggestionFor(
  { suggests, ruleset }: Setup,
  { board, active }: Pick<FieldView, 'board' | 'active'>,
): Piece | null {
  if (!suggests || !active) return null;
  const start = spawnPosition(ruleset, active.type);
  if (!fits(board, start)) return null;
  const routes = routesOf(ruleset, board, start, false);
  const drops = routes.filter(({ actions }) => !actions.includes('slide_down'));
  return bySurvival(board, drops)[0]?.landing ?? null;
}
