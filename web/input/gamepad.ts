import { controlsBoundTo } from './bindings.ts';
import { DoublePress } from './double-press.ts';
import type { Device, LocalPlayer } from './local-player.ts';
import { CONFIRM, workScreen } from './pad-menus.ts';

const AXIS_THRESHOLD = 0.55;
const D_PAD = { vertical: ['Button12', 'Button13'], across: ['Button14', 'Button15'] };

/** What any device can do to the page, on every screen. */
export interface PageControls {
  toggleMute(): void;
  /** Something was pressed, which is when a browser lets a page start its sound. */
  noteGesture(): void;
}

/** Hands each pad's presses to its player's round, or else to the screen. */
export class Gamepads {
  /** Takes the inputs for a binding, which are not played while it is set. */
  capture: ((input: string) => void) | null = null;
  /** Each input that is down, and the player it went down for. */
  private held = new Map<string, LocalPlayer | undefined>();
  private frameRequest = 0;
  private readonly presses = new DoublePress();

  constructor(
    private readonly playerOn: (device: Device) => LocalPlayer | undefined,
    private readonly page: PageControls,
  ) {}

  start(signal: AbortSignal): void {
    addEventListener('gamepadconnected', () => this.poll(), { signal });
    signal.addEventListener('abort', () => cancelAnimationFrame(this.frameRequest));
  }

  /** Pads send no events, so they are read in each animation frame for as long as there are any. */
  private poll(): void {
    cancelAnimationFrame(this.frameRequest);
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    if (pads.length > 0) this.frameRequest = requestAnimationFrame(() => this.poll());
    const now = performance.now();
    const before = this.held;
    this.held = new Map();
    for (const pad of pads) {
      const device = `pad ${pad.index}` as const;
      const inputs = inputsOf(pad);
      for (const input of inputs) {
        const source = `${device} ${input}`;
        const player = before.get(source) ?? this.playerOn(device);
        this.held.set(source, player);
        if (!before.has(source)) this.press(player, source, input, inputs, now);
      }
    }
    for (const [source, player] of before) {
      if (!this.held.has(source)) player?.receiver?.release(source, now);
    }
  }

  private press(
    player: LocalPlayer | undefined,
    source: string,
    input: string,
    allDown: readonly string[],
    now: number,
  ): void {
    this.page.noteGesture();
    if (input !== CONFIRM) this.presses.forget();
    if (this.capture) return this.capture(input);
    if (!player?.receiver?.isPlaying && workScreen(input, this.presses, now)) return;
    const control = player && controlsBoundTo(player.settings().pad, input)[0];
    if (control === 'mute') return this.page.toggleMute();
    // A thumb that rolls from left to right brushes up, and must not drop the piece.
    const isDiagonal =
      D_PAD.vertical.includes(input) && D_PAD.across.some((side) => allDown.includes(side));
    if (control && !(control === 'hardDrop' && isDiagonal)) {
      player.receiver?.press(source, control, now);
    }
  }
}

/** A pad's inputs that are down, named as in the bindings. */
function inputsOf({ buttons, axes }: Gamepad): string[] {
  return [
    ...buttons.flatMap(({ pressed }, index) => (pressed ? `Button${index}` : [])),
    ...axes.flatMap((value, index) =>
      Math.abs(value) > AXIS_THRESHOLD ? `Axis${index}${value < 0 ? '-' : '+'}` : [],
    ),
  ];
}
