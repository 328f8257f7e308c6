import { garbageRow, garbageRowsOn, pushRowsIn } from './board.ts';
import { update, endField, type Field, type FieldView } from './field.ts';
import type { FieldEvent } from './events.ts';

export function digRowsLeft(field: FieldView): number {
  return garbageRowsOn(field.board) + field.buried.length;
}

/** Replaces the dig rows that were cleared, while buried ones remain. */
export function raiseDigRows(field: Field, events: FieldEvent[]): Field {
  const { dig } = field.setup.goal;
  if (!dig) return field;
  const holes = field.buried.slice(0, dig.shown - garbageRowsOn(field.board));
  if (holes.length === 0) return field;
  const rows = holes.map((hole) => garbageRow(field.board.width, hole));
  const { board, overflows } = pushRowsIn(field.board, rows);
  const raised = update(field, { board, buried: field.buried.slice(holes.length) });
  return overflows ? endField(raised, 'topout', events) : raised;
}
