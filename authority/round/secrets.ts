// The one place that decides what leaves the authority of a field. The seed is never in a field.

import type { Field, FieldView } from '../../rules/field/field.ts';
import {
  NO_NEWS,
  snapshotOf,
  type FieldSnapshot,
  type SeatNews,
} from '../../signalling/netcode/stream/field-layout.ts';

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
    difficultClears: field.difficultClears,
    falls: field.falls,
    deadline: field.deadline,
    ending: field.ending,
  };
}

/** The public view as a snapshot whose other members never change, so no stream sends them. */
export function withoutSecrets(field: Field, news: SeatNews, blank: Field): FieldSnapshot {
  const contact = news.contact === 'silent' || news.contact === 'driven' ? 'silent' : 'live';
  const snapshot = snapshotOf(blank, { ...NO_NEWS, latest: news.latest, contact });
  return Object.assign(snapshot, publicView(field));
}
