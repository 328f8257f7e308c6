import { paddleAction, type Action } from '../../rules/field/action.ts';
import type { Direction } from '../../rules/pong/paddle.ts';
import type { Control } from './bindings.ts';

/** The controls that play, as opposed to those that work the page. */
export type PlayControl = Exclude<Control, (typeof PAGE_CONTROLS)[number]>;

const PAGE_CONTROLS = ['nextTarget', 'pause', 'restart', 'mute'] as const;

export function isPlayControl(control: Control): control is PlayControl {
  return !PAGE_CONTROLS.some((other) => other === control);
}

/** In milliseconds. A rate of 0 slides the piece as far as it can go. */
export interface Timing {
  readonly dasMs: number;
  readonly arrMs: number;
  readonly softDropMs: number;
}

export interface Press {
  /** The key, button or finger. Several may hold one control. */
  readonly source: string;
  readonly control: PlayControl;
}

/** What is held and when it next repeats. Times are in milliseconds on any one clock. */
export interface Repeat {
  /** In the order pressed. */
  readonly held: readonly Press[];
  /** Infinity while nothing is held that would repeat. */
  readonly shiftDue: number;
  readonly dropDue: number;
  /** Whether the held direction has outlasted the delay. */
  readonly charged: boolean;
}

/** The next state, and the actions to play on the way, in order. */
export type Step = readonly [Repeat, readonly Action[]];

export const AT_REST: Repeat = { held: [], shiftDue: Infinity, dropDue: Infinity, charged: false };

/** A slide is tried again within every frame, since gravity or a new piece may open its way. */
const SLIDE_RETRY_MS = 8;

export const ONE_SHOTS: Partial<Record<PlayControl, Action>> = {
  hardDrop: 'hard_drop',
  turnRight: 'rotate',
  turnLeft: 'rotate_ccw',
  turnHalf: 'rotate_180',
  hold: 'hold',
};

export function lastHeld<Wanted extends PlayControl>(
  { held }: Repeat,
  ...wanted: Wanted[]
): Wanted | undefined {
  return held
    .map(({ control }) => control)
    .findLast((control): control is Wanted => wanted.includes(control as Wanted));
}

const sideOf = (state: Repeat): 'left' | 'right' | undefined => lastHeld(state, 'left', 'right');

export function paddleDirection(state: Repeat): Direction {
  const control = lastHeld(state, 'paddleUp', 'paddleDown');
  if (!control) return 0;
  return control === 'paddleUp' ? -1 : 1;
}

export function nextDue(state: Repeat): number {
  return Math.min(state.shiftDue, state.dropDue);
}

export function press(state: Repeat, down: Press, at: number, timing: Timing): Step {
  if (state.held.some(({ source }) => source === down.source)) return [state, []];
  const next = { ...state, held: [...state.held, down] };
  const { control } = down;
  if (control === 'left' || control === 'right') {
    // A second key for the same direction taps once more, and keeps the charge.
    return [
      control === sideOf(state) ? next : startCharging(next, at, timing),
      [`move_${control}`],
    ];
  }
  if (control === 'softDrop') return softDrop(next, at, timing);
  return [next, [ONE_SHOTS[control] ?? paddleAction(paddleDirection(next))]];
}

export function release(state: Repeat, source: string, at: number, timing: Timing): Step {
  let next: Repeat = { ...state, held: state.held.filter((down) => down.source !== source) };
  // The direction that takes over waits out the delay, or a tap against it would be undone at once.
  if (sideOf(next) !== sideOf(state)) next = startCharging(next, at, timing);
  if (!lastHeld(next, 'softDrop')) next = { ...next, dropDue: Infinity };
  const direction = paddleDirection(next);
  return [next, direction === paddleDirection(state) ? [] : [paddleAction(direction)]];
}

/** Plays the one repeat that falls on `nextDue`. */
export function repeatNext(state: Repeat, timing: Timing): Step {
  const side = sideOf(state);
  if (!side || state.dropDue < state.shiftDue) return softDrop(state, state.dropDue, timing);
  const shiftDue = state.shiftDue + (timing.arrMs || SLIDE_RETRY_MS);
  const action: Action = timing.arrMs ? `move_${side}` : `slide_${side}`;
  return [{ ...state, shiftDue, charged: true }, [action]];
}

/** Forgets the repeats that fell due before `at`, and keeps what is held. */
export function skipRepeatsBefore(state: Repeat, at: number): Repeat {
  return { ...state, shiftDue: Math.max(state.shiftDue, at), dropDue: Math.max(state.dropDue, at) };
}

/** Keeps a held direction from repeating before `time`. */
export function delayShift(state: Repeat, time: number): Repeat {
  return { ...state, charged: false, shiftDue: Math.max(state.shiftDue, time) };
}

/** Treats both directions as let go, until one is pressed again. */
export function endShift(state: Repeat): Repeat {
  const held = state.held.filter(({ control }) => control !== 'left' && control !== 'right');
  return { ...state, held, charged: false, shiftDue: Infinity };
}

/** Treats the soft drop as let go, until it is pressed again. */
export function endSoftDrop(state: Repeat): Repeat {
  const held = state.held.filter(({ control }) => control !== 'softDrop');
  return { ...state, held, dropDue: Infinity };
}

function startCharging(state: Repeat, at: number, timing: Timing): Repeat {
  return { ...state, charged: false, shiftDue: sideOf(state) ? at + timing.dasMs : Infinity };
}

function softDrop(state: Repeat, at: number, { softDropMs }: Timing): Step {
  const dropDue = at + (softDropMs || SLIDE_RETRY_MS);
  return [{ ...state, dropDue }, [softDropMs ? 'soft_drop' : 'slide_down']];
}

/** Held instant moves follow a turn, a hold or a drop at once, before the next key can act. */
export function heldSlides(state: Repeat, timing: Timing): Action[] {
  const side = sideOf(state);
  const actions: Action[] = side && state.charged && !timing.arrMs ? [`slide_${side}`] : [];
  if (state.dropDue < Infinity && !timing.softDropMs) actions.push('slide_down');
  return actions;
}
