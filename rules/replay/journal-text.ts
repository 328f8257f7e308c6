// A journal as text. Each entry is the frames since the one before, left out if 0, and a letter.
// Stored replays depend on every letter and order here.

import { ACTIONS, type Action } from '../field/action.ts';
import { END_REASONS } from '../field/events.ts';
import type { JournalEntry } from '../field/journal.ts';
import { MAX_JOURNAL_ENTRIES } from '../round/record.ts';

const LETTERS: Readonly<Record<Action, string>> = {
  move_left: 'l',
  move_right: 'r',
  rotate: 'c',
  rotate_ccw: 'a',
  rotate_180: 'f',
  soft_drop: 'd',
  hard_drop: 'x',
  hold: 'h',
  slide_left: 'L',
  slide_right: 'R',
  slide_down: 'D',
  paddle_up: 'u',
  paddle_stop: 's',
  paddle_down: 'n',
};

const ACTIONS_BY_LETTER = new Map(ACTIONS.map((action) => [LETTERS[action], action]));

const ENTRY =
  /(\d{0,7})(?:P\((\d{1,7}),(-?\d{1,7}),(\d{1,2}),(\d{1,2})\)|E\(([a-z]{1,9})\)|T\((\d{1,7})\)|([a-zA-Z]))/y;

const WHOLE_ENTRY = new RegExp(`^${ENTRY.source}$`);

/** Throws on an entry that could not be read back. */
export function writeJournal(journal: readonly JournalEntry[]): string {
  const entries = journal.map((entry, index) => {
    const text = `${entry.frame - (journal[index - 1]?.frame ?? 0) || ''}${spell(entry)}`;
    if (!WHOLE_ENTRY.test(text)) throw new RangeError(`A journal cannot hold the entry ${text}.`);
    return text;
  });
  return entries.join('');
}

function spell(entry: JournalEntry): string {
  switch (entry.kind) {
    case 'action':
      return LETTERS[entry.action];
    case 'deadline':
      return `T(${entry.deadline})`;
    case 'end':
      return `E(${entry.reason})`;
    case 'penalty': {
      const { rows, due, sender, hole } = entry.penalty;
      return `P(${rows},${due - entry.frame},${sender},${hole})`;
    }
  }
}

/** A full journal takes no more actions, but penalties may still come until its field is ended. */
const MOST_ENTRIES = MAX_JOURNAL_ENTRIES + 10_000;

/** Null if the text is no journal, or a longer one than any round leaves. */
export function readJournal(text: string): JournalEntry[] | null {
  const journal: JournalEntry[] = [];
  const pattern = new RegExp(ENTRY);
  while (pattern.lastIndex < text.length) {
    const match = pattern.exec(text);
    const entry = match && entryOf(match, journal.at(-1)?.frame ?? 0);
    if (!entry || journal.length === MOST_ENTRIES) return null;
    journal.push(entry);
  }
  return journal;
}

function entryOf(match: RegExpExecArray, previousFrame: number): JournalEntry | null {
  const [, wait, rows, warning, sender, hole, ending, deadline, letter] = match;
  const frame = previousFrame + Number(wait);
  if (rows) {
    const due = frame + Number(warning);
    const penalty = { rows: Number(rows), due, sender: Number(sender), hole: Number(hole) };
    return { frame, kind: 'penalty', penalty };
  }
  if (deadline) return { frame, kind: 'deadline', deadline: Number(deadline) };
  const reason = END_REASONS.find((known) => known === ending);
  if (reason) return { frame, kind: 'end', reason };
  const action = ACTIONS_BY_LETTER.get(letter ?? '');
  return action ? { frame, kind: 'action', action } : null;
}
