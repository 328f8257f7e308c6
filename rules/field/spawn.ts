import { fits, slide } from './board.ts';
import { update, type Field } from './field.ts';
import { bottomRowOf, boxSize, movePiece, topRowOf, type Piece, type PieceType } from './piece.ts';
import type { Ruleset } from './ruleset.ts';
import type { FieldEvent } from './events.ts';
import { noteActivity } from './time-limits.ts';
import { returnFrameOf, topOut } from './top-out.ts';

export function spawnPosition(ruleset: Ruleset, type: PieceType): Piece {
  const x = Math.floor((ruleset.width - boxSize(type)) / 2);
  const piece: Piece = { type, rotation: 0, x, y: 0 };
  return movePiece(
    piece,
    0,
    ruleset.spawn === 'inside' ? -topRowOf(piece) : -1 - bottomRowOf(piece),
  );
}

/** Brings a piece in, or tops the field out if its place is blocked. */
export function spawn(field: Field, type: PieceType, events: FieldEvent[]): Field {
  const { ruleset } = field.setup;
  const start = spawnPosition(ruleset, type);
  if (!fits(field.board, start)) return topOut(field, events);
  const active = ruleset.spawn === 'above' ? slide(field.board, start, 0, 1, 1) : start;
  return update(field, {
    active,
    fall: ruleset.gravity.kind === 'flow' ? 0 : field.fall,
    delay: { rested: 0, restartsUsed: 0, lowestRow: bottomRowOf(active) },
    lastMove: 'other',
  });
}

/** Whoever steps a field keeps its queue from running out: see `dealer.ts`. */
export function spawnNext(field: Field, events: FieldEvent[]): Field {
  const [type, ...queue] = field.queue;
  if (type === undefined) throw new Error('A field was stepped with no piece dealt.');
  const next = spawn(update(field, { queue, drawn: field.drawn + 1 }), type, events);
  // After a fall, the piece that found no room is the one that the player comes back with.
  return next.active || next.ending
    ? next
    : update(next, { queue: field.queue, drawn: field.drawn });
}

export function framesUntilReturn(field: Field): number {
  return (returnFrameOf(field.setup, field) ?? Infinity) - field.frame;
}

export function returnIfDue(field: Field, events: FieldEvent[]): Field {
  if (framesUntilReturn(field) > 0) return field;
  events.push({ kind: 'return', serial: field.falls.length });
  return spawnNext(noteActivity(field), events);
}
