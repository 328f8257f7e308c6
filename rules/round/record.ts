import type { Departure } from '../field/events.ts';
import type { Field } from '../field/field.ts';
import { FRAMES_PER_SECOND } from '../frame.ts';
import type { BallMark } from '../pong/journal.ts';
import type { Seed } from '../random.ts';
import type { FinishReason } from './end-rules.ts';
import type { Mode } from './mode.ts';
import type { RoundSettings } from './settings.ts';
import type { JournalEntry } from '../field/journal.ts';

/** A field ends when its journal is this long, or the round this old: a replay stays small. */
export const MAX_JOURNAL_ENTRIES = 100_000;
export const MAX_ROUND_FRAMES = 6 * 60 * 60 * FRAMES_PER_SECOND;

/** What sent a seat's actions: our page, a plain JSON client, or one of the authority's bots. */
export type Driver = 'page' | 'plain' | 'bot';

/** Who sat in a seat, and how they were shown. */
export interface Occupant {
  readonly name: string;
  readonly displayName: string;
  readonly colour: number;
  readonly face: number;
}

export interface SeatRecord extends Occupant {
  /** `page` only if nothing else drove the seat at any time in the round. */
  readonly driver: Driver;
  /** From 1. Equals share theirs. */
  readonly place: number;
  /** Set if they went from the room while the round ran, even with their field ended. */
  readonly departure: Departure | null;
  readonly journal: readonly JournalEntry[];
  /** `openingField`, with each entry of the journal played on it, up to this field's frame. */
  readonly field: Field;
}

/** A finished round, whole. */
export interface RoundRecord {
  readonly settings: RoundSettings;
  readonly mode: Mode;
  readonly seed: Seed;
  readonly seats: readonly SeatRecord[];
  /** Empty outside Pon-Trix. */
  readonly ball: readonly BallMark[];
  /** The winning seat, or the best of the winning team. Null for a draw and in solo. */
  readonly winner: number | null;
  readonly reason: FinishReason;
  /** How long the round was played, without countdowns and pauses. */
  readonly frames: number;
  readonly wasPaused: boolean;
  /** Whether it was over more than a second after its last frame was due, as after a stall. */
  readonly endedLate: boolean;
}
