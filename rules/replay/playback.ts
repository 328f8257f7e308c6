import { openingField } from '../field/dealer.ts';
import type { Field } from '../field/field.ts';
import { FRAMES_PER_SECOND } from '../frame.ts';
import type { Seed } from '../random.ts';
import { OWN_ENDINGS, type EndReason, type FieldEvent } from '../field/events.ts';
import { advanceTo, playEntry, type JournalEntry } from '../field/journal.ts';
import type { ReplaySeat, RoundReplay } from './format.ts';
import { readJournal } from './journal-text.ts';

/** A field with all of its open frame's entries in it, and the index of the next entry. */
export interface Cursor {
  readonly field: Field;
  readonly next: number;
}

/** One seat of a replay, played through once so that any frame is quick to reach. */
export interface Track {
  readonly seed: Seed;
  readonly journal: readonly JournalEntry[];
  readonly frames: number;
  readonly checkpoints: readonly Cursor[];
}

const FRAMES_PER_CHECKPOINT = 5 * FRAMES_PER_SECOND;
/** Far beyond any real round, and low enough that a made-up file cannot make playing it slow. */
const MAX_PENDING = 500;

/** Null unless the seat's journal is legal and leads to the figures recorded with it. */
export function trackOf(replay: RoundReplay, seat: ReplaySeat): Track | null {
  const { seed } = replay;
  const { setup } = seat;
  const journal = readJournal(seat.journal);
  if (!journal?.every((entry) => entry.frame <= seat.frames && isLegal(entry, replay, seat)))
    return null;

  const checkpoints: Cursor[] = [];
  const track = { seed, journal, frames: seat.frames, checkpoints };
  let cursor: Cursor = { field: openingField(setup, seed), next: 0 };
  for (let frame = 0; frame < seat.frames + FRAMES_PER_CHECKPOINT; frame += FRAMES_PER_CHECKPOINT) {
    cursor = playOn(track, cursor, frame).cursor;
    checkpoints.push(cursor);
  }
  const { score, lines, pieces } = cursor.field;
  const agrees = score === seat.score && lines === seat.lines && pieces === seat.pieces;
  return agrees && cursor.next === journal.length ? track : null;
}

/** A top-out, a goal and the end of time follow from the moves, so no journal can claim them. */
const ENDINGS_FROM_OUTSIDE: readonly EndReason[] = ['resigned', 'left', 'timeout', 'early'];

function isLegal(entry: JournalEntry, { rules }: RoundReplay, { setup }: ReplaySeat): boolean {
  switch (entry.kind) {
    case 'action':
      return true;
    case 'penalty':
      return entry.penalty.rows > 0 && entry.penalty.hole < setup.ruleset.width;
    case 'deadline':
      return setup.timeLimit !== null;
    case 'end':
      return (rules === 1 ? OWN_ENDINGS : ENDINGS_FROM_OUTSIDE).some(
        (known) => known === entry.reason,
      );
  }
}

/** The seat on any frame. A `nearby` cursor only saves work, whichever frame it is on. */
export function seek(track: Track, frame: number, nearby?: Cursor): Cursor {
  const index = Math.floor(Math.min(frame, track.frames) / FRAMES_PER_CHECKPOINT);
  const checkpoint = track.checkpoints[index];
  if (!checkpoint) throw new RangeError(`A replay has no frame ${frame}.`);
  const helps =
    nearby && nearby.field.frame <= frame && nearby.field.frame >= checkpoint.field.frame;
  return playOn(track, helps ? nearby : checkpoint, frame).cursor;
}

/** What happens to the seat after a cursor, up to a later frame. */
export function eventsAfter(track: Track, cursor: Cursor, frame: number): readonly FieldEvent[] {
  return playOn(track, cursor, frame).events;
}

/** The first frame on which this many pieces have locked, or the last frame if none is. */
export function frameOfPiece(track: Track, pieces: number): number {
  let [early, late] = [0, track.frames];
  while (early < late) {
    const middle = (early + late) >> 1;
    if (seek(track, middle).field.pieces >= pieces) late = middle;
    else early = middle + 1;
  }
  return early;
}

function playOn(
  { seed, journal, frames }: Track,
  from: Cursor,
  frame: number,
): { readonly cursor: Cursor; readonly events: readonly FieldEvent[] } {
  let { field, next } = from;
  const events: FieldEvent[] = [];
  for (let entry = journal[next]; entry && entry.frame <= frame; entry = journal[++next]) {
    if (field.pending.length > MAX_PENDING) break;
    const step = playEntry(field, entry, seed);
    field = step.field;
    events.push(...step.events);
  }
  const rest = advanceTo(field, Math.min(frame, frames), seed);
  return { cursor: { field: rest.field, next }, events: [...events, ...rest.events] };
}
