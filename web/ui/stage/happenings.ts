import { hasBlocks, visibleRows } from '../../../rules/field/board.ts';
import type { Clear, FieldView, Lock } from '../../../rules/field/field.ts';
import { FRAMES_PER_SECOND } from '../../../rules/frame.ts';
import { pendingRows } from '../../../rules/field/penalty.ts';

export type Happening =
  | { readonly kind: 'lock'; readonly lock: Lock }
  | { readonly kind: 'clear'; readonly clear: Clear }
  | {
      readonly kind: 'move' | 'turn' | 'hold' | 'level' | 'warning' | 'penalty' | 'danger' | 'out';
    };

/** The stack is in danger once it reaches the top quarter. */
export function isInDanger({ board, ending }: FieldView): boolean {
  const rows = visibleRows(board);
  return !ending && rows.slice(0, rows.length / 4).some(hasBlocks);
}

/** Tells what has happened to a field since it was last drawn, and tells nothing twice. */
export class Witness {
  /** The highest counts seen. A correction may take a field back, and then through them again. */
  private pieces: number;
  private clears: number;
  private received: number;

  constructor(private last: FieldView) {
    this.pieces = last.pieces;
    this.clears = last.lastClear?.number ?? 0;
    this.received = last.received;
  }

  /** `framesPassed` since the last look: what a hidden tab has missed is skipped. */
  look(field: FieldView, framesPassed: number): Happening[] {
    const { last } = this;
    const { lastLock, lastClear, active } = field;
    const seen: Happening[] = [];
    if (lastLock && field.pieces > this.pieces) seen.push({ kind: 'lock', lock: lastLock });
    else if (field.holdUsed && !last.holdUsed) seen.push({ kind: 'hold' });
    else if (active && last.active) {
      if (active.rotation !== last.active.rotation) seen.push({ kind: 'turn' });
      else if (active.x !== last.active.x) seen.push({ kind: 'move' });
    }
    if (lastClear && lastClear.number > this.clears) seen.push({ kind: 'clear', clear: lastClear });
    if (field.received > this.received) seen.push({ kind: 'penalty' });
    else if (pendingRows(field) > pendingRows(last)) seen.push({ kind: 'warning' });
    if (field.level > last.level) seen.push({ kind: 'level' });
    if (field.board !== last.board && isInDanger(field) && !isInDanger(last))
      seen.push({ kind: 'danger' });
    if (field.ending && !last.ending && field.ending.reason !== 'goal') seen.push({ kind: 'out' });

    this.last = field;
    this.pieces = Math.max(this.pieces, field.pieces);
    this.clears = Math.max(this.clears, lastClear?.number ?? 0);
    this.received = Math.max(this.received, field.received);
    return framesPassed > FRAMES_PER_SECOND ? [] : seen;
  }
}

const LINE_WORDS = ['', 'Single', 'Double', 'Triple', 'Quad'];

/** The lines to shout for a clear. An everyday one has none. */
export function callOutsFor({ rows, spin, combo, backToBack, perfect }: Clear): string[] {
  const size = spin !== 'none' || rows.length === 4 ? LINE_WORDS[rows.length] : '';
  return [
    backToBack ? 'B2B' : '',
    { none: '', mini: 'Mini spin', full: 'T-spin' }[spin],
    size ?? '',
    combo > 0 ? `Combo ×${combo}` : '',
    perfect ? 'All clear!' : '',
  ].filter(Boolean);
}
