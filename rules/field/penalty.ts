import { fits, garbageRow, pushRowsIn, SOLID } from './board.ts';
import { update, type Field, type FieldView, type Penalty } from './field.ts';
import { movePiece } from './piece.ts';
import { warnOfDanger } from './danger.ts';
import type { FieldEvent } from './events.ts';
import type { Ruleset } from './ruleset.ts';
import { noteHits, topOut } from './top-out.ts';

function rowsIn(penalties: readonly Penalty[]): number {
  return penalties.reduce((sum, { rows }) => sum + rows, 0);
}

export function pendingRows(field: Pick<FieldView, 'pending'>): number {
  return rowsIn(field.pending);
}

/** Rows that were on their way when a player fell are lost, like those that were pending. */
export function queuePenalty(field: Field, penalty: Penalty, events: FieldEvent[]): Field {
  if (!field.active) return field;
  const warnings = field.warnings + 1;
  const pending = [...field.pending, penalty];
  const { sender, due } = penalty;
  const rows = rowsIn(pending.filter((each) => each.sender === sender && each.due === due));
  events.push({ kind: 'warning', serial: warnings, rows, sender });
  return update(field, { pending, warnings });
}

/** Counts a clear's attacks. Where garbage can be cancelled, they go against the pending rows first. */
export function sendAttacks(field: Field, earned: readonly number[], events: FieldEvent[]): Field {
  const { attacks, ruleset } = field.setup;
  if (!attacks) return field;
  const factor = field.frame >= (attacks.doubleFrom ?? Infinity) ? 2 : 1;
  let { pending, attack } = field;
  let cancelled = 0;
  for (const rows of earned.map((each) => factor * each)) {
    const { taken, left } = takeRows(pending, ruleset.penalty.kind === 'garbage' ? rows : 0);
    const sent = rows - rowsIn(taken);
    if (sent > 0) events.push({ kind: 'attack', rows: sent });
    cancelled += rows - sent;
    attack += rows;
    pending = left;
  }
  if (cancelled > 0) events.push({ kind: 'cancel', serial: field.pieces, rows: cancelled });
  return update(field, { pending, attack });
}

/**
 * From which frame the oldest rows enter without waiting for a lock. Solid rows do as soon as they
 * are due, and garbage only under an idle rule.
 */
function forcedEntryOf({ setup: { ruleset, idle }, pending: [oldest], lastLock }: Field): number {
  if (!oldest) return Infinity;
  if (ruleset.penalty.kind === 'solid') return oldest.due;
  return idle ? Math.max(oldest.due, (lastLock?.frame ?? 0) + idle.rowsEnterAfter) : Infinity;
}

/** Such rows enter as their frame closes, and that frame is a step of its own. */
export function framesUntilRowsAreForced(field: Field): number {
  return Math.max(1, forcedEntryOf(field) - field.frame);
}

/** Lets in the rows that wait for no lock, under the falling piece if need be. */
export function forceRowsIn(field: Field, events: FieldEvent[]): Field {
  if (forcedEntryOf(field) > field.frame) return field;
  // One row more than the board holds tops it out, so there is no need to build any further ones.
  const entered = enterDueRows(field, field.board.rows.length + 1, events);
  if (!entered.active) return entered;
  warnOfDanger(field, entered, events);
  let active = entered.active;
  while (!fits(entered.board, active)) active = movePiece(active, 0, -1);
  return update(entered, { active });
}

/** Garbage enters between two pieces, after a lock that cleared nothing. */
export function enterGarbage(field: Field, events: FieldEvent[]): Field {
  const { penalty } = field.setup.ruleset;
  return penalty.kind === 'garbage' ? enterDueRows(field, penalty.rowsPerPiece, events) : field;
}

/** Penalties fall due in the order in which they were queued. */
function enterDueRows(field: Field, limit: number, events: FieldEvent[]): Field {
  if ((field.pending[0]?.due ?? Infinity) > field.frame) return field;
  const due = rowsIn(field.pending.filter((penalty) => penalty.due <= field.frame));
  const { taken, left } = takeRows(field.pending, Math.min(due, limit));
  const rows = taken.flatMap((penalty) =>
    Array<string>(penalty.rows).fill(penaltyRow(field.setup.ruleset, penalty.hole)),
  );
  const { board, overflows } = pushRowsIn(field.board, rows);
  const received = field.received + rows.length;
  const entered = noteHits(update(field, { board, pending: left, received }), taken);
  events.push({ kind: 'penalty', serial: received, rows: rows.length });
  return overflows ? topOut(entered, events) : entered;
}

export function penaltyRow({ penalty, width }: Ruleset, hole: number): string {
  return penalty.kind === 'solid' ? SOLID.repeat(width) : garbageRow(width, hole);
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
