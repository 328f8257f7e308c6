import { playAction, type Action } from '../../rules/field/action.ts';
import { refillQueue, openingField } from '../../rules/field/dealer.ts';
import { looksTheSame, type EndReason, type Field, type Penalty } from '../../rules/field/field.ts';
import { nextStop } from '../../rules/pong/half-history.ts';
import type { Seed } from '../../rules/random.ts';
import { MAX_JOURNAL_ENTRIES, type Driver } from '../../rules/round/record.ts';
import type { Setup } from '../../rules/field/setup.ts';
import { playEntry, stepToward, type JournalEntry } from '../../rules/field/timeline.ts';

export interface Entrant {
  readonly id: string;
  readonly name: string;
  readonly driver: Driver;
  /** Null for a person. */
  readonly botLevel: number | null;
  readonly setup: Setup;
}

/** Hears of every step that a field takes, right after it. */
export type OnStep = (player: Player, before: Field) => void;

/** One seat's timeline in one round: its field, and the journal that leads to it. */
export class Player {
  field: Field;
  journal: JournalEntry[] = [];
  lastSequence = 0;
  /** Counts the changes that a page could not have worked out for itself, or that can be seen. */
  changes = 1;
  /** A page stamps its actions. Any other driver's field runs on the round's clock. */
  driver: Driver;
  /** `page` only while nothing else has driven the seat. */
  recordedDriver: Driver;

  constructor(
    readonly entrant: Entrant,
    readonly seat: number,
    private readonly seed: Seed,
    private readonly onStep: OnStep,
  ) {
    this.field = openingField(entrant.setup, seed);
    this.driver = this.recordedDriver = entrant.driver;
  }

  get id(): string {
    return this.entrant.id;
  }

  get isJournalFull(): boolean {
    return this.journal.length >= MAX_JOURNAL_ENTRIES;
  }

  handOverTo(driver: Driver): void {
    this.driver = driver;
    if (driver !== 'page') this.recordedDriver = driver;
  }

  /** A field that has ended stands still, unless it has a paddle. */
  advanceTo(frame: number): void {
    while (this.field.frame < frame && (!this.field.ending || this.field.setup.paddle)) {
      this.step(refillQueue(stepToward(this.field, nextStop(this.field, frame)), this.seed));
    }
  }

  /** Plays an action on the open frame. One that changes nothing leaves no trace. */
  act(action: Action): void {
    const next = playAction(this.field, action);
    if (next === this.field || this.isJournalFull) return;
    this.journal.push({ frame: next.frame, kind: 'action', action });
    this.step(refillQueue(next, this.seed));
  }

  acknowledge(sequence: number): void {
    this.lastSequence = sequence;
    this.changes++;
  }

  receive(penalty: Penalty): void {
    this.record({ frame: this.field.frame, kind: 'penalty', penalty });
  }

  end(reason: EndReason): void {
    if (!this.field.ending) this.record({ frame: this.field.frame, kind: 'end', reason });
  }

  private record(entry: JournalEntry): void {
    this.journal.push(entry);
    this.step(playEntry(this.field, entry, this.seed));
  }

  private step(next: Field): void {
    const before = this.field;
    this.field = next;
    if (!looksTheSame(before, next)) this.changes++;
    this.onStep(this, before);
  }
}
