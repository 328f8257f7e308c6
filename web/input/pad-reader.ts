import type { PadState } from './pad-state.ts';

const AXIS_THRESHOLD = 0.55;
/** The standard mapping's buttons. */
const [UP, DOWN, LEFT, RIGHT] = ['Button12', 'Button13', 'Button14', 'Button15'] as const;
export const D_PAD: Readonly<Record<'vertical' | 'across', readonly string[]>> = {
  vertical: [UP, DOWN],
  across: [LEFT, RIGHT],
};

/** A hat on one axis rests beyond 1, and steps from −1 to 1 clockwise through these. */
const HAT_STEPS = [
  [UP],
  [UP, RIGHT],
  [RIGHT],
  [RIGHT, DOWN],
  [DOWN],
  [DOWN, LEFT],
  [LEFT],
  [LEFT, UP],
];
const HAT_AT_REST = 1.1;
/** The left stick, which every pad has first. */
const STICK_AXES = 2;
/** A trigger passes through the middle sooner than this, and a stick stays there. */
const SETTLE_MS = 500;

/**
 * Names one pad's inputs that are down, as the bindings do. A pad that the browser doesn't know
 * comes with its wiring as it is, so its hat and its triggers are told by how they behave.
 */
export class PadReader {
  private hat: number | undefined;
  /** Linux gives a hat as the last two axes, which unlike a stick's are never part of the way. */
  private endsInHat: boolean;
  /** For each axis that lay at an end when first seen: that end, and when it was last off centre. */
  private readonly resting = new Map<number, { side: number; offCentreAt: number }>();

  constructor({ mapping, axes }: PadState, now: number) {
    const isUnknown = mapping !== 'standard';
    this.endsInHat = isUnknown && axes.length >= 6;
    axes.forEach((value, index) => {
      if (isUnknown && index >= STICK_AXES && sideOf(value) !== 0)
        this.resting.set(index, { side: sideOf(value), offCentreAt: now });
    });
  }

  read({ mapping, buttons, axes }: PadState, now: number): string[] {
    if (mapping !== 'standard') this.learn(axes, now);
    const hasHat = this.hat !== undefined || this.endsInHat;
    const pressed = buttons.flatMap((button, index) => {
      // The hat has taken these four's names.
      const kind = hasHat && index >= 12 && index <= 15 ? 'Extra' : 'Button';
      return button.pressed ? `${kind}${index}` : [];
    });
    return [
      ...pressed,
      ...axes.flatMap((value, index) => this.readAxis(value, index, axes.length)),
    ];
  }

  private learn(axes: readonly number[], now: number): void {
    const hat = axes.findIndex((value) => value > HAT_AT_REST);
    if (hat >= 0) this.hat = hat;
    this.endsInHat &&= this.hat === undefined && axes.slice(-2).every(Number.isInteger);
    for (const [index, rest] of this.resting) {
      if (sideOf(axes[index] ?? 0) !== 0) rest.offCentreAt = now;
      else if (now - rest.offCentreAt > SETTLE_MS) this.resting.delete(index);
    }
  }

  private readAxis(value: number, index: number, count: number): string[] {
    if (index === this.hat) return HAT_STEPS[Math.round((value + 1) * 3.5)] ?? [];
    const side = sideOf(value);
    if (side === 0 || side === this.resting.get(index)?.side) return [];
    if (this.endsInHat && index === count - 2) return [side < 0 ? LEFT : RIGHT];
    if (this.endsInHat && index === count - 1) return [side < 0 ? UP : DOWN];
    return [`Axis${index}${side < 0 ? '-' : '+'}`];
  }
}

function sideOf(value: number): number {
  return Math.abs(value) > AXIS_THRESHOLD ? Math.sign(value) : 0;
}
