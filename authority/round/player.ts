import { playAction, type Action } from '../../rules/field/action.ts';
import { refillQueue, openingField } from '../../rules/field/dealer.ts';
import {
  isNumbered,
  type EndReason,
  type FieldEvent,
  type NumberedEvent,
} from '../../rules/field/events.ts';
import type { Field, Penalty, Step } from '../../rules/field/field.ts';
import { nextStop, rememberHalf, type HalfHistory } from '../../rules/pong/half-history.ts';
import type { Seed } from '../../rules/random.ts';
import { MAX_JOURNAL_ENTRIES, type Driver } from '../../rules/round/record.ts';
import { stepToward } from '../../rules/field/timeline.ts';
import { playEntry, type JournalEntry } from '../../rules/field/journal.ts';
import { inTurn, onHearing } from '../../signalling/netcode/stamped-action.ts';
import { isInPlay, type Contact } from '../../signalling/netcode/time-window.ts';
import { withLatest, type Latest } from '../../signalling/netcode/stream/latest-events.ts';
import type { SeatHeader } from '../../signalling/protocol/events.ts';

export interface Entrant extends SeatHeader {
  readonly driver: Driver;
  /** Null for a person. */
  readonly botLevel: number | null;
  /** Null for all but an outside bot. */
  readonly engine: string | null;
}

/** Hears of every step in which something happened, right after it. */
export type OnStep = (player: Player, events: readonly FieldEvent[]) => void;

/** One seat's timeline in one round: its field, and the journal that leads to it. */
export class Player {
  field: Field;
  journal: JournalEntry[] = [];
  lastSequence = 0;
  latest: Latest<NumberedEvent> = {};
  /** Penalties that its page has yet to hear of. Until then they cannot touch what it plays. */
  incoming: readonly Penalty[] = [];
  contact: Contact = 'live';
  /** For the ball, which meets a field as it was a moment ago. */
  history: HalfHistory = [];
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

  advanceTo(frame: number): void {
    while (this.field.frame < frame && isInPlay(this.field)) {
      this.adopt(stepToward(this.field, nextStop(this.field, frame)));
      this.history = rememberHalf(this.history, this.field);
    }
  }

  /** Plays an action on the open frame. One that changes nothing leaves no trace. */
  act(action: Action): readonly FieldEvent[] {
    const step = playAction(this.field, action);
    if (step.field === this.field || this.isJournalFull) return [];
    this.journal.push({ frame: this.field.frame, kind: 'action', action });
    this.adopt(step);
    return step.events;
  }

  receive(penalty: Penalty): void {
    this.incoming = [...this.incoming, penalty];
    if (this.driver !== 'page') this.queueUnheardPenalties();
  }

  /** The page has heard of the oldest incoming penalty on the open frame. */
  hearPenalty(): void {
    const [next, ...rest] = this.incoming;
    if (!next) return;
    this.incoming = rest;
    this.queue(onHearing(next, this.field));
  }

  /** Waits no longer for a page to hear of them. */
  queueUnheardPenalties(): void {
    const { incoming } = this;
    if (incoming.length === 0) return;
    this.incoming = [];
    for (const penalty of incoming) this.queue(inTurn(penalty, this.field));
  }

  shortenRound(deadline: number): void {
    if (!this.field.ending) this.record({ frame: this.field.frame, kind: 'deadline', deadline });
  }

  end(reason: EndReason): void {
    if (!this.field.ending) this.record({ frame: this.field.frame, kind: 'end', reason });
  }

  private queue(penalty: Penalty): void {
    if (!this.field.ending) this.record({ frame: this.field.frame, kind: 'penalty', penalty });
  }

  private record(entry: JournalEntry): void {
    this.journal.push(entry);
    this.adopt(playEntry(this.field, entry, this.seed));
  }

  private adopt({ field, events }: Step): void {
    this.field = refillQueue(field, this.seed);
    if (events.length === 0) return;
    this.latest = withLatest(this.latest, events.filter(isNumbered));
    this.onStep(this, events);
  }
}
