// A top-out ends a field, or where nobody sits out is only a fall.

import { emptyBoard } from './board.ts';
import type { FieldEvent } from './events.ts';
import { endField, update, type Field, type FieldView, type Hit, type Penalty } from './field.ts';
import type { Setup } from './setup.ts';

export function topOut(field: Field, events: FieldEvent[]): Field {
  if (!field.setup.falls) return endField(field, 'topout', events);
  const by = hardestHitterOf(recentHitsOf(field));
  const falls = [...field.falls, { frame: field.frame, by }];
  events.push({ kind: 'knockout', serial: falls.length, by });
  return update(field, {
    board: emptyBoard(field.setup.ruleset),
    active: null,
    hold: null,
    holdUsed: false,
    pending: [],
    hits: [],
    fall: 0,
    streak: 0,
    difficultClears: 0,
    falls,
  });
}

/** Whether a step from `before` to `after` has topped the field out, in either way. */
export function hasToppedOut(before: Field, after: Field): boolean {
  return after.ending !== null || after.falls.length > before.falls.length;
}

/** The frame on which a fallen player is back, or null unless they are waiting for that. */
export function returnFrameOf(
  { falls: rule }: Setup,
  { active, ending, falls }: FieldView,
): number | null {
  const fall = active || ending ? undefined : falls.at(-1);
  return rule && fall ? fall.frame + rule.away : null;
}

/** Whether a fall is so recent on this frame that nobody may attack the player. */
export function isShielded({ falls: rule }: Setup, { falls }: FieldView, frame: number): boolean {
  const fall = falls.at(-1);
  return rule !== null && fall !== undefined && frame < fall.frame + rule.away + rule.shield;
}

/** Remembers whose rows have just entered, for as long as that could earn a knockout. */
export function noteHits(field: Field, entered: readonly Penalty[]): Field {
  if (!field.setup.falls) return field;
  const fresh = entered.map(({ sender, rows }) => ({ sender, rows, frame: field.frame }));
  return update(field, { hits: [...recentHitsOf(field), ...fresh] });
}

function recentHitsOf({ setup, hits, frame }: Field): Hit[] {
  return hits.filter((hit) => frame - hit.frame <= (setup.falls?.credit ?? 0));
}

/** Of two who sent as many rows, the one whose last came later. */
function hardestHitterOf(hits: readonly Hit[]): number | null {
  const totals = new Map<number, number>();
  let hardest: { sender: number; rows: number } | null = null;
  for (const hit of hits) {
    const rows = (totals.get(hit.sender) ?? 0) + hit.rows;
    totals.set(hit.sender, rows);
    if (!hardest || rows >= hardest.rows) hardest = { sender: hit.sender, rows };
  }
  return hardest?.sender ?? null;
}
