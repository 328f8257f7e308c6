import { openDialog } from '../ui/focus.ts';
import { controlsBoundTo, type Control } from './bindings.ts';
import { noteDevice } from './device-in-hand.ts';
import { DoublePress } from './double-press.ts';
import { HeldDirection } from './held-direction.ts';
import type { Device, LocalPlayer } from './local-player.ts';
import type { PageControls } from './page-controls.ts';
import { CONFIRM, repeatOnScreen, SCREEN_KEYS, workScreen } from './pad-menus.ts';
import { D_PAD, PadReader } from './pad-reader.ts';
import { readPads, type PadState } from './pad-state.ts';
import type { Receiver } from './receiver.ts';
import { JOIN_BUTTONS, type Pad } from './sofa-devices.ts';

interface PadOwner {
  readonly isInPlay: boolean;
  readonly padCapture: ((input: string) => void) | null;
  playersOn(device: Device): readonly LocalPlayer[];
}

/** Hands each pad's presses to its player's round, or else to the screen. */
export class Gamepads {
  /** Each input that is down, and the player it went down for. */
  private held = new Map<string, LocalPlayer | undefined>();
  private plugged: readonly Pad[] = [];
  /** The round that each pad has last moved a piece in. */
  private readonly playedIn = new Map<Pad, Receiver>();
  private readers = new Map<Pad, PadReader>();
  private frameRequest = 0;
  private readonly presses = new DoublePress();
  private readonly direction = new HeldDirection();

  constructor(
    private readonly owner: PadOwner,
    private readonly page: PageControls,
  ) {}

  start(first: readonly PadState[], signal: AbortSignal): void {
    addEventListener('gamepadconnected', () => this.poll(), { signal });
    signal.addEventListener('abort', () => cancelAnimationFrame(this.frameRequest));
    this.poll(first);
  }

  /** Pads send no events, so they are read in each animation frame for as long as there are any. */
  private poll(pads: readonly PadState[] = readPads()): void {
    cancelAnimationFrame(this.frameRequest);
    if (pads.length > 0) this.frameRequest = requestAnimationFrame(() => this.poll());
    const plugged = pads.map(({ index }): Pad => `pad ${index}`);
    if (plugged.join() !== this.plugged.join()) this.page.notePads((this.plugged = plugged));
    const now = performance.now();
    const before = this.held;
    const known = this.readers;
    this.held = new Map();
    this.readers = new Map();
    for (const pad of pads) {
      const device = `pad ${pad.index}` as const;
      const reader = known.get(device) ?? new PadReader(pad, now);
      this.readers.set(device, reader);
      const inputs = reader.read(pad, now);
      for (const input of inputs) {
        const source = `${device} ${input}`;
        const player = before.get(source) ?? this.owner.playersOn(device)[0];
        this.held.set(source, player);
        if (!before.has(source)) this.press(player, device, input, inputs, now);
      }
    }
    for (const [source, player] of before) {
      if (!this.held.has(source)) player?.receiver?.release(source, now);
    }
    const repeated = this.direction.due(
      (source) => this.held.has(source) && !this.owner.isInPlay,
      now,
    );
    if (repeated && !this.owner.padCapture) repeatOnScreen(repeated);
  }

  private press(
    player: LocalPlayer | undefined,
    device: Pad,
    input: string,
    allDown: readonly string[],
    now: number,
  ): void {
    this.page.noteGesture();
    noteDevice('pad');
    if (input !== CONFIRM) this.presses.forget();
    if (this.owner.padCapture) return this.owner.padCapture(input);
    const key = SCREEN_KEYS[input];
    this.direction.press(`${device} ${input}`, key, now);
    if (key && !this.owner.isInPlay) return workScreen(key, this.presses, now);
    const receiver = player?.receiver;
    const control = player && controlsBoundTo(player.settings().pad, input)[0];
    if (control === 'mute') return this.page.toggleMute();
    const isJoin = JOIN_BUTTONS.includes(input) && this.isSpare(device, receiver, control);
    if (isJoin && this.page.askForSeat(device)) return;
    if (receiver?.isPlaying && control !== 'pause') this.playedIn.set(device, receiver);
    // A thumb that rolls from left to right brushes up, and must not drop the piece.
    const isDiagonal =
      D_PAD.vertical.includes(input) && D_PAD.across.some((side) => allDown.includes(side));
    if (control && !(control === 'hardDrop' && isDiagonal)) {
      receiver?.press(`${device} ${input}`, control, now);
    }
  }

  /** A pad that someone is playing with stays theirs, and in play only its Start can mean a join. */
  private isSpare(device: Pad, receiver?: Receiver | null, control?: Control): boolean {
    if (openDialog()) return false;
    if (!receiver) return true;
    return this.playedIn.get(device) !== receiver && (!receiver.isPlaying || control === 'pause');
  }
}
