import type { ReactiveControllerHost } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { FRAMES_PER_SECOND } from '../../../rules/frame.ts';
import { drawFirst, drawSoon } from '../frame-queue.ts';
import { hasSameTally, type Seat } from './seat.ts';

/** Something beside a board. It follows the board a little later, in a frame of its own. */
export class LaggingPart {
  private shown?: Seat;
  private latest?: Seat;

  constructor(
    private readonly host: ReactiveControllerHost,
    /** Whether it would look any different. */
    private readonly differs = differsBesideBoard,
  ) {}

  /** For a template. `marks` are all else that `draw` reads, and a change in one is drawn at once. */
  render(seat: Seat, draw: (seat: Seat) => unknown, ...marks: readonly unknown[]): unknown {
    if (this.shown?.epoch !== seat.epoch || this.shown.id !== seat.id) this.shown = seat;
    const { shown } = this;
    this.latest = seat;
    if (this.differs(shown, seat)) (seat.isOwn ? drawFirst : drawSoon)(this.catchUp);
    return guard([shown, document.documentElement.lang, ...marks], () => draw(shown));
  }

  private readonly catchUp = (): void => {
    this.shown = this.latest;
    this.host.requestUpdate();
  };
}

/** For the held piece and those to come. */
export function differsInPreviews({ field: before }: Seat, { field: after }: Seat): boolean {
  return (
    after.board !== before.board ||
    after.holdUsed !== before.holdUsed ||
    after.ending !== before.ending
  );
}

function secondOf({ frame }: Seat): number {
  return Math.floor(frame / FRAMES_PER_SECOND);
}

/** A piece that only moves changes nothing beside the board. */
function differsBesideBoard(shown: Seat, seat: Seat): boolean {
  const [before, after] = [shown.field, seat.field];
  return (
    secondOf(seat) !== secondOf(shown) ||
    seat.living !== shown.living ||
    !hasSameTally(seat, shown) ||
    differsInPreviews(shown, seat) ||
    after.pending.length !== before.pending.length ||
    after.score !== before.score
  );
}
