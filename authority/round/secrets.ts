// The one place that decides what leaves the authority of a field. The seed is never in a field.

import { blankField, type Field, type FieldView } from '../../rules/field.ts';
import type { Setup } from '../../rules/settings.ts';

const blanks = new WeakMap<Setup, Field>();

/** What rivals, watchers, plain clients and bots may see: the previews, and no piece beyond them. */
export function publicView(field: Field): FieldView {
  return {
    board: field.board,
    active: field.active,
    queue: field.queue.slice(0, field.setup.ruleset.previews),
    hold: field.hold,
    holdUsed: field.holdUsed,
    pending: field.pending,
    score: field.score,
    lines: field.lines,
    level: field.level,
    pieces: field.pieces,
    attack: field.attack,
    received: field.received,
    buried: field.buried,
    lastLock: field.lastLock,
    lastClear: field.lastClear,
    ending: field.ending,
  };
}

/** The public view as a field whose other members never change, so that a stream never sends them. */
export function withoutSecrets(field: Field): Field {
  const blank = blanks.get(field.setup) ?? blankField(field.setup);
  blanks.set(field.setup, blank);
  return { ...blank, ...publicView(field) };
}
