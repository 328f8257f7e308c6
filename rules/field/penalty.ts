import { fits, garbageRow, pushRowsIn, SOLID } from './board.ts';
import { update, endField, type Field, type FieldView, type Penalty } from './field.ts';
import { movePiece } from './piece.ts';

function rowsIn(penalties: readonly Penalty[]): number {
  return penalties.reduce((sum, { rows }) => sum + rows, 0);
}

export function pendingRows(field: Pick<FieldView, 'pending'>): number {
  return rowsIn(field.pending);
}

export function queuePenalty(field: Field, penalty: Penalty): Field {
  return field.ending ? field : update(field, { pending: [...field.pending, penalty] });
}

/** Counts an attack. Where garbage can be cancelled, it goes against the pending rows first. */
export function sendAttack(field: Field, rows: number): Field {
  if (rows === 0) return field;
  const cancels = field.setup.ruleset.penalty.kind === 'garbage';
  const { taken, left } = takeRows(field.pending, cancels ? rows : 0);
  const sent = field.sent + rows - rowsIn(taken);
  return update(field, { pending: left, attack: field.attack + rows, sent });
}

/** Solid rows enter as soon as they are due, under the falling piece if need be. */
export function enterSolidRows(field: Field): Field {
  if (field.setup.ruleset.penalty.kind !== 'solid') return field;
  const entered = enterDueRows(field, Infinity, () => SOLID.repeat(field.board.width));
  if (entered === field || !entered.active) return entered;
  let active = entered.active;
  while (!fits(entered.board, active)) active = movePiece(active, 0, -1);
  return update(entered, { active });
}

/** Garbage enters between two pieces, after a lock that cleared nothing. */
export function enterGarbage(field: Field): Field {
  const { penalty } = field.setup.ruleset;
  if (penalty.kind !== 'garbage') return field;
  return enterDueRows(field, penalty.rowsPerPiece, (hole) => garbageRow(field.board.width, hole));
}

function enterDueRows(field: Field, limit: number, rowWith: (hole: number) => string): Field {
  if (field.pending.length === 0) return field;
  const due = rowsIn(field.pending.filter((penalty) => penalty.due <= field.frame));
  if (due === 0) return field;
  const { taken, left } = takeRows(field.pending, Math.min(due, limit));
  const rows = taken.flatMap((penalty) => Array<string>(penalty.rows).fill(rowWith(penalty.hole)));
  const { board, overflows } = pushRowsIn(field.board, rows);
  const entered = update(field, { board, pending: left, received: field.received + rows.length });
  return overflows ? endField(entered, 'topout') : entered;
}

/** Splits off the oldest `count` rows, through the middle of a penalty if need be. */
function takeRows(
  pending: readonly Penalty[],
  count: number,
): { readonly taken: readonly Penalty[]; readonly left: readonly Penalty[] } {
  const taken: Penalty[] = [];
  const left: Penalty[] = [];
  let wanted = count;
  for (const penalty of pending) {
    const rows = Math.min(wanted, penalty.rows);
    if (rows > 0) taken.push({ ...penalty, rows });
    if (rows < penalty.rows) left.push({ ...penalty, rows: penalty.rows - rows });
    wanted -= rows;
  }
  return { taken, left: taken.length > 0 ? left : pending };
}
