import type { Field } from '../../rules/field/field.ts';
import { isFinesseFault } from '../../rules/finesse.ts';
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
    const [before, field] = [this.seen, view.own];
    const isNewRound = view.number !== this.round;
    [this.round, this.seen] = [view.number, field];
    if (isNewRound) this.counts = { ...NO_COUNTS };
    else if (!before || !field) return;
    else if (field.pieces !== before.pieces) {
      this.counts.pieces += field.pieces - before.pieces;
      if (this.wasFault(before, field) && !endedInSpin(view)) this.counts.faults++;
    } else if (field.holdUsed === before.holdUsed && field.active) return;
    [this.steering, this.drag] = [0, null];
  }

  private wasFault(before: Field, { setup, lastLock, pieces }: Field): boolean {
    if (!lastLock || pieces !== before.pieces + 1) return false;
    return isFinesseFault(setup.ruleset, before.board, lastLock.piece, this.steering);
  }
}

function endedInSpin({ events, ownSeat }: RoundView): boolean {
  const last = events.findLast(
    ({ seat, event }) => seat === ownSeat && (event.kind === 'lock' || event.kind === 'clear'),
  )?.event;
  return last?.kind === 'clear' && last.spin !== 'none';
}
