import type { Field } from '../../rules/field/field.ts';
import type { Piece } from '../../rules/field/piece.ts';
import { isFinesseFault } from '../../rules/finesse.ts';
import { EventCursor, type RoundEvent } from '../../signalling/netcode/event-log.ts';
import type { RoundView } from '../../signalling/netcode/round-view.ts';
import type { Technique } from '../ui/stage/own-figures.ts';
import type { Control } from './bindings.ts';
import { GESTURE } from './receiver.ts';

/** What finesse counts. A half turn is two, so that nobody is faulted for lacking a key for it. */
const STEERING: Partial<Record<Control, number>> = {
  left: 1,
  right: 1,
  turnLeft: 1,
  turnRight: 1,
  turnHalf: 2,
};

const NO_COUNTS = { presses: 0, pieces: 0, faults: 0 };

/** Counts one player's presses and finesse faults in a round. A held key's repeats are no presses. */
export class PressCounter {
  private round: number | null = null;
  private readonly cursor = new EventCursor();
  /** The field in which the falling piece was last seen. */
  private seen: Field | null = null;
  private counts = { ...NO_COUNTS };
  /** The presses that have steered the falling piece. */
  private steering = 0;
  /** The direction in which a finger is dragging it. */
  private drag: Control | null = null;

  get technique(): Technique | null {
    const { presses, pieces, faults } = this.counts;
    return pieces > 0 ? { keysPerPiece: presses / pieces, faults } : null;
  }

  /** Call it after `follow` has seen what the press did, so that it counts for the right piece. */
  count(source: string, control: Control): void {
    if (control.startsWith('paddle')) return;
    this.counts.presses++;
    // A drag arrives as a press for each column, and is one movement, like a key that is held.
    const isDrag = source === GESTURE && (control === 'left' || control === 'right');
    if (!isDrag || control !== this.drag) this.steering += STEERING[control] ?? 0;
    this.drag = isDrag ? control : null;
  }

  follow(view: RoundView | null): void {
    if (!view) return;
    const { number, own, ownSeat } = view;
    if (number !== this.round)
      [this.round, this.seen, this.counts] = [number, null, { ...NO_COUNTS }];
    const events = this.cursor
      .read(view.events, number)
      .flatMap(({ seat, event }) => (seat === ownSeat ? event : []));
    const locks = events.filter((event) => event.kind === 'lock');
    const [lock] = locks;
    this.counts.pieces += locks.length;
    if (lock && !events.some(isSpin) && this.isFault(lock.piece)) this.counts.faults++;
    const hasHeld = events.some(({ kind }) => kind === 'hold');
    if (lock || hasHeld || !this.seen || !own?.active) [this.steering, this.drag] = [0, null];
    this.seen = own;
  }

  private isFault(piece: Piece): boolean {
    const { seen, steering } = this;
    return seen !== null && isFinesseFault(seen.setup.ruleset, seen.board, piece, steering);
  }
}

function isSpin(event: RoundEvent['event']): boolean {
  return event.kind === 'clear' && event.spin !== 'none';
}
