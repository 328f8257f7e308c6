// What came and went in a field's meter between two of its states. The stream's events say only
// that something did.

import type { FieldView, Penalty } from '../../../../rules/field/field.ts';
import { pendingRows } from '../../../../rules/field/penalty.ts';

/** A penalty keeps all but its rows when a part of it is cancelled. */
function isSame(a: Penalty, b: Penalty): boolean {
  return a.due === b.due && a.sender === b.sender && a.hole === b.hole;
}

export function arrivalsBetween(before: FieldView, after: FieldView): Penalty[] {
  return after.pending.filter((penalty) => !before.pending.some((old) => isSame(old, penalty)));
}

export function rowsCancelledBetween(before: FieldView, after: FieldView): number {
  const arrived = pendingRows({ pending: arrivalsBetween(before, after) });
  const entered = after.received - before.received;
  const gone = pendingRows(before) + arrived - pendingRows(after) - entered;
  return Math.max(0, Math.min(gone, after.attack - before.attack));
}
