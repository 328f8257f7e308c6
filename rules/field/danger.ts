import { hasBlocks, visibleRows } from './board.ts';
import type { FieldEvent } from './events.ts';
import type { Field, FieldView } from './field.ts';

/** The stack is in danger once it reaches the top quarter. */
export function isInDanger({ board, ending }: FieldView): boolean {
  const rows = visibleRows(board);
  return !ending && rows.slice(0, rows.length / 4).some(hasBlocks);
}

/** Call it around whatever raises the stack. */
export function warnOfDanger(before: Field, after: Field, events: FieldEvent[]): void {
  if (isInDanger(after) && !isInDanger(before)) {
    events.push({ kind: 'danger', serial: after.pieces + after.received });
  }
}
