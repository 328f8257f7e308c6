import { playAction, type Action } from '../../rules/field/action.ts';
import { sameBoard } from '../../rules/field/board.ts';
import { isNumbered, isPlayedOut, type FieldEvent } from '../../rules/field/events.ts';
import { takeStep, update, type Field, type Penalty, type Step } from '../../rules/field/field.ts';
import { queuePenalty } from '../../rules/field/penalty.ts';
import { samePiece } from '../../rules/field/piece.ts';
import { stepToward } from '../../rules/field/timeline.ts';
import { nextStop, rememberHalf, type HalfHistory } from '../../rules/pong/half-history.ts';
import { counts, onHearing, stamp, type StampedAction } from './stamped-action.ts';
import { fieldOf, type FieldSnapshot } from './stream/field-layout.ts';
import { eventsIn } from './stream/latest-events.ts';
import { isInPlay, PLAY_ON_FRAMES } from './time-window.ts';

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
  /** The snapshot's incoming penalties that are not in the field yet. */
  private incoming: readonly Penalty[] = [];

  constructor(
    public snapshot: FieldSnapshot,
    private readonly onEvents: OnEvents,
  ) {
    this.field = this.shown = fieldOf(snapshot);
    this.incoming = snapshot.incoming;
    this.show(this.hearPenalties());
  }

  /** Whether the field has gone as far as it can without news. */
  get isHeld(): boolean {
    return this.isOutOfPieces || this.field.frame >= this.limit;
  }

  private get limit(): number {
    return isInPlay(this.field) ? this.snapshot.frame + PLAY_ON_FRAMES : Infinity;
  }

  /** With no piece left to spawn, the field waits for the authority to deal. */
  private get isOutOfPieces(): boolean {
    return this.field.queue.length === 0 && !this.field.ending;
  }

  advanceTo(frame: number): void {
    this.show(this.passTime(Math.min(frame, this.limit)));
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
    // The authority may have run the field's gravity, so a snapshot can be ahead of the page. Unless
    // the page catches up first, the rows that it has yet to fall look like a misprediction.
    this.show(this.passTime(snapshot.frame));
    // Acknowledged means judged, not played: what the authority dropped must not be replayed either.
    const judged = snapshot.lastSequence - this.snapshot.lastSequence;
    this.unacknowledged = this.unacknowledged.slice(judged);
    this.snapshot = snapshot;
    this.replayTo(this.field.frame);
  }

  private replayTo(frame: number): void {
    const { board, active } = this.field;
    const events: FieldEvent[] = eventsIn(this.snapshot.latest);
    this.field = fieldOf(this.snapshot);
    this.incoming = this.snapshot.incoming;
    for (const stamped of this.unacknowledged) {
      events.push(...this.passTime(stamped.frame), ...this.play(stamped));
    }
    events.push(...this.passTime(frame), ...this.hearPenalties());

    if (sameBoard(board, this.field.board) && samePiece(active, this.field.active)) {
      // The same objects as before, so that nothing is drawn again.
      this.field = update(this.field, { board, active });
    } else {
      this.shown = this.field;
      if (!endedFromOutside(this.field)) this.corrections++;
    }
    // Moves and turns were reported when they were pressed. The rest are told apart by their serials.
    this.show(events.filter(isNumbered));
  }

  private passTime(frame: number): readonly FieldEvent[] {
    const events: FieldEvent[] = [];
    while (this.field.frame < frame && !this.isOutOfPieces) {
      const step = stepToward(this.field, nextStop(this.field, frame));
      this.field = step.field;
      this.history = rememberHalf(this.history, step.field);
      events.push(...step.events);
    }
    return events;
  }

  /** Penalties join the field now, behind all that was played without knowing of them. */
  private hearPenalties(): readonly FieldEvent[] {
    const stamps = this.incoming.map(() => stamp('hear_penalty', this.field));
    this.unacknowledged = [...this.unacknowledged, ...stamps];
    return stamps.flatMap((stamped) => this.play(stamped));
  }

  private play({ action, piece }: StampedAction): readonly FieldEvent[] {
    if (action === 'hear_penalty') return this.queueNextPenalty();
    if (this.isOutOfPieces || !counts(action, piece, this.field)) return [];
    return this.adopt(playAction(this.field, action));
  }

  private queueNextPenalty(): readonly FieldEvent[] {
    const [next, ...rest] = this.incoming;
    if (!next) return [];
    this.incoming = rest;
    const penalty = onHearing(next, this.field);
    return this.adopt(takeStep((events) => queuePenalty(this.field, penalty, events)));
  }

  private adopt({ field, events }: Step): readonly FieldEvent[] {
    this.field = field;
    return events;
  }

  private show(events: readonly FieldEvent[]): void {
    if (this.onEvents(events)) this.shown = this.field;
  }
}

/** Resigning or leaving is a command, not an action, so nothing was mispredicted. */
function endedFromOutside({ ending }: Field): boolean {
  return ending !== null && !isPlayedOut(ending.reason);
}
