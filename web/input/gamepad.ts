import { controlsBoundTo } from './bindings.ts';
import { settings } from '../app/settings/settings.ts';
import { attachedInput } from './input-controller.ts';
import { workScreen } from './pad-menus.ts';

const AXIS_THRESHOLD = 0.55;
const D_PAD = { vertical: ['Button12', 'Button13'], across: ['Button14', 'Button15'] };

/** A pad's inputs that are down, named as in the bindings. */
export function inputsOf({ buttons, axes }: Pick<Gamepad, 'buttons' | 'axes'>): string[] {
  return [
    ...buttons.flatMap(({ pressed }, index) => (pressed ? `Button${index}` : [])),
    ...axes.flatMap((value, index) =>
      Math.abs(value) > AXIS_THRESHOLD ? `Axis${index}${value < 0 ? '-' : '+'}` : [],
    ),
  ];
}

let held = new Set<string>();
let capture: ((input: string) => void) | null = null;
let isPolling = false;

/** Takes the next input for a binding, instead of playing it. With null, stops waiting for one. */
export function captureInput(take: ((input: string) => void) | null): void {
  capture = take;
}

/** Pads send no events, so they are read in each animation frame for as long as there are any. */
export function watchPads(): void {
  if (!isPolling) poll();
}

function poll(): void {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  const now = performance.now();
  const down = new Set<string>();
  for (const pad of pads) {
    const inputs = inputsOf(pad);
    for (const input of inputs) {
      const source = `pad ${pad.index} ${input}`;
      down.add(source);
      if (!held.has(source)) press(source, input, inputs, now);
    }
  }
  for (const source of held) if (!down.has(source)) attachedInput()?.release(source, now);
  held = down;
  isPolling = pads.length > 0;
  if (isPolling) requestAnimationFrame(poll);
}

function press(source: string, input: string, allDown: readonly string[], now: number): void {
  if (capture) return capture(input);
  const receiver = attachedInput();
  const [control] = controlsBoundTo(settings().pad, input);
  // A thumb that rolls from left to right brushes up, and must not drop the piece.
  const isDiagonal =
    D_PAD.vertical.includes(input) && D_PAD.across.some((side) => allDown.includes(side));
  const worksScreen = !receiver?.isPlaying && workScreen(input);
  if (control && !worksScreen && !(control === 'hardDrop' && isDiagonal))
    receiver?.press(source, control, now);
}
