import { fits, garbageRow, pushRowsIn, SOLID } from './board.ts';
import { update, endField, type Field, type FieldView, type Penalty } from './field.ts';
import { movePiece } from './piece.ts';
import { warnOfDanger } from './danger.ts';
import type { FieldEvent } from './events.ts';

function rowsIn(penalties: readonly Penalty[]): number {
  return penalties.reduce((sum, { rows }) => sum + rows, 0);
}

export function pendingRows(field: Pick<FieldView, 'pending'>): number {
  return rowsIn(field.pending);
}

export function queuePenalty(field: Field, penalty: Penalty, events: FieldEvent[]): Field {
  if (field.ending) return field;
  const warnings = field.warnings + 1;
  events.push({ kind: 'warning', serial: warnings });
  return update(field, { pending: [...field.pending, penalty], warnings });
}

/** Counts an attack. Where garbage can be cancelled, it goes against the pending rows first. */
export function sendAttack(field: Field, rows: number, events: FieldEvent[]): Field {
  if (rows === 0) return field;
  const cancels = field.setup.ruleset.penalty.kind === 'garbage';
  const { taken, left } = takeRows(field.pending, cancels ? rows : 0);
  const sent = rows - rowsIn(taken);
  if (sent > 0) events.push({ kind: 'attack', rows: sent });
  return update(field, { pending: left, attack: field.attack + rows });
}

/** Rows that are due enter as their frame closes, and that frame is a step of its own. */
export function framesUntilSolidRows({ setup, pending: [oldest], frame }: Field): number {
  if (!oldest || setup.ruleset.penalty.kind !== 'solid') return Infinity;
  return Math.max(1, oldest.due - frame);
}

/** Solid rows enter as soon as they are due, under the falling piece if need be. */
export function enterSolidRows(field: Field, events: FieldEvent[]): Field {
  if (field.setup.ruleset.penalty.kind !== 'solid') return field;
  // One row more than the board holds tops it out, so there is no need to build any further ones.
  const limit = field.board.rows.length + 1;
  const entered = enterDueRows(field, limit, () => SOLID.repeat(field.board.width), events);
  if (entered === field || !entered.active) return entered;
  warnOfDanger(field, entered, events);
  let active = entered.active;
  while (!fits(entered.board, active)) active = movePiece(active, 0, -1);
  return update(entered, { active });
}

/** Garbage enters between two pieces, after a lock that cleared nothing. */
export function enterGarbage(field: Field, events: FieldEvent[]): Field {
  const { penalty } = field.setup.ruleset;
  if (penalty.kind !== 'garbage') return field;
  const rowWith = (hole: number): string => garbageRow(field.board.width, hole);
  return enterDueRows(field, penalty.rowsPerPiece, rowWith, events);
}

/** Penalties fall due in the order in which they were queued. */
function enterDueRows(
  field: Field,
  limit: number,
  rowWith: (hole: number) => string,
  events: FieldEvent[],
): Field {
  if ((field.pending[0]?.due ?? Infinity) > field.frame) return field;
  const due = rowsIn(field.pending.filter((penalty) => penalty.due <= field.frame));
  const { taken, left } = takeRows(field.pending, Math.min(due, limit));
  const rows = taken.flatMap((penalty) => Array<string>(penalty.rows).fill(rowWith(penalty.hole)));
  const { board, overflows } = pushRowsIn(field.board, rows);
  const entered = update(field, { board, pending: left, received: field.received + rows.length });
  events.push({ kind: 'penalty', serial: entered.received });
  return overflows ? endField(entered, 'topout', events) : entered;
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
