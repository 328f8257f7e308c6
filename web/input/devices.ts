import { createContext } from '@lit/context';
import { Gamepads, type PageControls } from './gamepad.ts';
import { controlOf } from './keyboard.ts';
import type { Device, LocalPlayer } from './local-player.ts';
import { guardKeys, guardPointer } from './press-guard.ts';

/** The page's keyboard, touch screen and gamepads, and the players whom they are assigned to. */
export class Devices {
  readonly pads: Gamepads;

  constructor(
    readonly players: readonly LocalPlayer[],
    private readonly page: PageControls,
  ) {
    this.pads = new Gamepads((device) => this.playersOn(device)[0], page);
  }

  /** Starts what holds on every screen. A round listens for its own player's keys and fingers. */
  start(signal: AbortSignal): void {
    guardKeys(signal);
    guardPointer(
      () => this.playersOn('touch').some(({ receiver }) => receiver?.hasJustEnded),
      signal,
    );
    this.pads.start(signal);
    addEventListener('keydown', (event) => this.muteByKey(event), { signal });
    for (const gesture of ['keydown', 'pointerup']) {
      addEventListener(gesture, () => this.page.noteGesture(), { signal, capture: true });
    }
  }

  private playersOn(device: Device): LocalPlayer[] {
    return this.players.filter((player) => player.uses(device));
  }

  private muteByKey(event: KeyboardEvent): void {
    const isMute = this.playersOn('keyboard').some(
      (player) => controlOf(event, player.settings().keys) === 'mute',
    );
    if (isMute && !event.repeat) this.page.toggleMute();
  }
}

export const devicesContext = createContext<Devices>('devices');
