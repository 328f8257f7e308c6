import { playAction, type Action } from '../../rules/field/action.ts';
import { sameBoard } from '../../rules/field/board.ts';
import { isNumbered, type FieldEvent } from '../../rules/field/events.ts';
import { update, type Field } from '../../rules/field/field.ts';
import { samePiece } from '../../rules/field/piece.ts';
import { stepToward } from '../../rules/field/timeline.ts';
import { nextStop, rememberHalf, type HalfHistory } from '../../rules/pong/half-history.ts';
import { counts, stamp, type StampedAction } from './stamped-action.ts';
import { fieldOf, type FieldSnapshot } from './stream/field-layout.ts';
import { eventsIn } from './stream/latest-events.ts';

/** Hears of events, and says whether any of them was new to it. */
export type OnEvents = (events: readonly FieldEvent[]) => boolean;

/**
 * Client-side prediction and reconciliation. The player's own field runs ahead of the authority:
 * it is the authority's last snapshot, with all that was pressed since played on top.
 */
export class Predictor {
  field: Field;
  /** The field as of its last visible change. */
  shown: Field;
  history: HalfHistory = [];
  /** In the order played. The first follows the snapshot's `lastSequence`. */
  unacknowledged: readonly StampedAction[] = [];
  /** How often a snapshot has changed the visible board or piece. */
  corrections = 0;
  /** For actions that a pause has overtaken, its frame. They keep their sequence numbers. */
  private readonly heldFrom = new WeakMap<StampedAction, number>();

  constructor(
    public snapshot: FieldSnapshot,
    private readonly onEvents: OnEvents,
  ) {
    this.field = this.shown = fieldOf(snapshot);
  }

  /** With no piece left to spawn, the field waits for the authority to deal. */
  private get isStalled(): boolean {
    return this.field.queue.length === 0 && !this.field.ending;
  }

  advanceTo(frame: number): void {
    this.show(this.passTime(frame));
  }

  /** Plays an action on the open frame. One that changes nothing is not kept, and so not sent. */
  act(action: Action): boolean {
    const before = this.field;
    const stamped = stamp(action, before);
    this.show(this.play(stamped));
    if (this.field === before) return false;
    this.unacknowledged = [...this.unacknowledged, stamped];
    return true;
  }

  reconcile(snapshot: FieldSnapshot): void {
    // The authority runs a silent field's gravity, so a snapshot can be ahead of the page. Unless
    // the page catches up first, the rows that it has yet to fall look like a misprediction.
    this.advanceTo(snapshot.frame);
    // Acknowledged means judged, not played: what the authority dropped must not be replayed either.
    const judged = snapshot.lastSequence - this.snapshot.lastSequence;
    this.unacknowledged = this.unacknowledged.slice(judged);
    this.snapshot = snapshot;
    this.replayTo(this.field.frame);
  }

  /** For a pause that is heard of only after its frame. */
  rewindTo(frame: number): void {
    for (const stamped of this.unacknowledged) {
      if (stamped.frame >= frame && !this.heldFrom.has(stamped)) this.heldFrom.set(stamped, frame);
    }
    this.replayTo(frame);
  }

  private replayTo(frame: number): void {
    const { board, active } = this.field;
    const events: FieldEvent[] = eventsIn(this.snapshot.latest);
    this.field = fieldOf(this.snapshot);
    for (const stamped of this.unacknowledged) {
      const until = Math.min(stamped.frame, this.heldFrom.get(stamped) ?? Infinity);
      events.push(...this.passTime(until), ...this.play(stamped));
    }
    events.push(...this.passTime(frame));

    if (sameBoard(board, this.field.board) && samePiece(active, this.field.active)) {
      // The same objects as before, so that nothing is drawn again.
      this.field = update(this.field, { board, active });
    } else {
      this.shown = this.field;
      if (!endedFromOutside(this.field)) this.corrections++;
    }
    // Moves and turns were heard when they were pressed. The rest are told apart by their serials.
    this.show(events.filter(isNumbered));
  }

  private passTime(frame: number): readonly FieldEvent[] {
    const events: FieldEvent[] = [];
    while (this.field.frame < frame && !this.isStalled) {
      const step = stepToward(this.field, nextStop(this.field, frame));
      this.field = step.field;
      this.history = rememberHalf(this.history, step.field);
      events.push(...step.events);
    }
    return events;
  }

  private play(stamped: StampedAction): readonly FieldEvent[] {
    const heldFrom = this.heldFrom.get(stamped) ?? Infinity;
    if (this.isStalled || !counts(stamped, this.field, heldFrom)) return [];
    const { field, events } = playAction(this.field, stamped.action);
    this.field = field;
    return events;
  }

  private show(events: readonly FieldEvent[]): void {
    if (this.onEvents(events)) this.shown = this.field;
  }
}

/** Resigning or leaving is a command, not an action, so nothing was mispredicted. */
function endedFromOutside({ ending }: Field): boolean {
  return ending !== null && ending.reason !== 'topout' && ending.reason !== 'goal';
}
