import { paddleAction, type Action } from '../../rules/field/action.ts';
import type { Field } from '../../rules/field/field.ts';
import { framesToMs, msToFrames } from '../../rules/frame.ts';
import { rowsPerFrame } from '../../rules/field/gravity.ts';
import {
  AT_REST,
  nextDue,
  paddleDirection,
  press,
  release,
  repeatNext,
  skipRepeatsBefore,
  type PlayControl,
  type Step,
  type Timing,
} from './repeat.ts';

export interface Handling {
  /** How long a direction is held before it repeats. */
  readonly dasMs: number;
  /** The time between repeats. With 0 the piece slides to the wall. */
  readonly arrMs: number;
  /** A multiple of gravity. With 0 the piece slides to the floor. */
  readonly softDropFactor: number;
  /** A second hard drop this soon, with no other press between, is a key that bounced. */
  readonly dropDebounceMs: number;
}

/** A field that can be played. Both calls first let its time pass up to `agoMs` before now. */
export interface Playable {
  /** Null if there is none to play. */
  fieldAt(agoMs: number): Field | null;
  act(action: Action, agoMs: number): boolean;
}

const HARD_DROP_GUARD_FRAMES = msToFrames(100);

/** After a longer stall of the page, a burst of old repeats would only throw the piece about. */
const LONGEST_CATCH_UP_MS = 250;

/** Plays what a player presses and holds, on any device, each action at the time it was due. */
export class ActionTimer {
  private state = AT_REST;
  private softDropMs = 0;
  /** When the last press was made, if it was a hard drop. */
  private hardDropAt = -Infinity;

  constructor(
    private readonly target: Playable,
    private readonly handling: () => Handling,
    private readonly now: () => number = () => performance.now(),
  ) {}

  get isHolding(): boolean {
    return this.state.held.length > 0;
  }

  press(source: string, control: PlayControl, at: number): void {
    const isHardDrop = control === 'hardDrop';
    if (isHardDrop && at - this.hardDropAt < this.handling().dropDebounceMs) return;
    this.hardDropAt = isHardDrop ? at : -Infinity;
    this.repeatUntil(at);
    this.play(press(this.state, { source, control }, at, this.timingAt(at)), at);
  }

  release(source: string, at: number): void {
    if (!this.state.held.some((down) => down.source === source)) return;
    this.repeatUntil(at);
    this.play(release(this.state, source, at, this.timingAt(at)), at);
  }

  releaseAll(): void {
    this.play([AT_REST, paddleDirection(this.state) ? ['paddle_stop'] : []], this.now());
  }

  /** Call it in each animation frame, before the field's own time moves on. */
  poll(): void {
    this.repeatUntil(this.now());
    // A paddle key may have gone down or up in a countdown or a pause, when no action counts.
    const direction = paddleDirection(this.state);
    const field = this.target.fieldAt(0);
    if (field?.setup.paddle && field.paddle.direction !== direction) {
      this.target.act(paddleAction(direction), 0);
    }
  }

  private repeatUntil(time: number): void {
    this.state = skipRepeatsBefore(this.state, time - LONGEST_CATCH_UP_MS);
    for (let due = nextDue(this.state); due <= time; due = nextDue(this.state)) {
      this.play(repeatNext(this.state, this.timingAt(due)), due);
    }
  }

  private play([state, actions]: Step, at: number): void {
    this.state = state;
    for (const action of actions) {
      if (action === 'hard_drop' && hasJustLockedByItself(this.fieldAt(at))) continue;
      this.target.act(action, this.ago(at));
    }
  }

  private timingAt(time: number): Timing {
    const { dasMs, arrMs, softDropFactor } = this.handling();
    const field = this.fieldAt(time);
    if (field) this.softDropMs = softDropInterval(field, softDropFactor);
    return { dasMs, arrMs, softDropMs: this.softDropMs };
  }

  private fieldAt(time: number): Field | null {
    return this.target.fieldAt(this.ago(time));
  }

  private ago(time: number): number {
    return Math.max(0, this.now() - time);
  }
}

/** A hard drop then was meant for the piece that has gone, and would waste the new one. */
function hasJustLockedByItself(field: Field | null): boolean {
  const lock = field?.lastLock;
  return lock?.dropped === null && field!.frame - lock.frame <= HARD_DROP_GUARD_FRAMES;
}

/** Milliseconds a row, or 0 if the whole board would pass within a frame. */
function softDropInterval({ setup: { ruleset }, level }: Field, factor: number): number {
  const rows = rowsPerFrame(ruleset, level) * factor;
  return factor === 0 || rows >= ruleset.height ? 0 : framesToMs(1 / rows);
}
