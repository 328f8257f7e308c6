import { paddleAction, type Action } from '../../rules/field/action.ts';
import type { Field } from '../../rules/field/field.ts';
import { framesToMs, msToFrames } from '../../rules/frame.ts';
import { rowsPerFrame } from '../../rules/field/gravity.ts';
import {
  AT_REST,
  delayShift,
  endShift,
  endSoftDrop,
  heldSlides,
  lastHeld,
  nextDue,
  ONE_SHOTS,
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
  /** How long a held direction waits after a turn, and on a new piece. */
  readonly dasCutMs: number;
  /** Whether a turn, or hold, that is down when a piece appears acts on that piece. */
  readonly initialTurn: boolean;
  readonly initialHold: boolean;
  /** Whether a direction, or the soft drop, must be pressed again for the next piece. */
  readonly shiftEndsWithPiece: boolean;
  readonly softDropEndsWithPiece: boolean;
}

/** A field that can be played. Both calls first let its time pass up to `agoMs` before now. */
export interface Playable {
  /** Null if there is none to play. */
  fieldAt(agoMs: number): Field | null;
  act(action: Action, agoMs: number): boolean;
}

const HARD_DROP_GUARD_FRAMES = msToFrames(100);

const TURNS: readonly Action[] = ['rotate', 'rotate_ccw', 'rotate_180'];

/** After a longer stall of the page, a burst of old repeats would only throw the piece about. */
const LONGEST_CATCH_UP_MS = 250;

/** Plays what a player presses and holds, on any device, each action at the time it was due. */
export class ActionTimer {
  private state = AT_REST;
  private softDropMs = 0;
  /** When the last press was made, if it was a hard drop. */
  private hardDropAt = -Infinity;
  /** The field as it was last seen, to tell when it has a new piece. */
  private seen: Field | null = null;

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
    const step = press(this.state, { source, control }, at, this.timingAt(at));
    const isOneShot = control in ONE_SHOTS && step[0] !== this.state;
    this.play(step, at);
    if (isOneShot) this.play([this.state, heldSlides(this.state, this.timingAt(at))], at);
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
      // A piece that has locked by itself meanwhile may have ended or delayed this repeat.
      this.noticePiece(due);
      if (nextDue(this.state) === due) this.play(repeatNext(this.state, this.timingAt(due)), due);
    }
    this.noticePiece(time);
  }

  private play([state, actions]: Step, at: number): void {
    this.state = state;
    for (const action of actions) {
      if (action === 'hard_drop' && hasJustLockedByItself(this.fieldAt(at))) continue;
      const hasActed = this.target.act(action, this.ago(at));
      if (hasActed && TURNS.includes(action)) this.cutDas(at);
      this.noticePiece(at);
    }
  }

  /** Applies the handling of a new piece, if one has appeared since the last look. */
  private noticePiece(at: number): void {
    const { seen } = this;
    const field = this.fieldAt(at);
    if (!field) return;
    this.seen = field;
    // A round's first piece follows no other, so a direction charged in the countdown stays so.
    const isFirst = !seen || field.frame < seen.frame;
    if (!isFirst) {
      if (field.pieces === seen.pieces && field.holdUsed === seen.holdUsed) return;
      this.limitCarryOver(at);
    }
    this.playInitialActions(field, at);
  }

  private limitCarryOver(at: number): void {
    const { shiftEndsWithPiece, softDropEndsWithPiece } = this.handling();
    if (shiftEndsWithPiece) this.state = endShift(this.state);
    if (softDropEndsWithPiece) this.state = endSoftDrop(this.state);
    this.cutDas(at);
  }

  private playInitialActions({ setup, holdUsed }: Field, at: number): void {
    const { initialHold, initialTurn } = this.handling();
    const holds = initialHold && setup.ruleset.hold && !holdUsed && lastHeld(this.state, 'hold');
    const turns = initialTurn && lastHeld(this.state, 'turnRight', 'turnLeft', 'turnHalf');
    // The piece that a hold brings in is new in its turn, and is the one to be turned.
    const control = holds || turns;
    const action = control && ONE_SHOTS[control];
    if (action) this.play([this.state, [action]], at);
  }

  private cutDas(at: number): void {
    const { dasCutMs } = this.handling();
    if (dasCutMs > 0) this.state = delayShift(this.state, at + dasCutMs);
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
function softDropInterval(field: Field, factor: number): number {
  const rows = rowsPerFrame(field) * factor;
  return factor === 0 || rows >= field.setup.ruleset.height ? 0 : framesToMs(1 / rows);
}
