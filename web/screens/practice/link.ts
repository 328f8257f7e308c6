import { EMPTY } from '../../../rules/field/board.ts';
import type { RulesetName } from '../../../rules/field/ruleset.ts';
import { writePieces, type Position } from '../../../rules/practice/position.ts';

/** A dot at the end of a link would be taken for the end of a sentence. */
export const BOARD_TEXT = { empty: '_', betweenRows: '-' };

/** Unlike a fumen, this carries the ruleset, a board of any size, solid rows and momentum. */
export function practicePath(ruleset: RulesetName, position: Position): string {
  const rows = position.rows.length > 0 ? position.rows : [EMPTY.repeat(position.width)];
  const board = rows.join(BOARD_TEXT.betweenRows).replaceAll(EMPTY, BOARD_TEXT.empty);
  const query = new URLSearchParams({ ruleset, board, queue: writePieces(position) });
  const { streak = 0, difficultClears = 0, pending = [] } = position.momentum ?? {};
  if (streak > 0) query.set('combo', `${streak}`);
  if (difficultClears > 0) query.set('b2b', `${difficultClears}`);
  if (pending.length > 0)
    query.set('pending', pending.map((each) => `${each.rows}x${each.hole}`).join('-'));
  return `/-/practice?${query}`;
}
