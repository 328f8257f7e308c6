import type { Control } from './bindings.ts';

/** A finger's place, in cells, and the time in ms. */
export interface Point {
  readonly x: number;
  readonly y: number;
  readonly at: number;
}

/** A finger that strays less than this, in cells, and lifts within the time, has tapped. */
const TAP = { cells: 0.5, ms: 350 };
/** A flick covers this many cells within the time before the finger lifts. */
const FLICK = { cells: 2, ms: 110 };

/** Reads one finger from touching down to lifting: drags move, a tap turns, flicks drop and hold. */
export class Gesture {
  /** Where the finger was when the piece last followed it. */
  private anchor: Point;
  private trail: readonly Point[];
  private hasStrayed = false;

  constructor(
    private readonly start: Point,
    private readonly tap: Control,
  ) {
    this.anchor = start;
    this.trail = [start];
  }

  move(to: Point): Control[] {
    const from = this.trail.at(-1) ?? this.start;
    this.trail = [...this.trail.filter(({ at }) => to.at - at <= FLICK.ms), to];
    this.hasStrayed ||= Math.hypot(to.x - this.start.x, to.y - this.start.y) > TAP.cells;

    // Only the main direction counts, or a finger that drags down would drift the piece sideways.
    const isVertical = Math.abs(to.y - from.y) > Math.abs(to.x - from.x);
    const { x, y } = this.anchor;
    if (isVertical) {
      const rows = Math.max(0, Math.floor(to.y - y));
      this.anchor = { ...to, x: x + to.x - from.x, y: Math.min(to.y, y + rows) };
      return Array<Control>(rows).fill('softDrop');
    }
    const columns = Math.trunc(to.x - x);
    this.anchor = { ...to, x: x + columns, y: y + to.y - from.y };
    return Array<Control>(Math.abs(columns)).fill(columns < 0 ? 'left' : 'right');
  }

  lift(end: Point): Control[] {
    const from = this.trail.find(({ at }) => end.at - at <= FLICK.ms) ?? end;
    const down = end.y - from.y;
    if (Math.abs(down) >= FLICK.cells && Math.abs(down) > Math.abs(end.x - from.x)) {
      return [down > 0 ? 'hardDrop' : 'hold'];
    }
    return !this.hasStrayed && end.at - this.start.at <= TAP.ms ? [this.tap] : [];
  }
}
