import { playAction, isPaddleAction, type Action } from '../../rules/field/action.ts';
import { sameBoard } from '../../rules/field/board.ts';
import { update, type Field } from '../../rules/field/field.ts';
import { samePiece } from '../../rules/field/piece.ts';
import { nextStop, rememberHalf, type HalfHistory } from '../../rules/pong/half-history.ts';
import { stepToward } from '../../rules/field/timeline.ts';
import type { FieldSnapshot } from './stream/field-layout.ts';
import type { StampedAction } from './stream/up-packet.ts';

/** The player's own field, ahead of the authority: its last word, and all that was pressed since. */
export class Predictor {
  field: Field;
  history: HalfHistory = [];
  /** In the order played. The first follows the snapshot's `lastSequence`. */
  unacknowledged: readonly StampedAction[] = [];
  /** How often the authority's word has changed the visible board or piece. */
  corrections = 0;
  /** Actions that a pause has overtaken. They keep their sequence numbers, and will be dropped. */
  private readonly overtaken = new WeakSet<StampedAction>();

  constructor(public snapshot: FieldSnapshot) {
    this.field = fieldOf(snapshot);
  }

  /** With no piece left to spawn, the field waits for the authority to deal. */
  private get isStalled(): boolean {
    return this.field.queue.length === 0 && !this.field.ending;
  }

  advanceTo(frame: number): void {
    while (this.field.frame < frame && !this.isStalled) {
      this.field = stepToward(this.field, nextStop(this.field, frame));
      this.history = rememberHalf(this.history, this.field);
    }
  }

  /** Plays an action on the open frame. One that changes nothing is not kept, and so not sent. */
  act(action: Action): boolean {
    const before = this.field;
    const stamped = { action, frame: before.frame, piece: before.pieces };
    this.play(stamped);
    if (this.field === before) return false;
    this.unacknowledged = [...this.unacknowledged, stamped];
    return true;
  }

  reconcile(snapshot: FieldSnapshot): void {
    this.advanceTo(snapshot.frame);
    const settled = snapshot.lastSequence - this.snapshot.lastSequence;
    this.unacknowledged = this.unacknowledged.slice(settled);
    this.snapshot = snapshot;
    this.replayTo(this.field.frame);
  }

  /** For a pause that is heard of only after its frame. */
  rewindTo(frame: number): void {
    for (const action of this.unacknowledged) if (action.frame >= frame) this.overtaken.add(action);
    this.replayTo(frame);
  }

  private replayTo(frame: number): void {
    const before = this.field;
    this.field = fieldOf(this.snapshot);
    for (const stamped of this.unacknowledged) {
      if (this.overtaken.has(stamped)) continue;
      this.advanceTo(stamped.frame);
      this.play(stamped);
    }
    this.advanceTo(frame);

    const { board, active } = before;
    if (sameBoard(board, this.field.board) && samePiece(active, this.field.active)) {
      // The same objects as before, so that nothing is drawn again.
      this.field = update(this.field, { board, active });
    } else if (!endedFromOutside(this.field)) this.corrections++;
  }

  private play({ action, piece }: StampedAction): void {
    const isMeant = isPaddleAction(action) || piece === this.field.pieces;
    if (isMeant && !this.isStalled) this.field = playAction(this.field, action);
  }
}

/** Without its `lastSequence`. */
function fieldOf(snapshot: FieldSnapshot): Field {
  return update(snapshot, {});
}

/** Resigning or leaving is a command, not an action, so nothing was mispredicted. */
function endedFromOutside({ ending }: Field): boolean {
  return ending !== null && ending.reason !== 'topout' && ending.reason !== 'goal';
}
