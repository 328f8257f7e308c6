import { createContext } from '@lit/context';
import { isSpokenFor, openDialog } from '../ui/focus.ts';
import { controlOf } from './keyboard.ts';
import type { Device, LocalPlayer } from './local-player.ts';
import type { PageControls } from './page-controls.ts';
import { readPads } from './pad-state.ts';
import { guardKeys, guardPointer } from './press-guard.ts';
import { HALVES, JOIN_KEYS } from './sofa-devices.ts';

/** The page's keyboard, touch screen and gamepads, and the players whom they are assigned to. */
export class Devices {
  /** Takes the pads' inputs for a binding. They are not played while it is set. */
  padCapture: ((input: string) => void) | null = null;

  constructor(
    readonly players: readonly LocalPlayer[],
    private readonly page: PageControls,
  ) {}

  /** While anyone plays, a neighbour who is out must not work the screen under them. */
  get isInPlay(): boolean {
    return this.players.some(({ receiver }) => receiver?.isPlaying);
  }

  /** Starts what holds on every screen. A round listens for its own player's keys and fingers. */
  start(signal: AbortSignal): void {
    guardKeys(signal);
    guardPointer(
      () => this.playersOn('touch').some(({ receiver }) => receiver?.hasJustEnded),
      signal,
    );
    this.awaitPad(signal);
    addEventListener('keydown', (event) => this.pressKey(event), { signal });
    for (const gesture of ['keydown', 'pointerup']) {
      addEventListener(gesture, () => this.page.noteGesture(), { signal, capture: true });
    }
  }

  playersOn(device: Device): LocalPlayer[] {
    return this.players.filter((player) => player.uses(device));
  }

  /** Most pages never see a pad, so the code that reads them is fetched for the first. */
  private awaitPad(signal: AbortSignal): void {
    const follow = async (): Promise<void> => {
      // A pad shows itself with a press, which may be over before the code is here.
      const first = readPads();
      const code = await import('./gamepad.ts').catch(() => null);
      if (!code) return this.awaitPad(signal);
      if (!signal.aborted) new code.Gamepads(this, this.page).start(first, signal);
    };
    addEventListener('gamepadconnected', () => void follow(), { signal, once: true });
  }

  private pressKey(event: KeyboardEvent): void {
    if (event.repeat || isSpokenFor(event)) return;
    const controls = this.players.map((player) => controlOf(event, player.settings().keys));
    if (controls.includes('mute')) return this.page.toggleMute();
    const isPlayedWith = this.players.some(({ receiver }, index) => receiver && controls[index]);
    const half = HALVES.find((each) => JOIN_KEYS[each] === event.code);
    if (half && !isPlayedWith && !openDialog()) this.page.askForSeat(half);
  }
}

export const devicesContext = createContext<Devices>('devices');
