import { EMPTY } from '../../../rules/field/board.ts';
import type { RulesetName } from '../../../rules/field/ruleset.ts';
import { writePieces, type Position } from '../../../rules/practice/position.ts';

/** A dot at the end of a link would be taken for the end of a sentence. */
export const BOARD_TEXT = { empty: '_', betweenRows: '-' };

/** Unlike a fumen, this carries the ruleset, a board of any size, and solid rows. */
export function practicePath(ruleset: RulesetName, position: Position): string {
  const rows = position.rows.length > 0 ? position.rows : [EMPTY.repeat(position.width)];
  const board = rows.join(BOARD_TEXT.betweenRows).replaceAll(EMPTY, BOARD_TEXT.empty);
  return `/-/practice?${new URLSearchParams({ ruleset, board, queue: writePieces(position) })}`;
}
